//! A match as one end sees it: the part that both players' inputs have settled, and a guess at the rest.
//!
//! A player has the first seat here, whichever they have at the referee. It is the same match, mirrored.

use rules::duel::{self, Event, EventKind, Events, Input, Seat, State};
use rules::play::{Duel, EventFilter, Level, Replay};

use crate::{PackedInput, Rulebook, Start, WINDOW};

/// A spectator that has run out of inputs waits for this many, so that one late message is one pause.
const CUSHION: usize = 12;

pub struct Timeline {
    /// Stepped only by inputs that the referee has too.
    pub confirmed: Duel,
    /// `None` for a match that is too long to record.
    pub replay: Option<Replay>,
    pub(super) inputs: [Vec<PackedInput>; 2],
    is_mirrored: bool,
    predicted: State,
    /// The ticks that `predicted` has been given.
    played: usize,
    is_mispredicted: bool,
    is_refilling: bool,
    events: Events,
    news: EventFilter,
}

impl Timeline {
    /// At the end of the inputs that `start` brings, with nothing to tell of those.
    pub(super) fn new(start: &Start, book: &Rulebook) -> Self {
        let (duel, mut inputs) = (book.start(start.options, start.seed), start.inputs.clone());
        let is_mirrored = start.seat == Some(Seat::Second);
        let mut confirmed = if is_mirrored { duel.swapped() } else { duel };
        inputs.rotate_left(is_mirrored.into());
        let mut replay = Replay::starting(&confirmed, Level::default(), book.arena(start.options));
        replay.is_person = true;
        confirmed.make_room();
        let mut timeline = Self {
            predicted: confirmed.state().clone(),
            played: if start.seat.is_some() { inputs[0].len() } else { known(&inputs) },
            confirmed,
            replay: Some(replay),
            inputs,
            is_mirrored,
            is_mispredicted: true,
            is_refilling: true,
            events: Events::default(),
            news: EventFilter::default(),
        };
        timeline.confirm();
        timeline.settle();
        timeline.forget_news();
        timeline
    }

    /// Turns a seat at the referee into one here, or back.
    pub fn mirror(&self, seat: Seat) -> Seat {
        if self.is_mirrored { seat.rival() } else { seat }
    }

    /// The confirmed match with the referee's seats.
    pub fn as_refereed(&self) -> Duel {
        if self.is_mirrored { self.confirmed.swapped() } else { self.confirmed.clone() }
    }

    /// What to draw: the prediction, but never an ending that may yet be undone.
    pub fn shown(&self) -> State {
        let confirmed = self.confirmed.state();
        let state = if self.confirmed.is_over() { confirmed } else { &self.predicted };
        let mut state = state.clone();
        state.outcome = confirmed.outcome;
        state
    }

    /// Of the latest tick. However often a tick is played, each of its events is here once.
    pub fn news(&self) -> &[Event] {
        &self.news.fresh
    }

    /// How many inputs it has of each side.
    pub fn counts(&self) -> [usize; 2] {
        self.inputs.each_ref().map(Vec::len)
    }

    pub(super) fn forget_news(&mut self) {
        self.news.fresh.clear();
    }

    /// False if they do not follow on from the last. `seat` is the referee's.
    #[must_use]
    pub(super) fn hear(&mut self, seat: Seat, from: usize, inputs: &[PackedInput]) -> bool {
        let seat = self.mirror(seat);
        if from != self.inputs[seat].len() {
            return false;
        }
        let guess = self.input(seat, from);
        let mut already_played = inputs.iter().take(self.played.saturating_sub(from));
        self.is_mispredicted |= already_played.any(|&input| Input::from(input) != guess);
        self.inputs[seat].extend(inputs);
        true
    }

    /// False if the rival's inputs are too far behind.
    pub(super) fn play(&mut self, choose: impl FnOnce(&State) -> Input) -> bool {
        let may_play = self.played < self.inputs[Seat::Second].len() + WINDOW;
        if may_play {
            self.inputs[Seat::First].push(choose(&self.predicted).into());
            self.advance();
        }
        may_play
    }

    /// A spectator's tick, which never guesses. False if it had to wait.
    pub(super) fn watch(&mut self, is_complete: bool) -> bool {
        let ready = known(&self.inputs) - self.played;
        self.is_refilling = ready == 0 || self.is_refilling && ready < CUSHION && !is_complete;
        if !self.is_refilling {
            (0..=ready / (4 * CUSHION)).for_each(|_| self.advance());
        }
        !self.is_refilling
    }

    /// Plays again whatever was guessed wrong.
    pub(super) fn settle(&mut self) {
        if std::mem::take(&mut self.is_mispredicted) {
            self.predicted.clone_from(self.confirmed.state());
            self.news.retract_after(self.predicted.tick);
            (self.predicted.tick.0 as usize..self.played).for_each(|tick| self.step(tick));
        }
        self.confirm();
    }

    fn advance(&mut self) {
        self.step(self.played);
        self.played += 1;
        self.confirm();
    }

    fn step(&mut self, tick: usize) {
        let inputs = Seat::BOTH.map(|seat| self.input(seat, tick));
        duel::step(&mut self.predicted, self.confirmed.balance(), inputs, &mut self.events);
        self.news.hear(self.events.as_slice(), self.predicted.tick);
    }

    /// The guess at one that has not come repeats the aim, and never a shot or a swap.
    fn input(&self, seat: Seat, tick: usize) -> Input {
        let inputs = &self.inputs[seat];
        let guess =
            || inputs.last().map_or_else(Input::default, |&it| Input::aiming(Input::from(it).aim));
        inputs.get(tick).map_or_else(guess, |&input| input.into())
    }

    fn confirm(&mut self) {
        for tick in self.confirmed.state().tick.0 as usize..known(&self.inputs).min(self.played) {
            if self.confirmed.is_over() {
                return;
            }
            let inputs = self.confirmed.step(Seat::BOTH.map(|seat| Some(self.input(seat, tick))));
            self.replay.take_if(|replay| !replay.record(inputs, &self.confirmed));
            let events = self.confirmed.events().iter();
            self.news.fresh.extend(events.filter(|it| matches!(it.kind, EventKind::MatchOver(_))));
        }
    }
}

fn known([first, second]: &[Vec<PackedInput>; 2]) -> usize {
    first.len().min(second.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::play::Bot;

    use super::*;
    use crate::tests::{rulebook, seeded};
    use crate::{MatchId, RoomCode};

    proptest! {
        #![proptest_config(seeded(6))]

        /// Each delay is how many of the rival's inputs are still on their way.
        #[test]
        fn whatever_the_delays_both_ends_play_one_match_and_hear_each_shot_once(
            seed: u64,
            delays in prop::collection::vec(0..WINDOW - 1, 7..40),
        ) {
            let book = rulebook();
            let start = |seat| Start {
                id: MatchId { room: RoomCode::from_random(0), nonce: 0 },
                round: 0,
                seat: Some(seat),
                seed,
                options: book.usual_options(),
                is_rated: false,
                players: Default::default(),
                inputs: Default::default(),
            };
            let mut ends = Seat::BOTH.map(|seat| Timeline::new(&start(seat), &book));
            let mut bots = [0, 1].map(|side| Bot::new(Level::MEDIUM, seed ^ side));
            let (mut delays, mut own_shots_heard) = (delays.into_iter().cycle(), 0);
            let is_own_shot = |it: &&Event| it.side == Some(Seat::First) && matches!(it.kind, EventKind::ShotFired { .. });
            while ends.iter().any(|it| !it.confirmed.is_over()) {
                for seat in Seat::BOTH {
                    let (from, sent) = (ends[seat].counts()[1], &ends[seat.rival()].inputs[0]);
                    let arrived = sent[from..sent.len().saturating_sub(delays.next().unwrap()).max(from)].to_vec();
                    prop_assert!(ends[seat].hear(seat.rival(), from, &arrived));
                    ends[seat].forget_news();
                    ends[seat].settle();
                    ends[seat].play(|state| bots[seat].act(state, Seat::First, &book.balance));
                }
                own_shots_heard += ends[0].news().iter().filter(is_own_shot).count();
            }
            let (mut referee, mut shots) = (book.start(book.usual_options(), seed), 0);
            for tick in (0..).take_while(|&tick| tick < ends[0].confirmed.state().tick.0 as usize) {
                referee.step(ends.each_ref().map(|it| Some(it.inputs[0][tick].into())));
                shots += referee.events().iter().filter(is_own_shot).count();
            }
            for end in &ends {
                prop_assert_eq!(end.as_refereed().state().clone(), referee.state().clone());
            }
            // A shot that a rollback undid has been heard too.
            prop_assert!(shots > 20 && (shots..shots + 3).contains(&own_shots_heard));
        }
    }
}
