//! A match in progress: steps the duel, and hands what happened to the decoration.

use super::controls::Controls;
use super::decor::Decor;
use super::layout::Layout;
use super::pause::PauseScreen;
use super::scene::Scene;
use super::{PLAYER, RIVAL, ResultScreen, sparks};
use crate::play::{Duel, Level, Scenario};
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::rules::duel::{Setup, State};
use crate::screens::cast::Rival;
use crate::screens::{Moment, Screen, Transition, World, seconds};
use crate::ui::{Art, Input, Look, Widget, Widgets};

#[cfg(test)]
mod tests;

/// Before play starts or resumes.
pub(super) const COUNTDOWN: Ticks = Ticks(90);
/// From the last tick of play to the result screen.
const CURTAIN: Ticks = Ticks(80);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matchup {
    /// A normal match with a new seed.
    Against(Level),
    /// The world's scenario.
    Scenario,
}

pub struct DuelScreen {
    matchup: Matchup,
    rival: Rival,
    duel: Duel,
    /// The state one tick ago, for motion between ticks.
    previous: State,
    countdown: Ticks,
    curtain: Ticks,
    controls: Controls,
    decor: Decor,
}

impl DuelScreen {
    pub fn new(matchup: Matchup, world: &mut World) -> Self {
        let mut against =
            |level| Scenario::new(Setup::normal(world.seeds.seed()), [None, Some(level)]);
        let (scenario, countdown) = match (matchup, &world.scenario) {
            (Matchup::Scenario, Some(scenario)) => (scenario.clone(), Ticks::ZERO),
            (Matchup::Scenario, None) => (against(world.rival), COUNTDOWN),
            (Matchup::Against(level), _) => (against(level), COUNTDOWN),
        };
        let duel = Duel::new(&scenario, &world.balance);
        Self {
            matchup,
            rival: Rival::of(scenario.bots[RIVAL].unwrap_or(world.rival)),
            previous: duel.state().clone(),
            duel,
            countdown,
            curtain: CURTAIN,
            controls: Controls::default(),
            decor: Decor::new(matchup != Matchup::Scenario),
        }
    }

    fn layout(&self, world: &World) -> Layout {
        Layout::new(&world.viewport, self.duel.balance().shape())
    }

    fn pause(&mut self) -> Transition {
        if self.duel.is_over() {
            return Transition::Stay;
        }
        self.countdown = COUNTDOWN;
        self.previous.clone_from(self.duel.state());
        Transition::Push(Box::new(PauseScreen::new(self.matchup)))
    }
}

impl Screen for DuelScreen {
    fn name(&self) -> &'static str {
        "duel"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let layout = self.layout(world);
        let mut widgets = Widgets::from_iter([
            Widget::new("field", layout.field(), Look::Surface),
            Widget::new("launcher", layout.launcher(), Look::Surface),
        ]);
        if !self.duel.is_over() {
            widgets.push(Widget::new("pause", layout.pause, Look::Icon(Art::PauseIcon)));
        }
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let is_playing = !self.duel.has_bot(PLAYER) && !self.duel.is_over();
        let scene = Scene {
            state: self.duel.state(),
            previous: &self.previous,
            balance: self.duel.balance(),
            layout: &self.layout(world),
            viewport: &world.viewport,
            words: &world.words,
            decor: &self.decor,
            rival: self.rival,
            aiming: is_playing.then(|| self.controls.aiming(self.duel.balance())),
            countdown: self.countdown,
            time: moment.seconds(),
            blend: moment.blend,
        };
        scene.draw(canvas);
    }

    fn press(&mut self, _pause: &'static str, _world: &mut World) -> Transition {
        self.pause()
    }

    fn back(&mut self) -> Transition {
        self.pause()
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.previous.clone_from(self.duel.state());
        self.decor.forget_finished(seconds(age));
        if self.duel.is_over() {
            if self.curtain.count_down() {
                let result = ResultScreen::new(self.duel.clone(), self.matchup, self.rival);
                return Transition::Open(Box::new(result));
            }
            return Transition::Stay;
        }
        let input = self.controls.tick(self.duel.state(), self.duel.balance());
        if !self.countdown.is_zero() {
            self.countdown.count_down();
            self.controls.forget_actions();
            return Transition::Stay;
        }
        let mut people = [None; 2];
        people[PLAYER] = Some(input);
        self.duel.step(people);

        let layout = self.layout(world);
        for event in self.duel.events() {
            self.decor.observe(event, self.duel.state(), seconds(age));
            sparks::observe(event, &self.decor, &layout, world);
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &World) {
        self.controls.input(input, &self.layout(world));
    }

    fn plays_by_keys(&self) -> bool {
        true
    }

    fn let_go(&mut self) {
        self.controls.let_go();
    }

    fn interrupt(&mut self) -> Transition {
        self.pause()
    }

    fn restarted(&self, world: &mut World) -> Option<Box<dyn Screen>> {
        Some(Box::new(Self::new(self.matchup, world)))
    }

    fn duel(&self) -> Option<&Duel> {
        Some(&self.duel)
    }
}
