//! How much a bot likes one landing.

use serde::{Deserialize, Serialize};

use crate::duel::{Balance, Side, Skill};
use crate::field::{Cell, CellSet, Colour, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Goal {
    Win,
    /// Reach a reset as soon as possible.
    Fill,
}

// Points, on a scale where removing one bubble is worth 100.
const BUBBLE: i32 = 100;
const GEM: i32 = 900;
/// For each bubble removed next to a gem, which brings it into reach.
const DIGGING: i32 = 60;
/// For each row that the field gains or loses, when one row is left; less when more are.
const ROW: i32 = 900;
/// For starting a pair that the next shot can pop.
const PAIR: i32 = 120;
/// For setting off a power, beyond the bubbles that it takes.
const POWER: i32 = 150;
const FOILED_ATTACK: i32 = 400;
const FULL_FIELD: i32 = -10_000;

pub(super) fn worth(
    goal: Goal,
    skill: Skill,
    side: &Side,
    cell: Cell,
    colour: Colour,
    balance: &Balance,
) -> i32 {
    let field = &side.field;
    let charge = side.powers.charges.first().copied();
    let popped = field.popped_by(cell, colour, charge, balance.field.pop_size);
    let removed = field.burst(popped).removed();
    let depth = ((field.occupied() | cell.into()) - removed).lowest_row().map_or(0, |row| row + 1);
    if goal == Goal::Fill {
        return if removed.is_empty() { BUBBLE * i32::from(cell.row) } else { 0 };
    }
    if depth > balance.field.full_row {
        return FULL_FIELD;
    }
    let rows_gained = i32::from(field.depth()) - i32::from(depth);
    let room = ROW * rows_gained / i32::from(side.rows_left(balance).max(1));
    let gems = field.cells_where(|bubble| matches!(bubble.kind, Kind::Gem(_) | Kind::Twin(_)));
    let near_gems = field.grown(gems);
    let greedily = |points: i32| points * i32::from(skill.greed_percent) / 100;
    if removed.is_empty() {
        let group = field.group(cell, colour);
        let pairs = if group.len() > 1 { PAIR } else { 0 };
        let at_gem = match ((group & gems).is_empty(), near_gems.contains(cell)) {
            (false, _) => GEM / 3,
            (true, true) => -DIGGING,
            (true, false) => 0,
        };
        return room + pairs + greedily(at_gem) - i32::from(cell.row);
    }
    let digging = DIGGING * ((removed & near_gems) - gems).len() as i32;
    let foils =
        !side.powers.threats.is_empty() && popped.len() >= balance.powers.foiled_by_popped.into();
    let powers = removed.iter().filter_map(|cell| field.get(cell)?.power()).count();
    BUBBLE * removed.len() as i32
        + POWER * powers as i32
        + FOILED_ATTACK * i32::from(foils)
        + room
        + greedily(digging + gem_worth(side, removed & gems, balance))
}

fn gem_worth(side: &Side, cells: CellSet, balance: &Balance) -> i32 {
    // Under penalty a popped gem moves to another bubble, probably a worse one.
    let each = if side.reset.is_penalised() { -GEM / 3 } else { GEM };
    let value = |cell| match side.field.get(cell).map(|bubble| bubble.kind) {
        Some(Kind::Gem(gem)) => i32::from(balance.value_of(gem)),
        _ => 1,
    };
    each * cells.iter().map(value).sum::<i32>()
}
