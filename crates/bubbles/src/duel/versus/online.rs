//! A duel across a network, and its result. One screen is both, since the link must be tended
//! throughout, and so it also runs under its pause card.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use common::Ticks;
use engine::audio::{Cue, Music};
use engine::kit::countdown;
use engine::kit::curtain::Curtain;
use engine::kit::prompt::{Answer, Prompt};
use engine::net::{Link, VoidReason};
use engine::render::Canvas;
use engine::ui::{Art, Input, Look, Message, Widget, Widgets};
use engine::{AppRoute, GameReport, Moment, Screen, Transition, Ui, World, actions};
use rules::duel::Seat;
use rules::play::StateReport;
use serde::Serialize;

use crate::duel::screen::CURTAIN;
use crate::duel::{DuelKind, DuelView, Overlay, PLAYER, ResultScreen, haptics, orders, signal};
use crate::online::{Connection, Ending, rulebook};
use crate::progress::DuelInfo;
use crate::results::{self, Finished};
use crate::shooter::Controls;

/// How to Play is left out, since it would hide the count while the allowance runs down.
const PAUSE: &[Answer<OnlineAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Commit(OnlineAction::Forfeit, Art::FLAG_ICON),
];

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    shown: StateReport,
    online: LinkReport,
}

#[derive(Serialize)]
struct LinkReport {
    is_host: bool,
    round: u32,
    is_waiting: bool,
    /// Whether the match has gone into the records.
    is_counted: bool,
    /// How much longer this end may pause, and how much longer it will wait for the other.
    seconds_left: [u32; 2],
    /// Until play starts or goes on.
    countdown: Ticks,
    /// The key of the reason, once the two have parted.
    breakup: Option<&'static str>,
    /// With the host as side 0.
    confirmed: StateReport,
}

pub(super) struct OnlineScreen {
    connection: Connection,
    current: RoundState,
    /// What the pause card says.
    pause_text: Rc<Cell<Message>>,
}

/// What starts afresh with each rematch.
struct RoundState {
    number: u32,
    view: DuelView,
    controls: Controls,
    curtain: Curtain,
    is_saved: bool,
    /// With the screen's age when it opened.
    result: Option<(ResultScreen, Ticks)>,
}

impl RoundState {
    fn new(connection: &Connection, world: &World) -> Self {
        let mut view = DuelView::new(
            connection.round.confirmed.clone(),
            DuelInfo::between_people(connection.arena()),
        );
        view.teach(world);
        Self {
            number: connection.number,
            view,
            controls: Controls::default(),
            curtain: Curtain::default(),
            is_saved: false,
            result: None,
        }
    }
}

impl OnlineScreen {
    pub fn open(link: Link, world: &World) -> Transition {
        match Connection::new(link, rulebook(world), world.now) {
            Ok(connection) => {
                let pause_text = Rc::new(Cell::new(pause_text(&connection)));
                Transition::Open(Box::new(Self {
                    current: RoundState::new(&connection, world),
                    connection,
                    pause_text,
                }))
            }
            Err(error) => {
                tracing::error!("the match could not start: {error}");
                Transition::Pop
            }
        }
    }

    /// If the match did not end in play at both ends: who won, and the key of why.
    fn early_end(&self) -> Option<(Option<Seat>, &'static str)> {
        Some(match self.connection.ending()? {
            Ending::Played => return None,
            Ending::Forfeit { by: PLAYER } => (Some(PLAYER.rival()), "lost-forfeit"),
            Ending::Forfeit { .. } => (Some(PLAYER), "won-forfeit"),
            Ending::Void(VoidReason::NeverBegan) => (None, "never-began"),
            Ending::Void(VoidReason::LinkLost) => (None, "link-lost"),
            Ending::Void(VoidReason::Disputed) => (None, "disputed"),
            Ending::Void(VoidReason::Desync) => (None, "desync"),
        })
    }

    fn may_rematch(&self) -> bool {
        self.connection.is_counted() && self.early_end().is_none() && !self.connection.has_parted()
    }

    /// The key of what the result says in the place of Death's remark.
    fn status(&self) -> Option<&'static str> {
        let connection = &self.connection;
        match connection.ending()? {
            Ending::Void(_) if !connection.is_decided() => Some("rival-may-return"),
            _ if !connection.is_decided() => Some("not-yet-counted"),
            Ending::Void(_) => Some("not-counted"),
            Ending::Forfeit { by: PLAYER } if connection.time_left()[0].is_zero() => {
                Some("out-of-pauses")
            }
            Ending::Forfeit { .. } => None,
            Ending::Played if connection.has_parted() => Some("rival-left"),
            Ending::Played if connection.wants_rematch => Some("rematch-asked"),
            Ending::Played => connection.is_rematch_offered().then_some("rematch-offered"),
        }
    }

    fn run(&mut self, is_paused: bool, age: Ticks, world: &mut World) {
        let (RoundState { view, controls, .. }, connection) =
            (&mut self.current, &mut self.connection);
        let counted_from = connection.countdown();
        if is_paused {
            connection.pause(world.now);
        } else {
            connection.play(world.now, |state| orders::take(controls, state, view.duel.balance()));
        }
        if connection.countdown() + Ticks::ONE == counted_from {
            countdown::sound(counted_from, world);
        }
        if !connection.countdown().is_zero() || connection.is_waiting() {
            controls.wait(view.duel.balance().ballistics());
        }
        view.follow(&connection.round.shown(), connection.round.news(), age, world);
        haptics::feel(connection.round.news(), world);
        self.pause_text.set(pause_text(connection));
        if connection.number != self.current.number {
            self.current = RoundState::new(&self.connection, world);
            world.particles.clear();
        } else if connection.ending().is_some() {
            self.save_result(world);
            self.conclude(age, world);
        }
    }

    /// Once, and only what both ends have agreed on.
    fn save_result(&mut self, world: &mut World) {
        if !self.connection.is_counted() || std::mem::replace(&mut self.current.is_saved, true) {
            return;
        }
        let (round, info) = (&self.connection.round, self.current.view.info);
        let state = round.confirmed.state();
        let (winner, replay) = match self.early_end() {
            Some((winner, _)) => {
                world.play(if winner == Some(PLAYER) { Cue::VICTORY } else { Cue::DEFEAT });
                (winner, None)
            }
            None => (state.outcome.and_then(|outcome| outcome.winner), round.replay.as_ref()),
        };
        let finished = Finished {
            id: None,
            info,
            state: state.clone(),
            replay: replay.cloned(),
            date: world.today(),
        };
        results::record_match(&mut world.saves, finished, move |progress, _| {
            progress.online.count(winner, PLAYER);
        });
    }

    fn conclude(&mut self, age: Ticks, world: &mut World) {
        let (early_end, status) = (self.early_end(), self.status().map(Message::new));
        // A forfeit waits only for the other end to agree, and a void match for nothing.
        let has_no_curtain =
            early_end.is_some_and(|it| it.0.is_none() || self.connection.is_decided());
        if self.current.result.is_none()
            && (has_no_curtain || self.current.curtain.tick(CURTAIN, world))
        {
            let (duel, info) = (self.connection.round.confirmed.clone(), self.current.view.info);
            let replay = self
                .connection
                .round
                .replay
                .clone()
                .filter(|_| duel.is_over() && early_end.is_none());
            let result = ResultScreen::new(duel, info, DuelKind::Normal(info), replay);
            self.current.result = Some((result, age));
            // As for any new screen. It may come after half a minute with nothing to touch.
            world.undisturbed = Ticks::ZERO;
            world.particles.clear();
        }
        if let Some((result, _)) = &mut self.current.result
            && (result.early_end, result.status) != (early_end, status)
        {
            (result.early_end, result.status, world.undisturbed) = (early_end, status, Ticks::ZERO);
        }
    }

    fn leave(&mut self, world: &mut World) -> Transition {
        self.connection.close();
        self.save_result(world);
        Transition::go(AppRoute::Title)
    }
}

/// This end's and the other's, rounded up as a countdown shows them.
fn seconds_left(connection: &Connection) -> [u32; 2] {
    connection.time_left().map(|left| left.as_secs_f32().ceil() as u32)
}

/// Counts down to whatever will end the match first, if nobody does anything.
fn pause_text(connection: &Connection) -> Message {
    let [own, wait] = seconds_left(connection);
    let (key, seconds) = if connection.is_cut_off() {
        ("online-cut-off", own.min(wait))
    } else if connection.is_rival_paused() && wait < own {
        ("online-both-paused", wait)
    } else if connection.has_begun() {
        ("online-paused", own)
    } else {
        ("online-not-begun", own)
    };
    Message::new(key).count(seconds)
}

actions! {
    pub(super) enum OnlineAction {
        Pause = "pause",
        Forfeit = "forfeit",
        Rematch = "rematch",
        BestShot = "best-shot",
        Home = "home",
    }
}

impl Ui for OnlineScreen {
    type Action = OnlineAction;

    fn widgets(&self, world: &World) -> Widgets<OnlineAction> {
        let Some((result, _)) = &self.current.result else {
            return self.current.view.widgets(OnlineAction::Pause, world);
        };
        let (onward, exits) = result.places(&world.viewport);
        let home = |area, look: fn(Art) -> Look| {
            Widget::new(OnlineAction::Home, area, look(Art::HOME_ICON))
        };
        let rematch = Widget::new(OnlineAction::Rematch, onward, Look::Primary(Art::RESTART_ICON));
        let mut widgets = match self.may_rematch() {
            true => Widgets::from_iter([rematch, home(exits, Look::Secondary)]),
            false => Widgets::from_iter([home(onward, Look::Primary)]),
        };
        widgets.extend(result.best_shot_widget(OnlineAction::BestShot, &world.viewport));
        widgets
    }

    fn press(&mut self, action: OnlineAction, world: &mut World) -> Transition {
        match action {
            OnlineAction::Forfeit => self.connection.forfeit(),
            OnlineAction::Rematch => self.connection.wants_rematch = true,
            OnlineAction::BestShot => {
                let result = self.current.result.as_ref();
                return result.map_or(Transition::Stay, |(result, _)| result.watch_best_shot());
            }
            OnlineAction::Pause | OnlineAction::Home => return self.back(world),
        }
        Transition::Stay
    }
}

impl Screen for OnlineScreen {
    fn name(&self) -> &'static str {
        if self.current.result.is_some() { "online-result" } else { "online" }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let RoundState { view, controls, result, .. } = &self.current;
        if let Some((result, opened)) = result {
            return result.draw(canvas, world, Moment { age: moment.age - *opened, ..moment });
        }
        let (connection, layout) = (&self.connection, view.layout(world));
        // A countdown that has yet to start would stand at 3 under a card.
        let is_held = connection.is_waiting() || connection.countdown() == countdown::LENGTH;
        let overlay = Overlay {
            aiming: (!view.duel.is_over())
                .then(|| controls.aiming(view.duel.balance().ballistics())),
            // A stall holds the picture as a countdown does.
            countdown: if is_held { countdown::LENGTH } else { connection.countdown() },
            is_held,
            ..Overlay::default()
        };
        view.draw(canvas, world, moment, overlay);
        signal::draw_ping(canvas, &layout, connection.round.ping());
        if connection.is_waiting() {
            let key = if connection.is_rival_paused() { "rival-paused" } else { "rival-awaited" };
            signal::draw_waiting(canvas, world, &layout, key, Some(seconds_left(connection)[1]));
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        match (&self.current.result, self.connection.ending()) {
            (Some(_), _) => self.leave(world),
            (None, Some(_)) => Transition::Stay,
            (None, None) => {
                let standing = self.current.view.standing(&world.words);
                Prompt::ask_live(self, "pause", Rc::clone(&self.pause_text), standing, PAUSE)
            }
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.run(false, age, world);
        if let Some((result, opened)) = &mut self.current.result {
            _ = result.tick(age - *opened, world);
        }
        Transition::Stay
    }

    fn runs_when_covered(&self) -> bool {
        !self.connection.has_parted()
    }

    fn tick_covered(&mut self, age: Ticks, world: &mut World) -> bool {
        // The end of a match closes its pause card, and a rematch closes the best shot.
        let was_playing = self.connection.ending().is_none();
        self.run(was_playing, age, world);
        was_playing != self.connection.ending().is_none()
    }

    fn must_be_seen(&self, _world: &World) -> bool {
        self.current.result.is_some()
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        self.current.controls.input(input, &self.current.view.layout(world).stand());
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.current
            .result
            .as_ref()
            .map_or_else(|| self.current.view.music(), |(result, _)| result.music())
    }

    fn plays_by_keys(&self) -> bool {
        self.current.result.is_none()
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        let Some((result, opened)) = &self.current.result else { return false };
        self.connection.has_parted() && result.is_still(age - *opened, world)
    }

    fn keeps_awake(&self) -> bool {
        self.current.result.is_none()
    }

    fn let_go(&mut self) {
        self.current.controls.let_go();
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.current.view.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        let early_end = self.early_end().map(|(_, reason)| reason);
        let online = LinkReport {
            is_host: self.connection.is_host(),
            round: self.connection.number,
            is_waiting: self.connection.is_waiting(),
            is_counted: self.connection.is_counted(),
            seconds_left: seconds_left(&self.connection),
            countdown: self.connection.countdown(),
            breakup: early_end.or(self.connection.has_parted().then_some("rival-left")),
            confirmed: self.connection.as_hosted().report(),
        };
        GameReport::of(&Report { shown: self.current.view.duel.report(), online })
    }
}
