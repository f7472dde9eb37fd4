//! New rows: the timer that brings them, and the sequence that both sides share.

use common::{Rng, Ticks};

use super::event::Log;
use super::{Balance, EventKind, Events, Side, State};

/// Runs both row timers for a tick. True if a row came.
pub(super) fn feed_both(state: &mut State, balance: &Balance, events: &mut Events) -> bool {
    let mut any = false;
    for seat in balance.seats() {
        let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
        if side.is_sheltered() {
            continue;
        }
        if side.field.depth() < balance.rows.refill_below || lacks_cover(side, state.clock, balance)
        {
            any |= add(side, state.seed, balance, log);
        }
        let interval = side.modifiers.row_interval(state.row_interval);
        if !side.is_held(state.clock) && timed_row_enters(side, interval, balance, log) {
            any |= add(side, state.seed, balance, log);
        }
    }
    any
}

/// Gems must have something to lie under. A row is never added for that near the line, or in the
/// way of a shot.
fn lacks_cover(side: &Side, clock: Ticks, balance: &Balance) -> bool {
    let Some(config) = balance.digging.filter(|_| side.gem_feed.is_some()) else { return false };
    let cover = u32::from(config.cover)
        + u32::from(config.cover_per_layer) * side.layers_ahead(clock, balance);
    side.shots.is_empty()
        && side.field.occupied().len() < cover
        && side.rows_left(balance) > balance.field.warning_rows + 1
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

pub(super) fn add(side: &mut Side, seed: u64, balance: &Balance, log: &mut Log) -> bool {
    if side.is_full(balance) {
        return false;
    }
    let mut rng = Rng::new(seed, "row", side.rows.taken);
    side.rows.taken += 1;
    let mut any_colour = || side.modifiers.any_colour(&mut rng, balance);
    let is_solid = side.rows.taken.checked_rem(side.modifiers.solid_row_every.into()) == Some(0);
    let solid = is_solid.then(&mut any_colour);
    side.field.push_row(|| solid.unwrap_or_else(&mut any_colour));
    log.push(EventKind::RowAdded);
    true
}
