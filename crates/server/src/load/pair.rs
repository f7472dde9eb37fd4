//! Two bots that meet in a room and play one match.

use std::collections::VecDeque;
use std::time::Instant;

use online::client::{Caller, NATIVE, Table};
use online::{Act, Ending, Entry, Rulebook};
use rules::duel::Seat;
use rules::play::{Bot, Level};

use super::tally::Tally;
use crate::random;

/// Until then, the other matches are still starting.
const WARM_UP_TICKS: usize = 600;

pub struct Pair<'a> {
    callers: &'a [Caller; 2],
    book: &'a Rulebook,
    level: Level,
    /// The host, and once it has a room, the guest.
    players: Vec<(Table, Bot)>,
    /// If it is timed: for each of the host's messages that is on its way, its last tick and when it went.
    in_flight: Option<VecDeque<(usize, Instant)>>,
}

impl<'a> Pair<'a> {
    pub fn new(callers: &'a [Caller; 2], book: &'a Rulebook, level: Level, is_timed: bool) -> Self {
        let in_flight = is_timed.then(VecDeque::new);
        let mut pair = Self { callers, book, level, players: Vec::new(), in_flight };
        pair.seat(Entry::Create(book.usual_options()));
        pair
    }

    fn seat(&mut self, entry: Entry) {
        let mut caller = self.callers[self.players.len()].clone();
        caller.secret = (NATIVE.new_secret)().unwrap_or(caller.secret);
        self.players.push((
            Table::new(caller, self.book.clone(), entry),
            Bot::new(self.level, random::bits()),
        ));
    }

    /// False once it is over, and has been counted.
    pub fn run(&mut self, ticks: u32, start: Instant, tally: &mut Tally) -> bool {
        let sent = |players: &[(Table, Bot)]| players[0].0.game.as_ref().map_or(0, |it| it.sent);
        let (sent_before, mut sent_at) = (sent(&self.players), None);
        for (table, bot) in &mut self.players {
            for _ in 0..ticks {
                table.tick(false, |state| bot.act(state, Seat::First, &self.book.balance));
            }
            let now = *sent_at.get_or_insert_with(Instant::now) - start;
            table.send_inputs();
            table.poll(now);
        }
        if let [(Table { ticket: Some(ticket), .. }, _)] = self.players[..] {
            self.seat(Entry::Join(ticket.id.room));
        }
        let sent = sent(&self.players);
        if let (Some(in_flight), Some((Table { game: Some(guest), .. }, _))) =
            (&mut self.in_flight, self.players.get(1))
        {
            in_flight.extend(
                sent_at.filter(|_| sent > sent_before.max(WARM_UP_TICKS)).map(|at| (sent, at)),
            );
            let heard = guest.timeline.counts()[Seat::Second];
            while let Some((_, at)) = in_flight.pop_front_if(|(tick, _)| *tick <= heard) {
                tally.delays.push(at.elapsed());
            }
        }
        !self.count(tally)
    }

    fn count(&mut self, tally: &mut Tally) -> bool {
        let tables = || self.players.iter().map(|(table, _)| table);
        if let Some(problem) = tables().filter(|it| it.verdict.is_none()).find_map(Table::problem) {
            tally.failures.push(problem.to_string());
            return true;
        }
        if tables().any(|it| it.verdict.is_none()) {
            return false;
        }
        let mut is_agreed = true;
        for (table, _) in &mut self.players {
            table.tick(false, |_| Default::default());
            let (Some(verdict), Some(game)) = (table.verdict, &table.game) else { continue };
            if verdict.ending != Ending::Played {
                tally.failures.push(format!("a match ended by {:?}", verdict.ending));
                return true;
            }
            let state = game.timeline.as_refereed().state().clone();
            is_agreed &= verdict.checksum == Some(state.checksum().0)
                && state.outcome.is_some_and(|it| it.winner == verdict.winner);
            let left = game.standing.seconds_left.into_iter().min();
            tally.least_seconds_left = tally.least_seconds_left.into_iter().chain(left).min();
        }
        *if is_agreed { &mut tally.agreed } else { &mut tally.desynced } += 1;
        true
    }

    pub fn leave(&mut self) {
        self.players.iter_mut().for_each(|(table, _)| table.act(Act::Leave));
    }
}
