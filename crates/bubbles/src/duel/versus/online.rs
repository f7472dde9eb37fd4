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
use rules::duel::{Balance, Seat};
use rules::play::StateReport;
use serde::Serialize;

use super::signal;
use crate::duel::screen::CURTAIN;
use crate::duel::{Matchup, Overlay, PLAYER, ResultScreen, Show, haptics, help, orders};
use crate::online::{Ending, Meeting};
use crate::progress::Billing;
use crate::results;
use crate::results::Finished;
use crate::shooter::Controls;

const PAUSE: &[Answer<OnlineAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Open("how-to-play", Art::HELP_ICON, help::open),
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
    meeting: Meeting,
    bout: Bout,
    /// What the pause card says.
    pause_text: Rc<Cell<Message>>,
}

/// What starts afresh with each rematch.
struct Bout {
    number: u32,
    show: Show,
    controls: Controls,
    curtain: Curtain,
    is_saved: bool,
    /// With the screen's age when it opened.
    result: Option<(ResultScreen, Ticks)>,
}

impl Bout {
    fn new(meeting: &Meeting) -> Self {
        let show =
            Show::new(meeting.round.confirmed.clone(), Billing::between_people(meeting.arena()));
        Self {
            number: meeting.number,
            show,
            controls: Controls::default(),
            curtain: Curtain::default(),
            is_saved: false,
            result: None,
        }
    }
}

impl OnlineScreen {
    pub fn open(link: Link, world: &World) -> Transition {
        match Meeting::new(link, *world.get::<Balance>(), world.now) {
            Ok(meeting) => {
                let pause_text = Rc::new(Cell::new(pause_text(&meeting)));
                Transition::Open(Box::new(Self { bout: Bout::new(&meeting), meeting, pause_text }))
            }
            Err(error) => {
                tracing::error!("the match could not start: {error}");
                Transition::Pop
            }
        }
    }

    /// If the match did not end in play at both ends: who won, and the key of why.
    fn upset(&self) -> Option<(Option<Seat>, &'static str)> {
        Some(match self.meeting.ending()? {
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
        self.meeting.is_counted() && self.upset().is_none() && !self.meeting.has_parted()
    }

    /// The key of what the result says in the place of Death's remark.
    fn status(&self) -> Option<&'static str> {
        let meeting = &self.meeting;
        match meeting.ending()? {
            Ending::Void(_) if !meeting.is_decided() => Some("rival-may-return"),
            _ if !meeting.is_decided() => Some("not-yet-counted"),
            Ending::Void(_) => Some("not-counted"),
            Ending::Forfeit { by: PLAYER } if meeting.time_left()[0].is_zero() => {
                Some("out-of-pauses")
            }
            Ending::Forfeit { .. } => None,
            Ending::Played if meeting.has_parted() => Some("rival-left"),
            Ending::Played if meeting.wants_rematch => Some("rematch-asked"),
            Ending::Played => meeting.is_rematch_offered().then_some("rematch-offered"),
        }
    }

    fn run(&mut self, is_paused: bool, age: Ticks, world: &mut World) {
        let (Bout { show, controls, .. }, meeting) = (&mut self.bout, &mut self.meeting);
        let counted_from = meeting.countdown();
        if is_paused {
            meeting.pause(world.now);
        } else {
            meeting.play(world.now, |state| orders::take(controls, state, show.duel.balance()));
        }
        if meeting.countdown() + Ticks::ONE == counted_from {
            countdown::sound(counted_from, world);
        }
        if !meeting.countdown().is_zero() || meeting.is_waiting() {
            controls.wait(show.duel.balance().ballistics());
        }
        show.follow(&meeting.round.shown(), meeting.round.news(), age, world);
        haptics::feel(meeting.round.news(), world);
        self.pause_text.set(pause_text(meeting));
        if meeting.number != self.bout.number {
            self.bout = Bout::new(&self.meeting);
            world.particles.clear();
        } else if meeting.ending().is_some() {
            self.save_result(world);
            self.conclude(age, world);
        }
    }

    /// Once, and only what both ends have agreed on.
    fn save_result(&mut self, world: &mut World) {
        if !self.meeting.is_counted() || std::mem::replace(&mut self.bout.is_saved, true) {
            return;
        }
        let (round, billing) = (&self.meeting.round, self.bout.show.billing);
        let state = round.confirmed.state();
        let (winner, replay) = match self.upset() {
            Some((winner, _)) => {
                world.play(if winner == Some(PLAYER) { Cue::VICTORY } else { Cue::DEFEAT });
                (winner, None)
            }
            None => (state.outcome.and_then(|outcome| outcome.winner), round.replay.as_ref()),
        };
        results::record_match(&mut world.saves, Finished { billing, state, replay }, |progress| {
            progress.online.count(winner, PLAYER);
        });
    }

    fn conclude(&mut self, age: Ticks, world: &mut World) {
        let (upset, status) = (self.upset(), self.status());
        // A forfeit waits only for the other end to agree, and a void match for nothing.
        let has_no_curtain = upset.is_some_and(|it| it.0.is_none() || self.meeting.is_decided());
        if self.bout.result.is_none() && (has_no_curtain || self.bout.curtain.tick(CURTAIN, world))
        {
            let (duel, billing) = (self.meeting.round.confirmed.clone(), self.bout.show.billing);
            let result = ResultScreen::new(duel, billing, Matchup::Billed(billing), None);
            self.bout.result = Some((result, age));
            // As for any new screen. It may come after half a minute with nothing to touch.
            world.undisturbed = Ticks::ZERO;
            world.particles.clear();
        }
        if let Some((result, opened)) = &mut self.bout.result {
            if (result.upset, result.status) != (upset, status) {
                (result.upset, result.status, world.undisturbed) = (upset, status, Ticks::ZERO);
            }
            _ = result.tick(age - *opened, world);
        }
    }

    fn leave(&mut self, world: &mut World) -> Transition {
        self.meeting.close();
        self.save_result(world);
        Transition::go(AppRoute::Title)
    }
}

fn pause_text(meeting: &Meeting) -> Message {
    Message::new("online-paused").count(signal::seconds_left(meeting)[0])
}

actions! {
    pub(super) enum OnlineAction {
        Pause = "pause",
        Forfeit = "forfeit",
        Rematch = "rematch",
        Home = "home",
    }
}

impl Ui for OnlineScreen {
    type Action = OnlineAction;

    fn widgets(&self, world: &World) -> Widgets<OnlineAction> {
        let Some((result, _)) = &self.bout.result else {
            return self.bout.show.widgets(OnlineAction::Pause, world);
        };
        let (onward, exits) = result.places(&world.viewport);
        let home = |area, look: fn(Art) -> Look| {
            Widget::new(OnlineAction::Home, area, look(Art::HOME_ICON))
        };
        if !self.may_rematch() {
            return Widgets::from_iter([home(onward, Look::Primary)]);
        }
        let rematch = Widget::new(OnlineAction::Rematch, onward, Look::Primary(Art::RESTART_ICON));
        Widgets::from_iter([rematch, home(exits, Look::Secondary)])
    }

    fn press(&mut self, action: OnlineAction, world: &mut World) -> Transition {
        match action {
            OnlineAction::Forfeit => self.meeting.forfeit(),
            OnlineAction::Rematch => self.meeting.wants_rematch = true,
            OnlineAction::Pause | OnlineAction::Home => return self.back(world),
        }
        Transition::Stay
    }
}

impl Screen for OnlineScreen {
    fn name(&self) -> &'static str {
        if self.bout.result.is_some() { "online-result" } else { "online" }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let Bout { show, controls, result, .. } = &self.bout;
        if let Some((result, opened)) = result {
            return result.draw(canvas, world, Moment { age: moment.age - *opened, ..moment });
        }
        let (meeting, layout) = (&self.meeting, show.layout(world));
        // A countdown that has yet to start would stand at 3 under a card.
        let is_held = meeting.is_waiting() || meeting.countdown() == countdown::LENGTH;
        let overlay = Overlay {
            aiming: (!show.duel.is_over())
                .then(|| controls.aiming(show.duel.balance().ballistics())),
            // A stall holds the picture as a countdown does.
            countdown: if is_held { countdown::LENGTH } else { meeting.countdown() },
            is_held,
            ..Overlay::default()
        };
        show.draw(canvas, world, moment, overlay);
        signal::draw_ping(canvas, &layout, meeting);
        if meeting.is_waiting() {
            signal::draw_waiting(canvas, world, &layout, meeting);
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        match (&self.bout.result, self.meeting.ending()) {
            (Some(_), _) => self.leave(world),
            (None, Some(_)) => Transition::Stay,
            (None, None) => Prompt::ask_live(self, "pause", Rc::clone(&self.pause_text), PAUSE),
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.run(false, age, world);
        Transition::Stay
    }

    fn runs_when_covered(&self) -> bool {
        !self.meeting.has_parted()
    }

    fn tick_covered(&mut self, age: Ticks, world: &mut World) -> bool {
        let was_playing = self.meeting.ending().is_none();
        self.run(true, age, world);
        was_playing && self.meeting.ending().is_some()
    }

    fn must_be_seen(&self, _world: &World) -> bool {
        self.bout.result.is_some()
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        self.bout.controls.input(input, &self.bout.show.layout(world).stand());
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.bout
            .result
            .as_ref()
            .map_or_else(|| self.bout.show.music(), |(result, _)| result.music())
    }

    fn plays_by_keys(&self) -> bool {
        self.bout.result.is_none()
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        let Some((result, opened)) = &self.bout.result else { return false };
        self.meeting.has_parted() && result.is_still(age - *opened, world)
    }

    fn keeps_awake(&self) -> bool {
        self.bout.result.is_none()
    }

    fn let_go(&mut self) {
        self.bout.controls.let_go();
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.bout.show.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        let upset = self.upset().map(|(_, reason)| reason);
        let online = LinkReport {
            is_host: self.meeting.is_host(),
            round: self.meeting.number,
            is_waiting: self.meeting.is_waiting(),
            is_counted: self.meeting.is_counted(),
            seconds_left: signal::seconds_left(&self.meeting),
            countdown: self.meeting.countdown(),
            breakup: upset.or(self.meeting.has_parted().then_some("rival-left")),
            confirmed: self.meeting.as_hosted().report(),
        };
        GameReport::of(&Report { shown: self.bout.show.duel.report(), online })
    }
}
