//! Hands a side what its boons have earned. Gems and pressure are paid with the shot's own.

use common::Ticks;

use super::boons::{Gifts, seconds};
use super::event::Log;
use super::{Balance, EventKind, Side, gems, powers};
use crate::field::{Kind, Power};

pub(super) fn give(side: &mut Side, gifts: Gifts, clock: Ticks, balance: &Balance, log: &mut Log) {
    if gifts == Gifts::default() {
        return;
    }
    log.push(EventKind::BoonEarned);
    gems::exempt_from_pace(side, u16::from(gifts.gems) * u16::from(!side.reset.is_penalised()));
    for (power, count) in [(Power::Rainbow, gifts.rainbows), (Power::Laser, gifts.lasers)] {
        (0..count).for_each(|_| powers::take(side, power, clock, balance, log));
    }
    let (field, power) = (&side.field, Power::Bomb);
    for cell in side.choose(field.grown(field.open()) & field.plain(), gifts.bombs).iter() {
        side.field.set_kind(cell, Kind::Power(power));
        log.push(EventKind::PowerAppeared { power, cell });
    }
    if gifts.hold_seconds > 0 {
        let held = &mut side.powers.rows_held_until;
        *held = (clock + seconds(gifts.hold_seconds)).max(*held);
    }
}
