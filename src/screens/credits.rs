//! Whose work is in the game, with the licences of the font and the libraries.

use std::cell::RefCell;

use common::Ticks;
use engine::kit::page::{Page, Stepper, turned};
use engine::render::{Canvas, Panel, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD};
use engine::ui::{CARD_RADIUS, Input, Key, Message, Scroll, Widgets, draw_scroll_bar, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};

use crate::embedded::{FONT_LICENCE, LIBRARY_CREDITS};

const TEXT: TextStyle = TextStyle::new(text::NOTE, BONE).left();

struct Section {
    heading: Message,
    paragraphs: Vec<String>,
}

pub struct CreditsScreen {
    sections: Vec<Section>,
    shown: usize,
    scroll: Scroll,
    /// The height of each paragraph, and the width that they were measured for. Only a canvas can tell.
    heights: RefCell<(Vec<f32>, f32)>,
}

fn layout(world: &World) -> (Page, Stepper, Rect) {
    let page = Page::new(&world.viewport);
    let mut room = page.body.at_most(vec2(560.0, f32::INFINITY));
    let stepper = Stepper::new(room.cut_top(56.0 + gap::USUAL).cut_top(56.0));
    (page, stepper, room.grown(-12.0))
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
        Self { sections, shown: 0, scroll: Scroll::default(), heights: RefCell::default() }
    }

    fn overhang(&self, window: Rect) -> f32 {
        self.heights.borrow().0.iter().sum::<f32>() - window.height()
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
        (self.scroll, self.heights) = Default::default();
        Transition::Stay
    }
}

impl Screen for CreditsScreen {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let ((page, stepper, window), section) = (layout(world), &self.sections[self.shown]);
        page.draw(canvas, world, "credits");
        stepper.draw(canvas);
        canvas.text(
            &world.words.get(section.heading),
            stepper.middle,
            TextStyle::new(text::LEAD, MARIGOLD),
        );
        if self.heights.borrow().1 != window.width() {
            let heights = section.paragraphs.iter().map(|text| {
                canvas.measure(text, TEXT.size, window.width() - 0.5).y + 1.5 * gap::USUAL
            });
            self.heights.replace((heights.collect(), window.width()));
        }
        let overhang = self.overhang(window);
        let offset = self.scroll.offset(overhang, moment.blend);
        let plate = window.grown(12.0).cut_top(window.height() + overhang.min(0.0) + 24.0);
        canvas.panel(plate, Panel::flat(INK.faded(0.92)).rounded(CARD_RADIUS));
        let mut top = window.min - Vec2::Y * offset;
        canvas.clipped(window, |canvas| {
            for (text, &height) in section.paragraphs.iter().zip(&self.heights.borrow().0) {
                let area = Rect::new(top, vec2(window.width(), height));
                if area.intersection(window).height() > 0.0 {
                    canvas.text(text, area, TEXT);
                }
                top.y += height;
            }
        });
        draw_scroll_bar(canvas, window, offset, overhang);
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        let window = layout(world).2;
        let by_key = match input {
            Input::KeyDown(Key::Down) => Some(Input::Wheel(window.height() / 2.0)),
            Input::KeyDown(Key::Up) => Some(Input::Wheel(-window.height() / 2.0)),
            _ => None,
        };
        self.scroll.input(by_key.unwrap_or(input), window, self.overhang(window))
            || by_key.is_some()
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.scroll.tick(self.overhang(layout(world).2));
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.scroll.is_still()
    }
}
