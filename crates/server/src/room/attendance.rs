//! Who is holding a match up, and what that costs them.

use std::time::Duration;

use common::Ticks;
use online::{ALLOWANCE, COUNTDOWN, Ending, Presence, WINDOW};
use rules::duel::Seat;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND as u64);
const RESUMING: Duration = Duration::from_millis((COUNTDOWN.0 * 1000 / Ticks::PER_SECOND) as u64);
/// A player who owes inputs and sends none for this long is gone. One who sends them too slowly
/// may fall this far behind for nothing.
const SLACK: Duration = Duration::from_millis(1500);
/// No honest pair is this far apart for long.
const FAR_BEHIND: usize = WINDOW / 2;
/// A broken network takes up to 10 s longer to show for one player than for the other.
const AT_ONCE: Duration = Duration::from_secs(12);
const LONGEST_OUTAGE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Default)]
struct Player {
    presence: Presence,
    spent: Duration,
    gone_for: Duration,
    silence: Duration,
    lag: Duration,
}

pub struct Attendance {
    players: [Player; 2],
    /// How much longer the first tick may take.
    patience: Duration,
    /// What is left of the clients' countdown.
    grace: Duration,
    outage: Duration,
}

/// How many inputs each player has sent.
type Counts = [usize; 2];

fn has_begun(counts: Counts) -> bool {
    !counts.contains(&0)
}

fn is_far_behind(seat: Seat, counts: Counts) -> bool {
    counts[seat] + FAR_BEHIND <= counts[seat.rival()]
}

impl Attendance {
    pub fn new(patience: Duration) -> Self {
        Self { players: Default::default(), patience, grace: RESUMING, outage: Duration::ZERO }
    }

    pub fn presence(&self) -> [Presence; 2] {
        self.players.map(|it| it.presence)
    }

    /// Until each one's absence would end the match.
    pub fn time_left(&self, counts: Counts) -> [Duration; 2] {
        self.players.map(|player| match has_begun(counts) {
            false => self.patience,
            true if self.is_outage() => LONGEST_OUTAGE.saturating_sub(self.outage),
            true => ALLOWANCE.saturating_sub(player.spent),
        })
    }

    /// The countdown after an absence is charged too, or else short ones could hold a match up for ever.
    pub fn mark(&mut self, seat: Seat, presence: Presence, counts: Counts) {
        let was_in_play = has_begun(counts) && self.presence() == [Presence::Here; 2];
        let player = &mut self.players[seat];
        if was_in_play && matches!(presence, Presence::Paused | Presence::Gone) {
            player.spent += RESUMING;
        }
        if std::mem::replace(&mut player.presence, presence) != presence {
            (player.gone_for, self.grace) = (Duration::ZERO, RESUMING);
            self.players.iter_mut().for_each(|it| it.silence = Duration::ZERO);
        }
    }

    /// `counts` are from before these inputs.
    pub fn hear(&mut self, seat: Seat, inputs: usize, counts: Counts) {
        let player = &mut self.players[seat];
        player.silence = Duration::ZERO;
        if is_far_behind(seat, counts) {
            player.lag = player.lag.saturating_sub(TICK * inputs as u32);
        }
    }

    /// Gives the ending, and who has lost by it, if the time has run out on anything. `is_reachable`
    /// is whether a player who tried to come back could.
    pub fn pass(
        &mut self,
        time: Duration,
        counts: Counts,
        is_reachable: bool,
    ) -> Option<(Ending, Option<Seat>)> {
        if !has_begun(counts) {
            self.patience = self.patience.saturating_sub(time);
            self.grace = self.grace.saturating_sub(time);
            return self.patience.is_zero().then_some((Ending::NeverBegan, None));
        }
        let gone = self.players.iter_mut().filter(|it| it.presence == Presence::Gone);
        gone.for_each(|player| player.gone_for += time);
        if self.is_outage() || !is_reachable && self.presence().contains(&Presence::Gone) {
            self.outage += time;
            return (self.outage >= LONGEST_OUTAGE).then_some((Ending::Outage, None));
        }
        if self.presence() != [Presence::Here; 2] {
            // One who is waiting for a rival who has gone may pause or leave meanwhile, for nothing.
            let longest = self.players[0].gone_for.max(self.players[1].gone_for);
            let is_to_blame =
                |it: &&mut Player| it.presence != Presence::Here && it.gone_for == longest;
            self.players.iter_mut().filter(is_to_blame).for_each(|player| player.spent += time);
        } else if !self.grace.is_zero() {
            self.grace = self.grace.saturating_sub(time);
        } else {
            Seat::BOTH.into_iter().for_each(|seat| self.watch(seat, time, counts));
        }
        match self.players.map(|it| it.spent >= ALLOWANCE) {
            [false, false] => None,
            [true, true] => Some((Ending::Outage, None)),
            [is_first, _] => {
                Some((Ending::Absence, Some(if is_first { Seat::First } else { Seat::Second })))
            }
        }
    }

    /// When both players are lost at once, the fault is more likely to be here than with each of them.
    fn is_outage(&self) -> bool {
        let apart = self.players[0].gone_for.abs_diff(self.players[1].gone_for);
        self.presence() == [Presence::Gone; 2] && apart < AT_ONCE
            || self.presence().contains(&Presence::Unreachable)
    }

    /// One who is ahead may be waiting for the other, so only the other can be blamed.
    fn watch(&mut self, seat: Seat, time: Duration, counts: Counts) {
        let player = &mut self.players[seat];
        if counts[seat] <= counts[seat.rival()] {
            player.silence += time;
        }
        if is_far_behind(seat, counts) {
            player.lag += time;
            player.spent += player.lag.saturating_sub(SLACK);
            player.lag = player.lag.min(SLACK);
        }
        if player.silence >= SLACK {
            (player.spent, player.lag) = (player.spent + SLACK, Duration::ZERO);
            self.mark(seat, Presence::Gone, counts);
        }
    }
}
