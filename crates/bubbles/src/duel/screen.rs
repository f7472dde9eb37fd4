//! A match that a person plays: its countdowns and cards, its recording, and what is saved of it.

use std::any::Any;

use common::Ticks;
use engine::audio::Music;
use engine::kit::countdown;
use engine::kit::curtain::Curtain;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::Canvas;
use engine::save::Autosave;
use engine::ui::{Art, Input, Phase, Widgets};
use engine::{AppRoute, GameReport, Hud, Moment, Screen, Transition, Ui, World, actions};
use rules::duel::{Event, EventKind};
use rules::play::{Replay, Stats};

use super::card::Card;
use super::help::{self, modes};
use super::solo_result::SoloResultScreen;
use super::stakes::{self, Failure};
use super::{DuelKind, DuelView, Overlay, PLAYER, ResultScreen, haptics, orders};
use crate::Route;
use crate::modes::{Play, observe_play};
use crate::shooter::Controls;
use crate::waiting::{DuelId, SavedDuel};

#[cfg(test)]
mod tests;

/// From the last tick of play to the result screen.
pub(super) const CURTAIN: Ticks = Ticks(80);

fn pause_menu(duel_kind: DuelKind) -> &'static [Answer<DuelAction>] {
    const RESUME: Answer<DuelAction> = Answer::Close("resume", Art::PLAY_ICON);
    const RESTART: Answer<DuelAction> = Answer::Reply(DuelAction::Restart, Art::RESTART_ICON);
    const HOME: Answer<DuelAction> = Answer::Reply(DuelAction::Home, Art::HOME_ICON);
    const fn help(open: fn() -> Box<dyn Screen>) -> Answer<DuelAction> {
        Answer::Open("help", Art::HELP_ICON, open)
    }
    match duel_kind {
        DuelKind::Normal(_) | DuelKind::Scenario => {
            const { &[RESUME, help(help::open), RESTART, HOME] }
        }
        DuelKind::Endless => const { &[RESUME, help(modes::endless), RESTART, HOME] },
        DuelKind::Daily(it) if it.is_first => const { &[RESUME, help(modes::daily), HOME] },
        DuelKind::Daily(_) => const { &[RESUME, help(modes::daily), RESTART, HOME] },
        DuelKind::Descent => const { &[RESUME, help(modes::descent), HOME] },
    }
}

pub struct DuelScreen {
    id: DuelId,
    /// False for a scenario that is played while the player's own duel waits.
    is_saved: bool,
    duel_kind: DuelKind,
    view: DuelView,
    controls: Controls,
    stats: Stats,
    /// `None` for a match that is too long to record.
    replay: Option<Replay>,
    shows_cards: bool,
    /// It holds the match until it is dismissed.
    card: Option<Card>,
    countdown: Ticks,
    curtain: Curtain,
    autosave: Autosave,
}

impl DuelScreen {
    /// It abandons any of its kind that was waiting, but a scenario only another scenario.
    pub fn start(duel_kind: DuelKind, world: &mut World) -> Option<Self> {
        let is_saved = duel_kind != DuelKind::Scenario
            || stakes::waiting(duel_kind, world).is_none_or(|it| it.is_scenario);
        let dealt = stakes::deal(duel_kind, world)?;
        let mut screen = Self { is_saved, ..Self::continuing(duel_kind, dealt, world) };
        if !screen.shows_cards {
            screen.countdown = Ticks::ZERO;
        } else if !duel_kind.can_restart() {
            // It is on disk before any of it is seen.
            screen.save(Failure::Told, world);
            world.saves.wait();
        } else if is_saved {
            stakes::keep(duel_kind, None, Failure::Told, world);
        }
        Some(screen)
    }

    pub(super) fn continuing(duel_kind: DuelKind, saved: SavedDuel, world: &World) -> Self {
        let SavedDuel { id, info, duel, stats, mut replay, shows_cards, .. } = saved;
        replay.iter_mut().for_each(Replay::make_room);
        let controls = Controls::aiming_at(duel.state().sides[PLAYER].launcher.aim);
        let mut view = DuelView::new(duel, info);
        view.decor.score_to_beat = stakes::score_to_beat(duel_kind, world);
        // A scenario has no cards, and teaches nothing.
        if shows_cards {
            view.teach(world);
        }
        Self {
            id,
            is_saved: true,
            duel_kind,
            controls,
            view,
            stats,
            replay,
            shows_cards,
            card: None,
            countdown: countdown::LENGTH,
            curtain: Curtain::default(),
            autosave: Autosave::default(),
        }
    }

    fn saved(&self) -> SavedDuel {
        SavedDuel {
            id: self.id,
            info: self.view.info,
            duel: self.view.duel.clone(),
            stats: self.stats,
            replay: self.replay.clone(),
            shows_cards: self.shows_cards,
            is_scenario: self.duel_kind == DuelKind::Scenario,
        }
    }

    fn save(&self, failure: Failure, world: &mut World) {
        if self.is_saved {
            let game = (!self.view.duel.is_over()).then(|| self.saved());
            stakes::keep(self.duel_kind, game, failure, world);
        }
    }

    fn pause(&mut self, world: &mut World) -> Transition {
        if self.view.duel.is_over() {
            return Transition::Stay;
        }
        self.countdown = countdown::LENGTH;
        self.view.hold();
        self.save(Failure::Told, world);
        Prompt::pause_showing(self, self.view.standing(&world.words), pause_menu(self.duel_kind))
    }

    fn count_down(&mut self, world: &mut World) {
        countdown::tick(&mut self.countdown, world);
        self.controls.wait(self.view.duel.balance().ballistics());
    }

    fn play(&mut self, age: Ticks, world: &mut World) {
        let mut people = [None; 2];
        people[PLAYER] = Some(orders::take(
            &mut self.controls,
            self.view.duel.state(),
            self.view.duel.balance(),
        ));
        let inputs = self.view.step(people, age, world);
        haptics::feel(self.view.duel.events(), world);
        let duel = &self.view.duel;
        self.replay.take_if(|replay| !replay.record(inputs, duel));
        self.stats.observe(duel.events(), PLAYER);
        if self.shows_cards {
            let to_beat = self.view.decor.score_to_beat;
            observe_play(&Play { duel, kind: self.duel_kind, to_beat }, world);
        }
        if duel.is_over() {
            self.save(Failure::Silent, world);
            return stakes::settle(self.duel_kind, self.saved(), world);
        }
        if self.autosave.tick() || self.has_event_to_keep() {
            self.save(Failure::Silent, world);
        }
        if self.shows_cards
            && let Some(card) = Card::for_new_power(duel.events(), world)
        {
            (self.card, self.countdown) = (Some(card), countdown::LENGTH);
            self.controls.let_go();
            self.view.hold();
        }
    }

    /// What a kill must not take back: a full field, or in a day's first attempt any shot.
    fn has_event_to_keep(&self) -> bool {
        let is_first = matches!(self.duel_kind, DuelKind::Daily(it) if it.is_first);
        let own = self.view.duel.events().iter().filter(|it| it.side == Some(PLAYER));
        let is_lasting = |it: &Event| match it.kind {
            EventKind::ShotFired { .. } => is_first,
            kind => kind == EventKind::Freeze,
        };
        self.duel_kind.is_contest() && { own }.any(is_lasting)
    }

    fn result(&mut self) -> Box<dyn Screen> {
        if self.view.duel.balance().solo.is_some() {
            let to_beat = self.view.decor.score_to_beat;
            return Box::new(SoloResultScreen::new(self.duel_kind, self.saved(), to_beat));
        }
        let (duel, replay) = (self.view.duel.clone(), self.replay.take());
        Box::new(ResultScreen::new(duel, self.view.info, self.duel_kind, replay))
    }
}

actions! {
    pub enum DuelAction {
        Pause = "pause",
        Restart = "restart",
        Home = "home",
    }
}

impl Ui for DuelScreen {
    type Action = DuelAction;

    fn widgets(&self, world: &World) -> Widgets<DuelAction> {
        self.view.widgets(DuelAction::Pause, world)
    }

    fn press(&mut self, action: DuelAction, world: &mut World) -> Transition {
        match action {
            DuelAction::Pause => self.pause(world),
            DuelAction::Restart => Transition::restart(Route::Duel(self.duel_kind)),
            DuelAction::Home => Transition::go(AppRoute::Title),
        }
    }
}

impl Screen for DuelScreen {
    fn name(&self) -> &'static str {
        "duel"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let duel = &self.view.duel;
        let is_playing = !duel.has_bot(PLAYER) && !duel.is_over() && self.card.is_none();
        let overlay = Overlay {
            aiming: is_playing.then(|| self.controls.aiming(duel.balance().ballistics())),
            countdown: self.countdown,
            hides_captions: self.card.is_some(),
            is_held: self.card.is_some(),
            lesson: None,
            is_watched: false,
        };
        self.view.draw(canvas, world, moment, overlay);
        if let Some(card) = &self.card {
            card.draw(canvas, world, &self.view, moment);
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.card.take_if(|card| card.tick(world));
        if self.view.duel.is_over() {
            self.view.hold();
            if self.curtain.tick(CURTAIN, world) {
                return Transition::Open(self.result());
            }
        } else if self.countdown.is_zero() {
            self.play(age, world);
        } else if self.card.is_none() {
            self.count_down(world);
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        if let Some(card) = &mut self.card {
            if matches!(input, Input::KeyDown(_) | Input::Touch { phase: Phase::Down, .. }) {
                card.dismiss();
            }
            return Transition::Stay;
        }
        self.controls.input(input, &self.view.layout(world).stand());
        Transition::Stay
    }

    fn hud(&self, world: &World) -> Hud {
        self.view.hud(world)
    }

    fn music(&self) -> Option<Music> {
        self.view.music()
    }

    fn plays_by_keys(&self) -> bool {
        true
    }

    fn is_contest(&self) -> bool {
        self.duel_kind.is_contest()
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

    fn restarted(&self) -> Option<Box<dyn engine::Route>> {
        self.duel_kind.can_restart().then(|| Box::new(Route::Duel(self.duel_kind)) as _)
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.view.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.view.duel.report())
    }
}
