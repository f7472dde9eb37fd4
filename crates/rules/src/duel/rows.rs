//! New rows: the timer that brings them, and the sequence that both sides share.

use common::{Rng, Ticks};

use super::event::Log;
use super::launcher::any_colour;
use super::{Balance, EventKind, Events, Seat, Side, State};

/// Runs both row timers for a tick. True if a row came.
pub(super) fn feed_both(state: &mut State, balance: &Balance, events: &mut Events) -> bool {
    let mut any = false;
    for seat in Seat::BOTH {
        let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
        if side.reset.suspends_play() || side.reset.is_immune() {
            continue;
        }
        if side.field.depth() < balance.rows.refill_below {
            any |= add(side, state.seed, balance, log);
        }
        let is_held = state.clock < side.powers.rows_held_until;
        if !is_held && timed_row_enters(side, state.row_interval, balance, log) {
            any |= add(side, state.seed, balance, log);
        }
    }
    any
}

fn timed_row_enters(side: &mut Side, interval: Ticks, balance: &Balance, log: &mut Log) -> bool {
    let rows = &mut side.rows;
    if rows.due_in.count_down() {
        rows.due_in = interval;
        rows.waited.get_or_insert(Ticks::ZERO);
    }
    if rows.due_in == balance.rows.notice {
        log.push(EventKind::RowAnnounced);
    }
    let Some(waited) = rows.waited else { return false };
    let enters = side.shots.is_empty() || waited >= balance.rows.longest_wait;
    rows.waited = (!enters).then_some(waited + Ticks::ONE);
    enters
}

fn add(side: &mut Side, seed: u64, balance: &Balance, log: &mut Log) -> bool {
    if side.is_full(balance) {
        return false;
    }
    let mut rng = Rng::new(seed, "row", side.rows.taken);
    side.field.push_row(|| any_colour(&mut rng, balance));
    side.rows.taken += 1;
    log.push(EventKind::RowAdded);
    true
}
