//! A draft's name and its limit on shots, and the way to delete it.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::keyboard::{self, Edit, Keyboard, Keycap, Latches};
use engine::kit::page::{Page, Stepper};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Rect, Repertoire, TextStyle};
use engine::ui::palette::{BONE, LAVENDER};
use engine::ui::{Art, Input, Look, TARGET, Widget, Widgets, draw_choice, gap, short_text, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::puzzle::SHOT_LIMITS;

use super::action::EditorAction;
use crate::art;
use crate::puzzle::drafts::{DraftId, LONGEST_NAME};
use crate::puzzle::{Drafts, thumbnail};

const USUAL_LIMIT: u8 = 12;
const DELETE: &[Answer<DetailsAction>] = &[
    Answer::Close("keep-draft", Art::BACK_ICON),
    Answer::Commit(DetailsAction::Delete, art::BIN_ICON),
];

pub(super) struct DetailsScreen {
    id: DraftId,
    latches: Latches,
}

actions! {
    pub(super) enum DetailsAction {
        Done = "done",
        Limit = "shot-limit",
        Fewer = "fewer-shots",
        More = "more-shots",
        AskToDelete = "delete-draft",
        Delete = "delete",
        Back = "back",
        Key(key: Keycap) = "{key}",
    }
}

struct Layout {
    page: Page,
    name: Rect,
    limit: Rect,
    shots: Stepper,
    /// What is left over.
    picture: Rect,
    keys: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut room = page.body;
        let keys = match world.viewport.is_landscape() {
            true => {
                let width = room.width() * 0.57;
                room.cut_right(width + gap::USUAL).cut_right(width).cut_top(keyboard::HEIGHT)
            }
            false => room.cut_bottom(keyboard::HEIGHT + gap::USUAL).cut_bottom(keyboard::HEIGHT),
        };
        let mut row = || room.cut_top(TARGET + 2.0 * gap::USUAL).cut_top(TARGET + gap::USUAL);
        Self { name: row(), limit: row(), shots: Stepper::new(row()), picture: room, page, keys }
    }
}

impl DetailsScreen {
    pub fn new(id: DraftId) -> Self {
        Self { id, latches: Latches::default() }
    }

    fn keyboard(&self, world: &World) -> Keyboard {
        self.latches.keyboard(Layout::new(world).keys, Drafts::get(self.id, world).name.is_empty())
    }

    fn write(&self, edit: Edit, world: &mut World) {
        let mut name = Drafts::get(self.id, world).name.clone();
        // In a heading, a slash between spaces parts two languages.
        let is_parting = name.ends_with(" /");
        let is_allowed = |it| {
            world.get::<Repertoire>().has(it) && !it.is_control() && !(it == ' ' && is_parting)
        };
        if !edit.apply(&mut name, LONGEST_NAME, is_allowed) {
            world.play(Cue::REFUSED);
        }
        Drafts::edit(self.id, world, |draft| draft.name = name);
    }

    fn limit(&self, world: &mut World, change: impl FnOnce(Option<u8>) -> Option<u8>) {
        let (least, most) = SHOT_LIMITS.into_inner();
        Drafts::edit(self.id, world, |draft| {
            draft.sketch.shot_limit =
                change(draft.sketch.shot_limit).map(|it| it.clamp(least, most));
        });
    }
}

impl Ui for DetailsScreen {
    type Action = DetailsAction;

    fn widgets(&self, world: &World) -> Widgets<DetailsAction> {
        let (layout, keyboard) = (Layout::new(world), self.keyboard(world));
        let is_limited = Drafts::get(self.id, world).sketch.shot_limit.is_some();
        let buttons = [
            Widget::new(DetailsAction::Done, keyboard.spare(), Look::Primary(Art::TICK_ICON))
                .labelled("ready"),
            layout.page.back(DetailsAction::Back),
            Widget::new(DetailsAction::AskToDelete, layout.page.corner, Look::Icon(art::BIN_ICON))
                .labelled("delete"),
            Widget::new(
                DetailsAction::Limit,
                layout.limit,
                Look::Switch(Art::FLAG_ICON, is_limited),
            ),
        ];
        let steps = layout.shots.widgets([DetailsAction::Fewer, DetailsAction::More]);
        let keys = keyboard.widgets().map(|key| key.map(DetailsAction::Key));
        buttons.into_iter().chain(steps.into_iter().filter(|_| is_limited)).chain(keys).collect()
    }

    fn press(&mut self, action: DetailsAction, world: &mut World) -> Transition {
        match action {
            DetailsAction::Done | DetailsAction::Back => return Transition::Pop,
            DetailsAction::Limit => self.limit(world, |it| it.xor(Some(USUAL_LIMIT))),
            DetailsAction::Fewer => self.limit(world, |it| Some(it? - 1)),
            DetailsAction::More => self.limit(world, |it| Some(it? + 1)),
            DetailsAction::AskToDelete => {
                return Prompt::ask(self, "delete", "delete-draft", DELETE);
            }
            DetailsAction::Delete => return Transition::reply(EditorAction::Delete),
            DetailsAction::Key(key) => {
                let edit = self.latches.press(key, self.keyboard(world));
                edit.into_iter().for_each(|edit| self.write(edit, world));
            }
        }
        Transition::Stay
    }
}

impl Screen for DetailsScreen {
    fn name(&self) -> &'static str {
        "details"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (layout, draft) = (Layout::new(world), Drafts::get(self.id, world));
        layout.page.draw(canvas, world, "details");
        draw_choice(canvas, layout.name, true);
        let (room, style) = (layout.name.grown(-gap::WIDE), TextStyle::new(text::LARGE, BONE));
        match draft.name.as_str() {
            "" => canvas.text(
                &world.words.get("name-the-level"),
                room,
                TextStyle { colour: LAVENDER, ..style },
            ),
            name => canvas.elided(&format!("{name}_"), room, style, text::NOTE),
        }
        keyboard::draw_count(canvas, layout.name, &draft.name, LONGEST_NAME);
        if let Some(limit) = draft.sketch.shot_limit {
            let limit = short_text(format_args!("{limit}"));
            layout.shots.draw_captioned(canvas, &world.words.get("shots"), &limit);
        }
        if layout.picture.height() > 100.0 {
            thumbnail::draw(canvas, &draft.sketch, layout.picture.at_most(vec2(220.0, 260.0)), 1.0);
        }
        self.keyboard(world).draw(canvas, world);
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        Edit::of(input).into_iter().for_each(|edit| self.write(edit, world));
        Transition::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
