//! A stretch of a duel between bots, drawn as a real one is, over and over.

use std::ops::Range;

use crate::audio::Music;
use crate::play::{Duel, Level, Scenario};
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::screens::duel::{Overlay, Show};
use crate::screens::{Billing, Moment, Screen, Transition, World};
use crate::ui::Widgets;

pub(super) struct Exhibition {
    start: Duel,
    end: Ticks,
    show: Show,
}

impl Exhibition {
    pub fn new(scenario: &Scenario, stretch: Range<Ticks>, world: &World) -> Self {
        let mut start = Duel::new(scenario, &world.balance);
        for _ in 0..stretch.start.0 {
            start.step([None; 2]);
        }
        let billing = Billing::friendly(Level::HARD, scenario.setup.arena(&world.balance));
        Self { show: Show::new(start.clone(), billing), start, end: stretch.end }
    }
}

impl Screen for Exhibition {
    fn name(&self) -> &'static str {
        "exhibition"
    }

    fn widgets(&self, world: &World) -> Widgets {
        self.show.widgets(world)
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        self.show.draw(canvas, world, moment, Overlay::default());
    }

    fn press(&mut self, _id: &'static str, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if self.show.duel.is_over() || self.show.duel.state().tick >= self.end {
            self.show = Show::new(self.start.clone(), self.show.billing);
        }
        self.show.step([None; 2], age, world);
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.show.music()
    }

    fn duel(&self) -> Option<&Duel> {
        Some(&self.show.duel)
    }
}
