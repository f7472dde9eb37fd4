//! A match in progress: steps the duel, and hands what happened to the decoration.

use super::controls::Controls;
use super::decor::Decor;
use super::layout::Layout;
use super::pause::PauseScreen;
use super::scene::Scene;
use super::{PLAYER, RIVAL, ResultScreen, haptics, sparks};
use crate::play::{Duel, Level, Scenario};
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::rules::duel::{Outcome, Setup, State};
use crate::screens::cast::Rival;
use crate::screens::saves::Suspended;
use crate::screens::{Moment, Screen, Transition, World, seconds};
use crate::ui::{Art, Input, Look, Phase, Widget, Widgets};

#[cfg(test)]
mod tests;

/// Before play starts or resumes.
pub(super) const COUNTDOWN: Ticks = Ticks(90);
/// From the last tick of play to the result screen.
const CURTAIN: Ticks = Ticks(80);
/// A player who is still shooting would press the result's buttons, so it waits for this much
/// quiet, but only so many times.
const QUIET: Ticks = Ticks(40);
const MOST_DELAYS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matchup {
    /// A normal match with a new seed.
    Against(Level),
    /// The world's scenario.
    Scenario,
    /// Bots on show. Nothing is saved or felt.
    Exhibition,
}

pub struct DuelScreen {
    matchup: Matchup,
    rival: Level,
    duel: Duel,
    /// The state one tick ago, for motion between ticks.
    previous: State,
    countdown: Ticks,
    curtain: Ticks,
    delays: u8,
    controls: Controls,
    decor: Decor,
}

impl DuelScreen {
    /// A normal match abandons any duel that was suspended.
    pub fn new(matchup: Matchup, world: &mut World) -> Self {
        let rival = match matchup {
            Matchup::Against(level) => level,
            Matchup::Scenario | Matchup::Exhibition => world.saves.progress().rival,
        };
        if let (Matchup::Scenario, Some(scenario)) = (matchup, &world.scenario) {
            let duel = Duel::new(scenario, &world.balance);
            let screen = Self::of(duel, matchup, scenario.bots[RIVAL].unwrap_or(rival));
            return Self { countdown: Ticks::ZERO, ..screen };
        }
        world.saves.set_suspended(None);
        let scenario = Scenario::new(Setup::normal(world.seeds.seed()), [None, Some(rival)]);
        let screen = Self::of(Duel::new(&scenario, &world.balance), Matchup::Against(rival), rival);
        let teaches_basics = world.saves.progress().records.values().all(|it| it.wins == 0);
        Self { decor: Decor { teaches_basics, ..Decor::new(true) }, ..screen }
    }

    pub(in crate::screens) fn continuing(Suspended { rival, duel }: Suspended) -> Self {
        Self::of(duel, Matchup::Against(rival), rival)
    }

    pub(in crate::screens) fn exhibiting(duel: Duel) -> Self {
        Self { countdown: Ticks::ZERO, ..Self::of(duel, Matchup::Exhibition, Level::Hard) }
    }

    fn of(duel: Duel, matchup: Matchup, rival: Level) -> Self {
        Self {
            matchup,
            rival,
            previous: duel.state().clone(),
            controls: Controls::aiming_at(duel.state().sides[PLAYER].launcher.aim),
            duel,
            countdown: COUNTDOWN,
            curtain: CURTAIN,
            delays: 0,
            decor: Decor::new(false),
        }
    }

    fn layout(&self, world: &World) -> Layout {
        Layout::new(&world.viewport, self.duel.balance().shape())
    }

    fn pause(&mut self, world: &mut World) -> Transition {
        if self.duel.is_over() {
            return Transition::Stay;
        }
        self.countdown = COUNTDOWN;
        self.previous.clone_from(self.duel.state());
        world.saves.set_suspended(Some(Suspended { rival: self.rival, duel: self.duel.clone() }));
        Transition::Push(Box::new(PauseScreen::new(self.matchup)))
    }

    /// The result is saved before the duel is forgotten, so that a kill between them loses nothing.
    fn save_result(&self, outcome: Outcome, world: &mut World) {
        if !self.duel.has_bot(PLAYER) {
            world.saves.change_progress(|progress| {
                let record = progress.records.entry(self.rival).or_default();
                let count = match outcome.winner {
                    Some(PLAYER) => &mut record.wins,
                    Some(RIVAL) => &mut record.losses,
                    None => &mut record.draws,
                };
                *count = count.saturating_add(1);
            });
        }
        world.saves.set_suspended(None);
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
            rival: Rival::of(self.rival),
            aiming: is_playing.then(|| self.controls.aiming(self.duel.balance())),
            countdown: self.countdown,
            time: moment.seconds(),
            blend: moment.blend,
        };
        scene.draw(canvas);
    }

    fn press(&mut self, _pause: &'static str, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.previous.clone_from(self.duel.state());
        self.decor.forget_finished(seconds(age));
        if self.duel.is_over() {
            if self.curtain.count_down() {
                let result =
                    ResultScreen::new(self.duel.clone(), self.matchup, Rival::of(self.rival));
                return Transition::Open(Box::new(result));
            }
            return Transition::Stay;
        }
        if !self.countdown.is_zero() {
            self.countdown.count_down();
            self.controls.wait(self.duel.balance());
            return Transition::Stay;
        }
        let input = self.controls.tick(self.duel.state(), self.duel.balance());
        let mut people = [None; 2];
        people[PLAYER] = Some(input);
        self.duel.step(people);

        let layout = self.layout(world);
        for event in self.duel.events() {
            self.decor.observe(event, self.duel.state(), seconds(age));
            sparks::observe(event, &self.decor, &layout, world);
        }
        if self.matchup == Matchup::Exhibition {
            return Transition::Stay;
        }
        let felt = self.duel.events().iter().filter_map(haptics::of).max();
        world.requests.haptic = world.requests.haptic.max(felt);
        if let Some(outcome) = self.duel.state().outcome {
            self.save_result(outcome, world);
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &World) {
        let is_press = matches!(input, Input::KeyDown(_) | Input::Touch { phase: Phase::Down, .. });
        if is_press && self.curtain < QUIET && self.delays < MOST_DELAYS {
            (self.curtain, self.delays) = (QUIET, self.delays + 1);
        }
        self.controls.input(input, &self.layout(world));
    }

    fn plays_by_keys(&self) -> bool {
        true
    }

    fn keeps_awake(&self) -> bool {
        true
    }

    fn let_go(&mut self) {
        self.controls.let_go();
    }

    fn interrupt(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn restarted(&self, world: &mut World) -> Option<Box<dyn Screen>> {
        Some(Box::new(Self::new(self.matchup, world)))
    }

    fn duel(&self) -> Option<&Duel> {
        Some(&self.duel)
    }
}
