//! Whose work is in the game, with the licences of the font and the libraries.

use common::Ticks;
use engine::kit::page::{Page, Stepper, turned};
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::MARIGOLD;
use engine::ui::{Input, Message, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;

use super::document::{Document, WIDEST};
use crate::embedded::{FONT_LICENCE, LIBRARY_CREDITS};

struct Section {
    heading: Message,
    paragraphs: Vec<String>,
}

pub struct CreditsScreen {
    sections: Vec<Section>,
    shown: usize,
    document: Document,
}

fn layout(world: &World) -> (Page, Stepper, Rect) {
    let page = Page::new(&world.viewport);
    let mut room = page.body.at_most(vec2(WIDEST, f32::INFINITY));
    let stepper = Stepper::new(room.cut_top(56.0 + gap::USUAL).cut_top(56.0));
    (page, stepper, room)
}

impl CreditsScreen {
    pub fn new(world: &World) -> Self {
        let version = Message::new("credits-version").name(env!("CARGO_PKG_VERSION"));
        let about =
            [version, "credits-game".into(), "credits-font".into(), "credits-libraries".into()];
        let unwrapped =
            FONT_LICENCE.split("\n\n").map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
        let mut sections = vec![
            Section {
                heading: Message::verbatim("Reprieve"),
                paragraphs: about.map(|it| world.words.get(it).to_string()).into(),
            },
            Section { heading: Message::verbatim("Quicksand"), paragraphs: unwrapped.collect() },
        ];
        for line in LIBRARY_CREDITS.lines() {
            match (line.strip_prefix("# "), sections.last_mut()) {
                (None, Some(section)) => section.paragraphs.push(line.into()),
                (name, _) => sections.push(Section {
                    heading: Message::verbatim(name.unwrap_or(line)),
                    paragraphs: Vec::new(),
                }),
            }
        }
        Self { document: Document::new(sections[0].paragraphs.clone()), sections, shown: 0 }
    }
}

actions! {
    pub enum CreditsAction {
        Back = "back",
        Previous = "previous",
        Next = "next",
    }
}

impl Ui for CreditsScreen {
    type Action = CreditsAction;

    fn widgets(&self, world: &World) -> Widgets<CreditsAction> {
        let (page, stepper, _) = layout(world);
        [page.back(CreditsAction::Back)]
            .into_iter()
            .chain(stepper.widgets([CreditsAction::Previous, CreditsAction::Next]))
            .collect()
    }

    fn press(&mut self, action: CreditsAction, _world: &mut World) -> Transition {
        let is_forward = match action {
            CreditsAction::Back => return Transition::Pop,
            CreditsAction::Previous => false,
            CreditsAction::Next => true,
        };
        self.shown = turned(self.shown, self.sections.len(), is_forward);
        self.document = Document::new(self.sections[self.shown].paragraphs.clone());
        Transition::Stay
    }
}

impl Screen for CreditsScreen {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let ((page, stepper, area), section) = (layout(world), &self.sections[self.shown]);
        page.draw(canvas, world, "credits");
        stepper.draw(canvas);
        canvas.text(
            &world.words.get(section.heading),
            stepper.middle,
            TextStyle::new(text::LEAD, MARIGOLD),
        );
        self.document.draw(canvas, area, moment.blend);
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        self.document.input(input, layout(world).2)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.document.tick(layout(world).2);
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.document.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.document.scroll.is_still()
    }
}
