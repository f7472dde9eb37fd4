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
use rules::duel::{Balance, Setup, TwistBook};
use rules::play::{Duel, Replay, Scenario, Stats};

use super::card::Card;
use super::{
    DuelKind, DuelView, Overlay, PLAYER, RIVAL, ResultScreen, haptics, help, orders, tutorial,
};
use crate::progress::{DuelInfo, Progress};
use crate::results::Finished;
use crate::shooter::Controls;
use crate::waiting::{DuelId, SavedDuel, WaitingDuel};
use crate::{Route, arenas, results};

#[cfg(test)]
mod tests;

/// From the last tick of play to the result screen.
pub(super) const CURTAIN: Ticks = Ticks(80);
/// Until a player has this many, the first pressure and attack of each match are explained.
const COACHED_WINS: u32 = 3;
const PAUSE: &[Answer<DuelAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Open("help", Art::HELP_ICON, help::open),
    Answer::Reply(DuelAction::Restart, Art::RESTART_ICON),
    Answer::Reply(DuelAction::Home, Art::HOME_ICON),
];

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
    /// A normal match abandons any duel that was waiting, and a scenario only another scenario.
    pub fn start(duel_kind: DuelKind, world: &mut World) -> Self {
        let WaitingDuel(waiting) = world.saves.get();
        let is_saved =
            duel_kind != DuelKind::Scenario || waiting.as_ref().is_none_or(|it| it.is_scenario);
        let (usual_rival, balance) = (world.saves.get::<Progress>().rival, world.get::<Balance>());
        let info = match (duel_kind, world.get::<Option<Scenario>>()) {
            (DuelKind::Scenario, Some(scenario)) => {
                let rival = scenario.bots[RIVAL].unwrap_or(usual_rival);
                let info = DuelInfo::friendly(rival, scenario.setup.arena(balance));
                return Self {
                    is_saved,
                    ..Self::new(Duel::new(scenario, balance), info, duel_kind)
                };
            }
            (DuelKind::Scenario, None) => {
                DuelInfo::friendly(usual_rival, balance.rows.reference_arena)
            }
            (DuelKind::Normal(info), _) => info,
        };
        if is_saved {
            world.saves.change(|waiting: &mut WaitingDuel| waiting.0 = None);
        }
        let arena = Some(info.arena.clamp(1, arenas::COUNT));
        let twists = match duel_kind {
            DuelKind::Normal(_) => world.get::<TwistBook>().of_rung(info.rival.rank().index()),
            DuelKind::Scenario => Default::default(),
        };
        let setup = Setup { arena, twists, ..Setup::normal(world.seeds.seed()) };
        let duel =
            Duel::new(&Scenario::new(setup, [None, Some(info.rival)]), world.get::<Balance>());
        Self { is_saved, ..Self::new(duel, info, duel_kind).introduced(world) }
    }

    /// Play starts at once.
    fn new(duel: Duel, info: DuelInfo, duel_kind: DuelKind) -> Self {
        let screen = Self::continuing(SavedDuel::new(info, duel));
        Self { duel_kind, countdown: Ticks::ZERO, ..screen }
    }

    /// With a countdown, cards, and hints for a player who has yet to win.
    fn introduced(self, world: &World) -> Self {
        Self { countdown: countdown::LENGTH, shows_cards: true, ..self }.teaching(world)
    }

    /// With the captions that this player still needs. A scenario has none.
    pub(super) fn teaching(mut self, world: &World) -> Self {
        if !self.shows_cards {
            return self;
        }
        let progress = world.saves.get::<Progress>();
        let wins = progress.records.values().fold(0, |sum, it| it.wins.saturating_add(sum));
        let decor = &mut self.view.decor;
        decor.shows_hint = wins == 0 && self.view.duel.state().tick.is_zero();
        decor.teaches_basics = wins == 0 && usize::from(progress.lessons) < tutorial::LENGTH;
        decor.coaches = wins < COACHED_WINS;
        self
    }

    pub(super) fn continuing(saved: SavedDuel) -> Self {
        let SavedDuel { id, info, duel, stats, mut replay, shows_cards, .. } = saved;
        replay.iter_mut().for_each(Replay::make_room);
        Self {
            id,
            is_saved: true,
            duel_kind: DuelKind::Normal(info),
            controls: Controls::aiming_at(duel.state().sides[PLAYER].launcher.aim),
            view: DuelView::new(duel, info),
            stats,
            replay,
            shows_cards,
            card: None,
            countdown: countdown::LENGTH,
            curtain: Curtain::default(),
            autosave: Autosave::default(),
        }
    }

    fn save_into(&self, waiting: &mut WaitingDuel) {
        if self.is_saved {
            waiting.0 = (!self.view.duel.is_over()).then(|| SavedDuel {
                id: self.id,
                info: self.view.info,
                duel: self.view.duel.clone(),
                stats: self.stats,
                replay: self.replay.clone(),
                shows_cards: self.shows_cards,
                is_scenario: self.duel_kind == DuelKind::Scenario,
            });
        }
    }

    fn pause(&mut self, world: &mut World) -> Transition {
        if self.view.duel.is_over() {
            return Transition::Stay;
        }
        self.countdown = countdown::LENGTH;
        self.view.hold();
        world.saves.change(|waiting| self.save_into(waiting));
        Prompt::pause_showing(self, self.view.standing(&world.words), PAUSE)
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
        if duel.is_over() {
            return self.save_result(world);
        }
        if self.autosave.tick() {
            world.saves.change_quietly(|waiting| self.save_into(waiting));
        }
        if self.shows_cards
            && let Some(card) = Card::for_new_power(duel.events(), world)
        {
            (self.card, self.countdown) = (Some(card), countdown::LENGTH);
            self.controls.let_go();
            self.view.hold();
        }
    }

    fn save_result(&self, world: &mut World) {
        world.saves.change_quietly(|waiting| self.save_into(waiting));
        let (duel, info, stats) = (&self.view.duel, self.view.info, self.stats);
        let (state, replay) = (duel.state().clone(), self.replay.clone());
        let finished =
            Finished { id: Some(self.id.to_string()), info, state, replay, date: world.today() };
        let is_players = !duel.has_bot(PLAYER);
        results::record_match(&mut world.saves, finished, move |progress, state| {
            if is_players {
                progress.count(info, state, PLAYER, stats);
            }
        });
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
                let (duel, replay) = (self.view.duel.clone(), self.replay.take());
                let result = ResultScreen::new(duel, self.view.info, self.duel_kind, replay);
                return Transition::Open(Box::new(result));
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
        Some(Box::new(Route::Duel(self.duel_kind)))
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.view.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.view.duel.report())
    }
}
