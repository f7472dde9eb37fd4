//! Picks the one thing that cost the first seat most in a match.

use serde::Serialize;

use crate::duel::{Balance, Ending, Event, EventKind, Outcome, Seat, State};
use crate::play::Duel;
use crate::play::bot::could_collect;

const PLAYER: Seat = Seat::First;

/// Each with the figure from the match that it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "count", rename_all = "snake_case")]
pub enum Advice {
    NoShots,
    /// The field filled when there were no more reprieves.
    SuddenDeath,
    /// The rows that it came to, when it helped to cause a reset.
    Pressure(u32),
    /// How many there were.
    Resets(u32),
    /// Gems popped under the penalty.
    Penalty(u32),
    /// Of those that were lost, collected by the rival.
    Pearls(u32),
    /// Shots at which the next bubble would have won a gem, and the loaded one could not.
    Swap(u32),
    /// Shots at which the loaded bubble could have won a gem, and did not.
    Gems(u32),
    /// The percentage of shots that popped.
    Aim(u32),
    /// How many more shots the rival fired.
    Pace(u32),
    /// The longest, when there is nothing to find fault with.
    Streak(u32),
    /// The same for a match without streaks: the percentage of shots that popped.
    Steady(u32),
}

#[derive(Default)]
pub(super) struct Evidence {
    shots: [u32; 2],
    pops: u32,
    longest_streak: u32,
    pressure_taken: u32,
    gems_lost: u32,
    gems_blocked: u32,
    pearls_conceded: u32,
    /// Shots that passed up a fair chance of a gem: for the loaded bubble, and only for the next.
    chances: [u32; 2],
    /// Which of them the shot in flight will count as, unless it collects.
    open_chance: Option<usize>,
}

impl Evidence {
    /// Comes after each step.
    pub fn observe(&mut self, duel: &Duel) {
        let side = &duel.state().sides[PLAYER];
        for &Event { side: seat, kind, .. } in duel.events() {
            let Some(seat) = seat else { continue };
            match (kind, seat) {
                (EventKind::ShotFired { colour, .. }, PLAYER) => {
                    self.shots[seat] += 1;
                    // The next bubble has moved up into the launcher by now. With an earlier shot
                    // in flight, there is no telling what this one was meant for.
                    let colours = [colour, side.launcher.loaded];
                    if side.shots.len() == 1 {
                        self.open_chance = could_collect(side, colours, duel.balance());
                    }
                }
                (EventKind::ShotFired { .. }, _) => self.shots[seat] += 1,
                (EventKind::ShotLanded { popped: 1.., .. }, PLAYER) => self.pops += 1,
                (EventKind::Scored { streak, .. }, PLAYER) => {
                    self.longest_streak = self.longest_streak.max(streak.into());
                }
                (EventKind::PressureArrived { count, .. }, PLAYER) => {
                    self.pressure_taken += u32::from(count);
                }
                (EventKind::GemsLost { count }, PLAYER) => self.gems_lost += u32::from(count),
                (EventKind::GemsBlocked { count, .. }, PLAYER) => {
                    self.gems_blocked += u32::from(count)
                }
                (EventKind::GemsCollected { .. }, PLAYER) => self.open_chance = None,
                (EventKind::GemsCollected { neutral, won_back, .. }, _) => {
                    self.pearls_conceded += u32::from(neutral - won_back);
                }
                _ => {}
            }
        }
        if let Some(chance) = self.open_chance.take_if(|_| side.shots.is_empty()) {
            self.chances[chance] += 1;
        }
    }

    pub fn advice(&self, end: &State, balance: &Balance) -> Advice {
        let [own_shots, rivals_shots] = self.shots;
        if own_shots == 0 {
            return Advice::NoShots;
        }
        let lost_by_filling = Outcome { winner: Some(PLAYER.rival()), ending: Ending::FullField };
        let percent_popped = 100 * self.pops / own_shots;
        let resets = end.sides[PLAYER].resets;
        let rows =
            balance.pressure.map_or(0, |config| self.pressure_taken / u32::from(config.per_row));
        // Pressure is blamed if it brought half of the rows that the resets took away.
        let was_pressed = rows > 1 && 2 * rows >= resets * u32::from(balance.reset.rows_cleared);
        let overflow = if was_pressed { Advice::Pressure(rows) } else { Advice::Resets(resets) };
        let has_won = end.outcome.is_some_and(|outcome| outcome.winner == Some(PLAYER));
        // A rival who fired more and lost is no example to follow.
        let shots_behind = if has_won { 0 } else { rivals_shots.saturating_sub(own_shots) };
        // Each with a guess at its cost, in tenths of a gem. A gem that is passed up can be had later.
        let each = |count: u32, cost: u32| if count > 1 { count * cost } else { 0 };
        let faults = [
            (Advice::SuddenDeath, 80 * u32::from(end.outcome == Some(lost_by_filling))),
            (overflow, 10 * self.gems_lost + 15 * resets),
            (Advice::Penalty(self.gems_blocked), each(self.gems_blocked, 12)),
            (Advice::Pearls(self.pearls_conceded), each(self.pearls_conceded, 11)),
            (Advice::Gems(self.chances[0]), each(self.chances[0], 3)),
            (Advice::Swap(self.chances[1]), each(self.chances[1], 4)),
            (Advice::Aim(percent_popped), 10 * 40_u32.saturating_sub(percent_popped)),
            (Advice::Pace(shots_behind), each(shots_behind, 60) / rivals_shots.max(1)),
        ];
        // One who has lost wants a reason, even a small one.
        let least = if has_won { 15 } else { 5 };
        let worst =
            faults.into_iter().filter(|&(_, cost)| cost >= least).max_by_key(|&(_, cost)| cost);
        let otherwise = match balance.pressure {
            Some(_) => Advice::Streak(self.longest_streak),
            None => Advice::Steady(percent_popped),
        };
        worst.map_or(otherwise, |(advice, _)| advice)
    }
}
