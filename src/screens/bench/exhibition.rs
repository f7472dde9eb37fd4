//! A stretch of a duel between bots, on the real duel screen, over and over.

use std::ops::Range;

use crate::play::{Duel, Scenario};
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::screens::{DuelScreen, Moment, Screen, Transition, World};
use crate::ui::Widgets;

pub(super) struct Exhibition {
    start: Duel,
    end: Ticks,
    screen: DuelScreen,
}

impl Exhibition {
    pub fn new(scenario: &Scenario, stretch: Range<Ticks>, world: &World) -> Self {
        let mut start = Duel::new(scenario, &world.balance);
        for _ in 0..stretch.start.0 {
            start.step([None; 2]);
        }
        Self { screen: DuelScreen::exhibiting(start.clone()), start, end: stretch.end }
    }
}

impl Screen for Exhibition {
    fn name(&self) -> &'static str {
        "exhibition"
    }

    fn widgets(&self, world: &World) -> Widgets {
        self.screen.widgets(world)
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        self.screen.draw(canvas, world, moment);
    }

    fn press(&mut self, _id: &'static str, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if self.duel().is_some_and(|duel| duel.is_over() || duel.state().tick >= self.end) {
            self.screen = DuelScreen::exhibiting(self.start.clone());
        }
        self.screen.tick(age, world)
    }

    fn duel(&self) -> Option<&Duel> {
        self.screen.duel()
    }
}
