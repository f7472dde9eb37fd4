//! A stretch of a duel between bots, drawn as a real one is, over and over.

use std::any::Any;
use std::ops::Range;

use common::Ticks;
use engine::audio::Music;
use engine::render::Canvas;
use engine::ui::Widgets;
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use rules::duel::Balance;
use rules::play::{Duel, Level, Scenario};

use crate::duel::{Overlay, Show};
use crate::progress::Billing;

pub struct Exhibition {
    start: Duel,
    end: Ticks,
    show: Show,
}

impl Exhibition {
    pub fn new(scenario: &Scenario, stretch: Range<Ticks>, world: &World) -> Self {
        let mut start = Duel::new(scenario, world.get::<Balance>());
        for _ in 0..stretch.start.0 {
            start.step([None; 2]);
        }
        let billing = Billing::friendly(Level::HARD, scenario.setup.arena(world.get::<Balance>()));
        Self { show: Show::new(start.clone(), billing), start, end: stretch.end }
    }
}

actions! {
    pub enum ExhibitionAction {
        /// It is drawn, as in a real duel, and does nothing.
        Pause = "pause",
    }
}

impl Ui for Exhibition {
    type Action = ExhibitionAction;

    fn widgets(&self, world: &World) -> Widgets<ExhibitionAction> {
        self.show.widgets(ExhibitionAction::Pause, world)
    }

    fn press(
        &mut self,
        ExhibitionAction::Pause: ExhibitionAction,
        _world: &mut World,
    ) -> Transition {
        Transition::Stay
    }
}

impl Screen for Exhibition {
    fn name(&self) -> &'static str {
        "exhibition"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        self.show.draw(canvas, world, moment, Overlay::default());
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

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.show.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.show.duel.report())
    }
}
