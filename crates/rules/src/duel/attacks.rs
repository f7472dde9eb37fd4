//! Powers that act on the rival: announced, weakened or foiled, and carried out.

use common::Ticks;

use super::event::Log;
use super::{Balance, EventKind, Events, Seat, Side, State, Threat};
use crate::field::{Attack, Bubble, Burst, CellSet, Colour, Kind, Power};

pub(super) fn announce(
    victim: &mut Side,
    power: Power,
    clock: Ticks,
    balance: &Balance,
    log: &mut Log,
) {
    let threat = Threat { power, due: clock + balance.powers.notice, chipped: 0 };
    if victim.powers.threats.try_push(threat).is_ok() {
        log.push(EventKind::AttackAnnounced { power });
    }
}

impl Balance {
    /// The bubbles that it takes to foil a fresh attack.
    pub fn attack_strength(&self) -> u8 {
        if self.powers.strength > 0 { self.powers.strength } else { self.powers.foiled_by_popped }
    }
}

impl Threat {
    /// The bubbles that its victim must still clear to foil it.
    pub fn left(self, balance: &Balance) -> u8 {
        balance.attack_strength().saturating_sub(self.chipped)
    }

    /// Of its whole effect, to the nearest. A half goes to the victim.
    fn share_of(self, whole: u16, balance: &Balance) -> u16 {
        let (left, strength) = (u16::from(self.left(balance)), u16::from(balance.powers.strength));
        if strength == 0 { whole } else { (whole * left + (strength - 1) / 2) / strength }
    }
}

/// Each bubble that a shot clears chips at the soonest threat. Where threats have no strength, only
/// a large enough pop has any effect, and that foils one.
pub(super) fn answer(side: &mut Side, burst: &Burst, balance: &Balance, log: &mut Log) {
    let (config, threats) = (&balance.powers, &mut side.powers.threats);
    if config.strength == 0 {
        let is_enough = burst.popped.len() >= config.foiled_by_popped.into();
        if let Some(Threat { power, .. }) = is_enough.then(|| threats.pop_at(0)).flatten() {
            log.push(EventKind::AttackFoiled { power });
        }
        return;
    }
    let mut cleared = burst.removed().len() as u8;
    threats.retain(|threat| {
        let chips = cleared.min(threat.left(balance));
        (cleared, threat.chipped) = (cleared - chips, threat.chipped + chips);
        let (power, left) = (threat.power, threat.left(balance));
        match left {
            0 => log.push(EventKind::AttackFoiled { power }),
            _ if chips > 0 => log.push(EventKind::AttackChipped { power, left }),
            _ => {}
        }
        left > 0
    });
}

pub(super) fn strike_both(state: &mut State, balance: &Balance, events: &mut Events) {
    // Loot changes hands only after both sides are struck, so that neither can lose it again at once.
    let mut loot = [0; 2];
    for seat in Seat::BOTH {
        let may_steal = !state.sides[seat.rival()].reset.is_penalised();
        let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
        while side.powers.threats.first().is_some_and(|threat| threat.due <= state.clock) {
            let (threat, config) = (side.powers.threats.remove(0), &balance.powers);
            let (power, weakened) = (threat.power, |whole| threat.share_of(whole, balance));
            let (mut cells, mut stolen) = (CellSet::default(), 0);
            match power.attack() {
                Some(Attack::Recolour) => {
                    cells = recolour(side, weakened(config.recoloured.into()) as u8, balance)
                }
                Some(Attack::AddStones) => {
                    cells = add_stones(side, weakened(config.stones.into()) as u8)
                }
                Some(Attack::TakeGems) if may_steal => {
                    stolen = weakened(config.stolen).min(side.gems)
                }
                Some(Attack::TakeGems) | None => {}
            }
            side.gems -= stolen;
            loot[seat.rival()] += stolen;
            log.push(EventKind::AttackStruck { power, count: cells.len() as u16 + stolen, cells });
        }
    }
    for seat in Seat::BOTH {
        state.sides[seat].gems += loot[seat];
    }
}

pub(super) fn recolour(side: &mut Side, count: u8, balance: &Balance) -> CellSet {
    let cells = side.choose(side.field.plain(), count);
    for cell in cells.iter() {
        let before = side.field.get(cell).map(|bubble| bubble.colour);
        let others =
            side.modifiers.colours(balance).iter().filter(|&&colour| Some(colour) != before);
        if let Some(&colour) = side.rng.pick(others) {
            side.field.put(cell, Bubble::plain(colour));
        }
    }
    cells
}

/// They hang from the open underside of the stack, so it grows by a row at most.
fn add_stones(side: &mut Side, count: u8) -> CellSet {
    let cells = side.choose(side.field.vacancies() & side.field.open(), count);
    for cell in cells.iter() {
        side.field.put(cell, Bubble { colour: Colour::Red, kind: Kind::Stone });
    }
    cells
}
