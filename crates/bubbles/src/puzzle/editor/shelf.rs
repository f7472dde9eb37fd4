//! The player's drafts, the latest first.

use std::fmt;

use common::Ticks;
use engine::kit::cast::draw_portrait;
use engine::kit::page::Page;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK};
use engine::ui::{
    Art, Grid, GridLayout, Input, Look, Message, Widget, Widgets, draw_plate, gap, text,
};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;

use super::EditorScreen;
use crate::puzzle::drafts::{Draft, MOST_DRAFTS};
use crate::puzzle::level_ref::legible;
use crate::puzzle::{Drafts, thumbnail};

const FULL: &[Answer<ShelfAction>] = &[Answer::Close("back", Art::BACK_ICON)];

#[derive(Default)]
pub struct ShelfScreen {
    grid: Grid,
}

/// A draft's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(usize);

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(formatter)
    }
}

actions! {
    pub enum ShelfAction {
        New = "new-level",
        Open(place: Place) = "draft-{place}",
        Back = "back",
    }
}

fn drafts(world: &World) -> &[Draft] {
    &world.saves.get::<Drafts>().drafts
}

fn name(draft: &Draft, world: &World) -> Message {
    legible(&draft.name, world).unwrap_or("draft-unnamed".into())
}

/// The page, the tiles, and the button for a new one.
fn layout(world: &World) -> (Page, GridLayout, Rect) {
    let page = Page::new(&world.viewport);
    let mut window = page.body;
    let new = window.cut_bottom(56.0 + gap::USUAL).cut_bottom(56.0).at_most(vec2(400.0, 56.0));
    (page, GridLayout::tiles(window, vec2(110.0, 136.0), drafts(world).len()), new)
}

impl Ui for ShelfScreen {
    type Action = ShelfAction;

    fn widgets(&self, world: &World) -> Widgets<ShelfAction> {
        let (page, tiles, new) = layout(world);
        let tiles = self.grid.widgets(tiles, |index, area| {
            Widget::new(ShelfAction::Open(Place(index)), area, Look::Custom)
                .labelled(name(&drafts(world)[index], world))
        });
        let new = Widget::new(ShelfAction::New, new, Look::Primary(Art::PLUS_ICON));
        [new].into_iter().chain(tiles).chain([page.back(ShelfAction::Back)]).collect()
    }

    fn press(&mut self, action: ShelfAction, world: &mut World) -> Transition {
        let id = match action {
            ShelfAction::New if drafts(world).len() >= MOST_DRAFTS => {
                let words = Message::new("drafts-full").count(MOST_DRAFTS as u32);
                return Prompt::ask(self, "drafts-full", words, FULL);
            }
            ShelfAction::New => Drafts::unused_id(world),
            ShelfAction::Open(Place(index)) => drafts(world)[index].id,
            ShelfAction::Back => return Transition::Pop,
        };
        Transition::push(EditorScreen::new(id, world))
    }

    fn reveal(&mut self, action: ShelfAction, world: &World) {
        let index = if let ShelfAction::Open(Place(index)) = action { Some(index) } else { None };
        self.grid.follow_focus(layout(world).1, index);
    }
}

impl Screen for ShelfScreen {
    fn name(&self) -> &'static str {
        "drafts"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (page, tiles, _) = layout(world);
        page.draw(canvas, world, "own-levels");
        self.grid.draw(canvas, tiles, moment.blend, |canvas, index, area| {
            let (draft, mut room) = (&drafts(world)[index], area.grown(-gap::USUAL));
            draw_plate(canvas, area);
            let (name, style) =
                (world.words.get(name(draft, world)), TextStyle::new(text::NOTE, BONE));
            canvas.elided(&name, room.cut_bottom(20.0), style, text::NOTE);
            thumbnail::draw(canvas, &draft.sketch, room, 1.0);
        });
        if drafts(world).is_empty() {
            let mut room = tiles.window.grown(-gap::USUAL).at_most(vec2(420.0, 330.0));
            let words = room.cut_bottom(room.height() * 0.4);
            let size = room.height().min(170.0).floor();
            draw_portrait(canvas, Art::DEATH, size, Pose::at(room.centre()), 0.0, 0.0);
            let style = TextStyle::new(text::LEAD, BONE).outlined(INK);
            canvas.text(&world.words.get("drafts-about"), words, style);
        }
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        self.grid.input(layout(world).1, input)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.grid.tick(layout(world).1);
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.grid.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.grid.scroll.is_still()
    }
}
