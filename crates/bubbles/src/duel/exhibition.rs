//! A stretch of a duel between bots, drawn as a real one is, over and over.

use std::any::Any;
use std::ops::Range;

use common::Ticks;
use engine::audio::Music;
use engine::render::Canvas;
use engine::save::Autosave;
use engine::ui::Widgets;
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use rules::duel::{Balance, Input};
use rules::play::{Duel, Level, Replay, Scenario};

use crate::duel::{DuelView, Overlay};
use crate::progress::DuelInfo;
use crate::waiting::{SavedDuel, WaitingDuel};

pub struct Exhibition {
    start: Duel,
    end: Ticks,
    view: DuelView,
    /// `None` unless it is [`saving`](Self::saving).
    autosave: Option<Autosave>,
    /// Recorded only for the saves, of which it is the part that grows.
    replay: Option<Replay>,
}

impl Exhibition {
    pub fn new(scenario: &Scenario, stretch: Range<Ticks>, world: &World) -> Self {
        let mut start = Duel::new(scenario, world.get::<Balance>());
        for _ in 0..stretch.start.0 {
            start.step([None; 2]);
        }
        let info = DuelInfo::friendly(Level::HARD, scenario.setup.arena(world.get::<Balance>()));
        Self {
            view: DuelView::new(start.clone(), info),
            start,
            end: stretch.end,
            autosave: None,
            replay: None,
        }
    }

    /// Makes it save itself as a real duel does, for measuring what that costs. It takes the place
    /// of the duel that is waiting, so the world's saves must not be a player's.
    pub fn saving(self) -> Self {
        Self { autosave: Some(Autosave::default()), replay: Some(self.new_replay()), ..self }
    }

    fn new_replay(&self) -> Replay {
        let DuelInfo { rival, arena, .. } = self.view.info;
        let mut replay = Replay::starting(&self.start, rival, arena);
        replay.make_room();
        replay
    }

    fn record_and_save(&mut self, inputs: [Input; 2], world: &mut World) {
        let DuelView { duel, info, .. } = &self.view;
        self.replay.take_if(|replay| !replay.record(inputs, duel));
        if self.autosave.as_mut().is_some_and(Autosave::tick) && !duel.is_over() {
            let replay = self.replay.clone();
            let saved = SavedDuel { replay, ..SavedDuel::new(*info, duel.clone()) };
            world.saves.change_quietly(|waiting: &mut WaitingDuel| waiting.0 = Some(saved));
        }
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
        self.view.widgets(ExhibitionAction::Pause, world)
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
        self.view.draw(canvas, world, moment, Overlay::default());
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if self.view.duel.is_over() || self.view.duel.state().tick >= self.end {
            self.view = DuelView::new(self.start.clone(), self.view.info);
            self.replay = self.autosave.map(|_| self.new_replay());
        }
        let inputs = self.view.step([None; 2], age, world);
        self.record_and_save(inputs, world);
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.view.music()
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.view.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.view.duel.report())
    }
}
