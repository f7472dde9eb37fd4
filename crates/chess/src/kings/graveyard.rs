//! One stone at a time: of the whole pool, or of the king who has just been beaten.

use common::Ticks;
use engine::kit::night;
use engine::kit::page::{Page, Stepper, turned};
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER};
use engine::ui::{Art, Look, TARGET, Widget, Widgets, draw_plate, gap, short_text, text};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::chess::{Content, DeadKing};

use super::stone::{draw_stats, draw_stone};
use crate::board::BoardAction;
use crate::{Report, Route, Save, cues, messages};

actions! {
    pub enum GraveyardAction {
        Continue = "continue",
        Back = "back",
        Newer = "newer",
        Older = "older",
    }
}

#[derive(Default)]
pub struct GraveyardScreen {
    /// From the newest.
    index: usize,
    revealed: Option<DeadKing>,
}

/// The stone, the statistics, and the buttons.
fn layout(page: &Page, world: &World) -> [Rect; 3] {
    let mut room = page.body.at_most(vec2(f32::INFINITY, 480.0));
    let (stone, stats) = match world.viewport.is_landscape() {
        true => (room.cut_left(room.width() * 0.55), 128.0),
        false => (room.cut_top(room.height() - 156.0), 72.0),
    };
    let mut room = room.at_most(vec2(room.width(), stats + gap::USUAL + TARGET + gap::USUAL));
    [stone, room.cut_top(stats), room.cut_bottom(TARGET + gap::USUAL)]
}

fn pool(world: &World) -> impl Iterator<Item = &DeadKing> {
    world.saves.get::<Save>().king_pool.newest_first(&world.get::<Content>().cast)
}

impl GraveyardScreen {
    pub fn revealing(king: DeadKing) -> Self {
        Self { index: 0, revealed: Some(king) }
    }

    fn king<'a>(&'a self, world: &'a World) -> Option<&'a DeadKing> {
        self.revealed.as_ref().or_else(|| pool(world).nth(self.index))
    }
}

impl Ui for GraveyardScreen {
    type Action = GraveyardAction;

    fn widgets(&self, world: &World) -> Widgets<GraveyardAction> {
        let page = Page::new(&world.viewport);
        let [.., buttons] = layout(&page, world);
        match self.revealed {
            Some(_) => Widgets::from_iter([Widget::new(
                GraveyardAction::Continue,
                buttons,
                Look::Primary(Art::NEXT_ICON),
            )]),
            None => [page.back(GraveyardAction::Back)]
                .into_iter()
                .chain(
                    Stepper::new(buttons).widgets([GraveyardAction::Newer, GraveyardAction::Older]),
                )
                .collect(),
        }
    }

    fn press(&mut self, action: GraveyardAction, world: &mut World) -> Transition {
        let count = pool(world).count().max(1);
        match action {
            GraveyardAction::Older => self.index = turned(self.index, count, true),
            GraveyardAction::Newer => self.index = turned(self.index, count, false),
            GraveyardAction::Continue | GraveyardAction::Back => return self.back(world),
        }
        Transition::Stay
    }
}

impl Screen for GraveyardScreen {
    fn name(&self) -> &'static str {
        if self.revealed.is_some() { "reveal" } else { "graveyard" }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, words) = (Page::new(&world.viewport), &world.words);
        let [stone, stats, buttons] = layout(&page, world);
        page.draw(canvas, world, if self.revealed.is_some() { "reveal" } else { "dead-kings" });
        canvas.particles();
        let Some(king) = self.king(world) else { return };
        let translated = messages::translated_epitaph(king, words.language, world);
        let epitaph = translated.as_deref().unwrap_or(words.say(&king.epitaph));
        draw_stone(canvas, stone, &king.name, epitaph);
        match king.stats {
            Some(counts) => draw_stats(canvas, world, counts, stats),
            None => {
                draw_plate(canvas, stats);
                canvas.text(
                    &words.get("no-figures"),
                    stats.grown(-gap::USUAL),
                    TextStyle::new(text::BODY, LAVENDER),
                );
            }
        }
        if self.revealed.is_none() {
            let stepper = Stepper::new(buttons);
            stepper.draw(canvas);
            let place = short_text(format_args!("{} / {}", self.index + 1, pool(world).count()));
            canvas.counter_in(&place, stepper.middle, TextStyle::new(text::LEAD, BONE));
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        if self.revealed.is_some() {
            Transition::reply(BoardAction::LeaveRevealed)
        } else {
            Transition::go(Route::Menu)
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if age == Ticks::ONE && self.revealed.is_some() {
            world.play(cues::FAREWELL);
        }
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        GameReport::of(&Report::of_stone(self.king(world)?, world))
    }
}
