//! Powers that act on the rival: announced, perhaps foiled, and carried out.

use common::Ticks;

use super::event::Log;
use super::{Balance, EventKind, Events, Seat, Side, State, Threat};
use crate::field::{Attack, Bubble, CellSet, Colour, Kind, Power};

pub(super) fn announce(
    victim: &mut Side,
    power: Power,
    clock: Ticks,
    balance: &Balance,
    log: &mut Log,
) {
    let threat = Threat { power, due: clock + balance.powers.notice };
    if victim.powers.threats.try_push(threat).is_ok() {
        log.push(EventKind::AttackAnnounced { power });
    }
}

/// A large enough pop cancels the soonest threat.
pub(super) fn foil(side: &mut Side, popped: u32, balance: &Balance, log: &mut Log) {
    if popped >= balance.powers.foiled_by_popped.into()
        && let Some(Threat { power, .. }) = side.powers.threats.pop_at(0)
    {
        log.push(EventKind::AttackFoiled { power });
    }
}

pub(super) fn strike_both(state: &mut State, balance: &Balance, events: &mut Events) {
    // Loot changes hands only after both sides are struck, so that neither can lose it again at once.
    let mut loot = [0; 2];
    for seat in Seat::BOTH {
        let may_steal = !state.sides[seat.rival()].reset.is_penalised();
        let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
        while side.powers.threats.first().is_some_and(|threat| threat.due <= state.clock) {
            let Threat { power, .. } = side.powers.threats.remove(0);
            let (mut cells, mut stolen) = (CellSet::default(), 0);
            match power.attack() {
                Some(Attack::Recolour) => cells = recolour(side, balance),
                Some(Attack::AddStones) => cells = add_stones(side, balance),
                Some(Attack::TakeGems) if may_steal => {
                    stolen = balance.powers.stolen.min(side.gems)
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

fn recolour(side: &mut Side, balance: &Balance) -> CellSet {
    let cells = choose(side, side.field.cells_where(Bubble::is_plain), balance.powers.recoloured);
    for cell in cells.iter() {
        let before = side.field.get(cell).map(|bubble| bubble.colour);
        let others = balance.colours().iter().filter(|&&colour| Some(colour) != before);
        if let Some(&colour) = side.rng.pick(others) {
            side.field.put(cell, Bubble::plain(colour));
        }
    }
    cells
}

/// They hang from the open underside of the stack, so it grows by a row at most.
fn add_stones(side: &mut Side, balance: &Balance) -> CellSet {
    let field = &side.field;
    let floor = field.cells() - field.cells().top_rows(field.shape().rows - 1);
    let open = field.flood(floor, field.cells() - field.occupied());
    let cells = choose(side, field.vacancies() & open, balance.powers.stones);
    for cell in cells.iter() {
        side.field.put(cell, Bubble { colour: Colour::Red, kind: Kind::Stone });
    }
    cells
}

fn choose(side: &mut Side, from: CellSet, count: u8) -> CellSet {
    let mut chosen = CellSet::default();
    for _ in 0..count {
        if let Some(cell) = side.rng.pick((from - chosen).iter()) {
            chosen.insert(cell);
        }
    }
    chosen
}
