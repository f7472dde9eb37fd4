//! When power bubbles appear, and what a side keeps of those that it has set off.
//!
//! Bombs and lightning are part of a landing's burst, and attacks have their own file.

use common::{Rng, Ticks};

use super::event::Log;
use super::{Balance, EventKind, Events, Seat, Side, State};
use crate::field::{Kind, Power, PowerEffect};

/// Gives both sides the same power when one is due. A field with no plain bubble goes without.
pub(super) fn spawn(state: &mut State, balance: &Balance, events: &mut Events) {
    let Some(feed) = state.power_feed.as_mut().filter(|feed| feed.due <= state.clock) else {
        return;
    };
    let config = &balance.powers;
    let in_play =
        Power::ALL.into_iter().filter(|&power| config.first_arenas.allows(power, feed.arena));
    let power = Rng::new(state.seed, "power", feed.due.0).pick(in_play);
    feed.due += config.intervals[usize::from(feed.arena - 1)];
    let Some(power) = power else { return };
    for seat in Seat::BOTH {
        let Side { field, rng, .. } = &mut state.sides[seat];
        if let Some(cell) = rng.pick(field.plain().iter()) {
            field.set_kind(cell, Kind::Power(power));
            events.of(seat).push(EventKind::PowerAppeared { power, cell });
        }
    }
}

/// What a power does for its own side, once its bubble has popped or dropped.
pub(super) fn take(side: &mut Side, power: Power, clock: Ticks, balance: &Balance, log: &mut Log) {
    match power.effect() {
        PowerEffect::HoldRows => side.powers.rows_held_until = clock + balance.powers.freeze,
        PowerEffect::Charge(_) => {
            if side.powers.charges.try_push(power).is_ok() {
                log.push(EventKind::Charged { power });
            }
        }
        PowerEffect::Blast(_) | PowerEffect::Attack(_) => {}
    }
}
