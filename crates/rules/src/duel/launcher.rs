//! How a launcher obeys its side's input.

use std::mem;

use common::{Rng, Ticks};

use super::event::Log;
use super::{Balance, EventKind, Input, Modifiers, Shot, Side, gems};
use crate::field::{Aim, Charge, Colour, Field, Power};

pub(super) fn operate(
    side: &mut Side,
    input: Input,
    tick: Ticks,
    balance: &Balance,
    log: &mut Log,
) {
    side.launcher.cooldown.count_down();
    if side.reset.suspends_play() {
        return hold(side, input, balance, log);
    }
    let launcher = &mut side.launcher;
    launcher.aim = balance.ballistics().clamp(input.aim);
    if input.swap {
        mem::swap(&mut launcher.loaded, &mut launcher.next);
        log.push(EventKind::Swapped);
    }
    if !input.fire {
        return;
    }
    if !launcher.cooldown.is_zero() || side.shots.is_full() {
        return log.push(EventKind::ShotRefused);
    }
    let dealt = gems::favoured_colour(side, balance)
        .unwrap_or_else(|| deal(&side.field, &mut side.rng, balance));
    let launcher = &mut side.launcher;
    let colour = mem::replace(&mut launcher.loaded, mem::replace(&mut launcher.next, dealt));
    let charge = side.powers.charges.pop_at(0);
    for aim in balance.fan(launcher.aim, charge) {
        let flight = balance.ballistics().launch(side.field.shape(), aim);
        _ = side.shots.try_push(Shot { flight, colour, fired: tick, charge, is_banked: false });
    }
    launcher.cooldown = balance.shot.cooldown;
    log.push(EventKind::ShotFired { colour, aim: launcher.aim, power: charge });
}

impl Balance {
    /// The directions in which a shot leaves the launcher, the one aimed at first.
    pub fn fan(&self, aim: Aim, charge: Option<Power>) -> impl Iterator<Item = Aim> + use<> {
        let spread = Aim::degrees(self.powers.triple_degrees.into()).0;
        let count = if charge.and_then(Power::charge) == Some(Charge::ThreeShots) { 3 } else { 1 };
        [0, spread, -spread].into_iter().take(count).map(move |offset| Aim(aim.0 + offset))
    }
}

/// A waiting launcher still turns, so that a player can line up the next shot.
pub(super) fn hold(side: &mut Side, input: Input, balance: &Balance, log: &mut Log) {
    side.launcher.aim = balance.ballistics().clamp(input.aim);
    if input.fire {
        log.push(EventKind::ShotRefused);
    }
}

/// One of the colours on the field, or of all in play if it shows none.
pub(super) fn deal(field: &Field, rng: &mut Rng, balance: &Balance) -> Colour {
    let on_field = Colour::ALL.into_iter().filter(|&colour| !field.matching(colour).is_empty());
    rng.pick(on_field).unwrap_or_else(|| Modifiers::default().any_colour(rng, balance))
}
