//! A visit to a room, from the wait for a rival to the last rematch. It finds its way back if the
//! connection drops.

use std::mem;
use std::time::Duration;

use common::Ticks;
use rules::duel::{Input, Seat, State};

use super::pacing::Pacing;
use super::session::Session;
use super::{Caller, Problem, Timeline};
use crate::{
    ALLOWANCE, Act, COUNTDOWN, Emote, Entry, Presence, Refusal, Reply, Request, Rulebook, Standing,
    Start, Ticket, Verdict,
};

/// Inputs go in batches of this many, which is 20 messages a second. A shot or a swap goes at once.
const BATCH: usize = 3;
/// Long enough to learn the verdict on an absence.
const PATIENCE: Duration = ALLOWANCE.saturating_add(Duration::from_secs(15));

pub struct Table {
    session: Session,
    book: Rulebook,
    pub entry: Entry,
    /// `None` in the queue, and for a spectator.
    pub ticket: Option<Ticket>,
    pub game: Option<Game>,
    /// It may come with no game, to one who returns after the room has closed.
    pub verdict: Option<Verdict>,
    /// The latest, and who sent it by the referee's seats.
    pub emote: Option<(Seat, Emote)>,
    /// Until the verdict comes, it is said again on each new connection.
    pub has_forfeited: bool,
}

pub struct Game {
    pub start: Start,
    pub timeline: Timeline,
    /// By the referee's seats.
    pub standing: Standing,
    /// Until play starts or goes on.
    pub countdown: Ticks,
    /// Ticks in a row in which the rival's inputs were too far behind.
    pub stalled: Ticks,
    /// Since the referee said that it was over.
    pub decided_for: Ticks,
    /// How many of its own inputs have gone.
    pub sent: usize,
    /// What it has told the referee of its pause since the last standing.
    told: Option<bool>,
    pacing: Pacing,
}

impl Table {
    pub fn new(caller: Caller, book: Rulebook, entry: Entry) -> Self {
        let ticket = if let Entry::Return(ticket) = entry { Some(ticket) } else { None };
        let session = Session::new(caller);
        Self {
            session,
            book,
            entry,
            ticket,
            game: None,
            verdict: None,
            emote: None,
            has_forfeited: false,
        }
    }

    /// Whether the room is hearing it.
    pub fn is_connected(&self) -> bool {
        self.session.is_up
    }

    /// Why it has stopped calling.
    pub fn problem(&self) -> Option<&Problem> {
        self.session.problem.as_ref()
    }

    pub fn try_again(&mut self) {
        self.session.start_over();
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.session.round_trip
    }

    /// Since it was made, while the app was running.
    pub fn age(&self) -> Duration {
        self.session.clock
    }

    pub fn act(&mut self, act: Act) {
        self.has_forfeited |= act == Act::Forfeit;
        self.session.send(&Request::Act(act));
    }

    /// Reads what has come. `now` counts from any fixed instant.
    pub fn poll(&mut self, now: Duration) {
        let entry = match (self.ticket, self.entry) {
            (Some(ticket), _) => Entry::Return(ticket),
            (None, Entry::Quick { .. }) => {
                Entry::Quick { seconds_waited: self.age().as_secs() as u16 }
            }
            (None, entry) => entry,
        };
        self.session.tend(now, || Request::Enter(entry));
        while let Some(reply) = self.session.next_reply() {
            self.hear(reply);
        }
        // The rival that the queue found has gone.
        if let (Entry::Quick { .. }, Some(Problem::Refused(Refusal::NoRoom | Refusal::Taken))) =
            (entry, self.problem())
        {
            self.try_again();
        }
    }

    /// One tick. `choose` is given the predicted state, unless the match must wait.
    pub fn tick(&mut self, is_paused: bool, choose: impl FnOnce(&State) -> Input) {
        let is_connected = self.is_connected();
        let Some(game) = &mut self.game else { return };
        game.timeline.forget_news();
        game.timeline.settle();
        game.decided_for += Ticks(game.standing.is_decided.into());
        let Some(seat) = game.start.seat else {
            let has_moved = game.timeline.watch(game.standing.is_decided);
            return game.note_stall(!has_moved);
        };
        if game.standing.is_decided || self.verdict.is_some() || game.timeline.confirmed.is_over() {
            game.countdown = Ticks::ZERO;
            return self.flush(1);
        }
        if !is_paused && is_connected && !game.standing.is_held() {
            return game.play(choose);
        }
        let wanted = if is_paused { Presence::Paused } else { Presence::Here };
        if game.told.map_or(game.standing.presence[seat] != wanted, |told| told != is_paused) {
            game.told = Some(is_paused);
            self.flush(1);
            self.act(Act::Pause(is_paused));
        }
    }

    /// Comes after one tick, or several.
    pub fn send_inputs(&mut self) {
        self.flush(BATCH);
    }

    /// Sends its inputs if there are this many, or if one of them does more than aim.
    fn flush(&mut self, least: usize) {
        let Some(game) = self.game.as_mut().filter(|it| it.start.seat.is_some()) else { return };
        let unsent = &game.timeline.inputs[Seat::First][game.sent..];
        let is_urgent = unsent.iter().map(|&it| Input::from(it)).any(|it| it.fire || it.swap);
        if unsent.len() >= if is_urgent || !game.stalled.is_zero() { 1 } else { least } {
            let (round, from, inputs) = (game.start.round, game.sent as u32, unsent.to_vec());
            game.sent += inputs.len();
            // On a new socket they would be out of step. The referee says where to go on from.
            if self.session.is_up {
                self.act(Act::Inputs { round, from, inputs });
            }
        }
    }

    fn hear(&mut self, reply: Reply) {
        match (reply, &mut self.game) {
            (Reply::Paired(room), _) => self.session.send(&Request::Enter(Entry::Join(room))),
            (Reply::Waiting(ticket), _) => {
                (self.ticket, self.session.patience) = (Some(ticket), PATIENCE);
            }
            (Reply::Begun(start), _) => self.begin(*start),
            (Reply::Inputs { seat, from, inputs, lead }, Some(game)) => {
                game.pacing.hear(lead);
                let is_others = game.start.seat != Some(seat);
                if !is_others || !game.timeline.hear(seat, from as usize, &inputs) {
                    self.session.drop_socket(Problem::Refused(Refusal::OutOfStep));
                }
            }
            (Reply::Standing(standing), Some(game)) => {
                let was_held = mem::replace(&mut game.standing, standing).is_held();
                if (was_held || standing.is_held()) && game.start.seat.is_some() {
                    game.countdown = COUNTDOWN;
                }
                game.told = None;
            }
            // After it, nothing is at stake, and a lost connection is only the end of the visit.
            (Reply::Over(verdict), _) => {
                (self.verdict, self.session.patience) = (Some(verdict), Duration::ZERO);
            }
            (Reply::Emote(seat, emote), _) => self.emote = Some((seat, emote)),
            _ => {}
        }
    }

    fn begin(&mut self, mut start: Start) {
        let timeline = Timeline::new(&start, &self.book);
        start.inputs = Default::default();
        let is_same_match = self.ticket.is_some_and(|it| it.id == start.id);
        if mem::take(&mut self.has_forfeited) && is_same_match {
            self.act(Act::Forfeit);
        }
        self.ticket = start.seat.map(|seat| Ticket { id: start.id, seat });
        (self.verdict, self.emote, self.session.patience) = (None, None, PATIENCE);
        self.game = Some(Game {
            sent: timeline.counts()[Seat::First],
            countdown: if start.seat.is_some() { COUNTDOWN } else { Ticks::ZERO },
            start,
            timeline,
            standing: Standing::default(),
            stalled: Ticks::ZERO,
            decided_for: Ticks::ZERO,
            told: None,
            pacing: Pacing::default(),
        });
    }
}

impl Game {
    fn play(&mut self, choose: impl FnOnce(&State) -> Input) {
        if !self.countdown.is_zero() {
            self.countdown.count_down();
            self.note_stall(false);
        } else if !self.pacing.sits_out() {
            let has_played = self.timeline.play(choose);
            self.note_stall(!has_played);
        }
    }

    fn note_stall(&mut self, is_stalled: bool) {
        self.stalled = if is_stalled { self.stalled + Ticks::ONE } else { Ticks::ZERO };
    }
}
