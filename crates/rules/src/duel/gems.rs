//! When gems appear, and which bubbles they settle in.

use common::{Rng, Ticks};

use super::event::Log;
use super::parts::UnplacedGems;
use super::{Balance, EventKind, Side, State};
use crate::field::{Bubble, CellSet, Field, Gem, Kind};

/// The first time at or after `clock` at which gems are due.
pub(super) fn first_due(clock: Ticks, balance: &Balance) -> Ticks {
    let mut due = balance.gems.first;
    while due < clock {
        due = due_after(due, balance);
    }
    due
}

fn due_after(due: Ticks, balance: &Balance) -> Ticks {
    let config = &balance.gems;
    due + if due < config.early_until { config.early_interval } else { config.late_interval }
}

/// Gives both sides a gem of the same worth when one is due.
pub(super) fn spawn(state: &mut State, balance: &Balance) {
    let Some(due) = state.next_gem.filter(|&due| due <= state.clock) else { return };
    state.next_gem = Some(due_after(due, balance));
    let golden = Rng::new(state.seed, "gem", due.0).percent(balance.gems.golden_percent);
    for side in &mut state.sides {
        side.unplaced += if golden { Gem::Golden } else { Gem::Plain }.into();
    }
}

pub(super) fn place_waiting(side: &mut Side, log: &mut Log) {
    let UnplacedGems { plain, golden } = &mut side.unplaced;
    for (gem, waiting) in [(Gem::Golden, golden), (Gem::Plain, plain)] {
        while *waiting > 0 {
            let Some(cell) = side.rng.pick(homes(&side.field).iter()) else { return };
            side.field.set_kind(cell, Kind::Gem(gem));
            *waiting -= 1;
            log.push(EventKind::GemAppeared(cell));
        }
    }
}

/// The plain bubbles that touch no empty cell, so that a gem takes some digging; or else any.
fn homes(field: &Field) -> CellSet {
    let plain = field.cells_where(Bubble::is_plain);
    (plain - field.grown(field.cells() - field.occupied())).or_else(plain)
}
