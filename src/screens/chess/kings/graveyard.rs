//! One stone at a time: of the whole pool, or of the king who has just been beaten.

use glam::vec2;

use super::stone::{draw_figures, draw_stone};
use crate::audio::Cue;
use crate::render::{Canvas, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::chess::DeadKing;
use crate::screens::chess::Report;
use crate::screens::page::{GAP, Page, Stepper};
use crate::screens::{GameReport, Moment, Route, Screen, Transition, World, night};
use crate::ui::palette::{BONE, LAVENDER};
use crate::ui::{Art, Look, TARGET, Widget, Widgets, draw_plate, short_text};

#[derive(Default)]
pub struct GraveyardScreen {
    /// From the newest.
    index: usize,
    revealed: Option<DeadKing>,
}

/// The stone, the figures, and the buttons.
fn layout(page: &Page, world: &World) -> [Rect; 3] {
    let mut room = page.body.at_most(vec2(f32::INFINITY, 480.0));
    let (stone, figures) = match world.viewport.is_landscape() {
        true => (room.cut_left(room.width() * 0.55), 128.0),
        false => (room.cut_top(room.height() - 156.0), 72.0),
    };
    let mut room = room.at_most(vec2(room.width(), figures + GAP + TARGET + GAP));
    [stone, room.cut_top(figures), room.cut_bottom(TARGET + GAP)]
}

fn pool(world: &World) -> impl Iterator<Item = &DeadKing> {
    world.saves.chess().pantheon.pool(&world.lore.cast)
}

impl GraveyardScreen {
    pub fn revealing(king: DeadKing) -> Self {
        Self { index: 0, revealed: Some(king) }
    }

    fn king<'a>(&'a self, world: &'a World) -> Option<&'a DeadKing> {
        self.revealed.as_ref().or_else(|| pool(world).nth(self.index))
    }
}

impl Screen for GraveyardScreen {
    fn name(&self) -> &'static str {
        if self.revealed.is_some() { "reveal" } else { "graveyard" }
    }

    fn widgets(&self, world: &World) -> Widgets {
        let page = Page::new(&world.viewport);
        let [.., buttons] = layout(&page, world);
        match self.revealed {
            Some(_) => {
                Widgets::from_iter([Widget::new("continue", buttons, Look::Primary(Art::NextIcon))])
            }
            None => [page.back()]
                .into_iter()
                .chain(Stepper::new(buttons).widgets(["newer", "older"]))
                .collect(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, words) = (Page::new(&world.viewport), &world.words);
        let [stone, figures, buttons] = layout(&page, world);
        page.draw(canvas, world, if self.revealed.is_some() { "reveal" } else { "dead-kings" });
        canvas.particles();
        let Some(king) = self.king(world) else { return };
        draw_stone(canvas, stone, &king.name, words.say(&king.epitaph));
        match king.figures {
            Some(counts) => draw_figures(canvas, world, counts, figures),
            None => {
                draw_plate(canvas, figures);
                canvas.text(
                    &words.get("no-figures"),
                    figures.grown(-GAP),
                    TextStyle::new(16.0, LAVENDER),
                );
            }
        }
        if self.revealed.is_none() {
            let stepper = Stepper::new(buttons);
            stepper.draw(canvas);
            let place = short_text(format_args!("{} / {}", self.index + 1, pool(world).count()));
            canvas.counter(&place, stepper.middle.centre(), TextStyle::new(18.0, BONE));
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        let count = pool(world).count().max(1);
        match id {
            "older" => self.index = (self.index + 1) % count,
            "newer" => self.index = (self.index + count - 1) % count,
            _ => return self.back(world),
        }
        Transition::Stay
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        if self.revealed.is_some() {
            Transition::Reply("revealed")
        } else {
            Transition::Go(Route::ChessMenu)
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if age == Ticks::ONE && self.revealed.is_some() {
            world.play(Cue::Farewell);
        }
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        GameReport::of(&Report::of_stone(self.king(world)?))
    }
}
