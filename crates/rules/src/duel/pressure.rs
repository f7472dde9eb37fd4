//! Pressure: made by clearing, spent first on what is coming, and then sent to the rival.

use common::Ticks;

use super::event::Log;
use super::modifiers::raised;
use super::parts::Wave;
use super::{Balance, EventKind, Events, Seat, Side, State, rows};
use crate::field::{Bubble, Burst, CellSet, Colour, Kind};

/// What one clear does with its pressure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Push {
    pub cancelled: u16,
    pub sent: u16,
}

impl Side {
    /// All that is in the gauge.
    pub fn pressure(&self) -> u16 {
        self.incoming.iter().map(|wave| wave.count).sum()
    }

    /// For a shot that clears something, and makes the streak this long.
    pub fn push_of(&self, burst: &Burst, streak: u16, is_banked: bool, balance: &Balance) -> Push {
        let Some(config) = balance.pressure else { return Push::default() };
        let from_streak =
            streak.saturating_sub(config.free_streak).saturating_mul(config.per_streak);
        let made = (burst.removed().len() as u16).saturating_sub(config.free)
            + from_streak.min(config.most_from_streak)
            + u16::from(is_banked) * u16::from(self.modifiers.bank_pressure);
        let cancelled =
            raised(made + config.guard, self.modifiers.defence_percent).min(self.pressure());
        let sent = raised(made.saturating_sub(cancelled), self.modifiers.attack_percent);
        Push { cancelled, sent: if balance.solo.is_some() { 0 } else { sent } }
    }

    /// The soonest goes first.
    pub(crate) fn cancel(&mut self, mut count: u16) {
        self.incoming.retain(|wave| {
            let taken = count.min(wave.count);
            (count, wave.count) = (count - taken, wave.count - taken);
            wave.count > 0
        });
    }

    /// Where a bubble can be hung under the stack without filling the field.
    pub(super) fn hooks(&self, balance: &Balance) -> CellSet {
        (self.field.vacancies() & self.field.open()).top_rows(balance.field.full_row)
    }
}

/// Gives what is left to send.
pub(super) fn spend(side: &mut Side, Push { cancelled, sent }: Push, log: &mut Log) -> u16 {
    side.cancel(cancelled);
    if cancelled > 0 {
        log.push(EventKind::PressureCancelled { count: cancelled });
    }
    if sent > 0 {
        log.push(EventKind::PressureSent { count: sent });
    }
    sent
}

/// What does not fit in the gauge is lost.
pub(super) fn announce(side: &mut Side, count: u16, balance: &Balance, log: &mut Log) {
    let Some(config) = balance.pressure else { return };
    let count = count.min(config.most.saturating_sub(side.pressure()));
    if count == 0 {
        return;
    }
    let left = side.modifiers.pressure_notice(config.notice);
    let joined = side.incoming.is_full().then(|| side.incoming.pop()).flatten();
    let count_with_joined = count + joined.map_or(0, |wave| wave.count);
    side.incoming.push(Wave { count: count_with_joined, left, waited: Ticks::ZERO });
    log.push(EventKind::PressureAnnounced { count });
}

/// Runs both gauges for a tick. True if anything arrived.
pub(super) fn arrive_both(state: &mut State, balance: &Balance, events: &mut Events) -> bool {
    let mut any = false;
    for seat in Seat::BOTH {
        let side = &mut state.sides[seat];
        if side.incoming.is_empty() || side.is_held(state.clock) {
            continue;
        }
        for wave in &mut side.incoming {
            wave.waited += Ticks(wave.left.is_zero().into());
            wave.left.count_down();
        }
        let Wave { count, left, waited } = side.incoming[0];
        // Like a row, it waits a moment for shots in flight.
        if left.is_zero() && (side.shots.is_empty() || waited >= balance.rows.longest_wait) {
            side.incoming.remove(0);
            arrive(side, count, state.seed, balance, &mut events.of(seat));
            any = true;
        }
    }
    any
}

fn arrive(side: &mut Side, count: u16, seed: u64, balance: &Balance, log: &mut Log) {
    let per_row = balance.pressure.map_or(u16::MAX, |config| config.per_row);
    let rows = (0..count / per_row).filter(|_| rows::add(side, seed, balance, log)).count() as u8;
    // They are chosen first, so that the stack grows by one row at most.
    let cells = side.choose(side.hooks(balance), (count % per_row) as u8);
    for cell in cells.iter() {
        let stones = side.modifiers.stone_percent;
        let bubble = match stones > 0 && side.rng.percent(stones) {
            true => Bubble { colour: Colour::Red, kind: Kind::Stone },
            false => Bubble::plain(side.any_colour(balance)),
        };
        side.field.put(cell, bubble);
    }
    log.push(EventKind::PressureArrived { count, rows, bubbles: cells.len() as u16, cells });
}
