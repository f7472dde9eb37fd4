//! Neutral gems: lost in a reset, shown as a twin in each field, and won by either side.
//!
//! A gem is neutral while its slot is set in its loser's `lost`. Twins on the fields follow from
//! that, so the two fields cannot disagree about it.

use std::ops::BitOr;

use super::event::Log;
use super::parts::Slots;
use super::{Balance, EventKind, Side};
use crate::field::{Cell, Field, Kind, Shape, Twin};

/// A set of neutral gems, as one side sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Twins {
    pub own: Slots,
    pub rivals: Slots,
}

impl Twins {
    pub fn len(self) -> u32 {
        self.own.len() + self.rivals.len()
    }

    pub fn contains(self, twin: Twin) -> bool {
        if twin.own { self.own } else { self.rivals }.contains(twin.slot)
    }

    pub fn insert(&mut self, twin: Twin) {
        if twin.own { &mut self.own } else { &mut self.rivals }.0 |= 1 << twin.slot;
    }

    /// The same gems, as the other side sees them.
    pub fn partners(self) -> Self {
        Self { own: self.rivals, rivals: self.own }
    }

    /// The claims that stand: a gem that both sides take at once goes to the one that did not lose it.
    pub fn won_against(self, rivals_claims: Self) -> Self {
        Self { own: self.own.without(rivals_claims.partners().own), ..self }
    }

    /// The side's own lost gems come first.
    fn iter(self) -> impl Iterator<Item = Twin> {
        let own = self.own.iter().map(|slot| Twin { own: true, slot });
        own.chain(self.rivals.iter().map(|slot| Twin { own: false, slot }))
    }
}

impl BitOr for Twins {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { own: Slots(self.own.0 | other.own.0), rivals: Slots(self.rivals.0 | other.rivals.0) }
    }
}

/// Gives each neutral gem that is not on this field a bubble, while there are any to give.
pub(super) fn place_twins(side: &mut Side, rivals_lost: Slots, balance: &Balance, log: &mut Log) {
    let neutral = Twins { own: side.lost, rivals: rivals_lost };
    if neutral.len() == side.field.twins().len() {
        return;
    }
    let mut placed = Twins::default();
    let twins = side.field.twins().iter().filter_map(|cell| side.field.get(cell)?.twin());
    twins.for_each(|twin| placed.insert(twin));
    let missing = Twins {
        own: neutral.own.without(placed.own),
        rivals: neutral.rivals.without(placed.rivals),
    };
    for twin in missing.iter() {
        let Some(cell) = twin_cell(&side.field, balance) else { return };
        side.field.set_kind(cell, Kind::Twin(twin));
        log.push(EventKind::TwinPlaced(twin));
    }
}

fn twin_cell(field: &Field, balance: &Balance) -> Option<Cell> {
    let plain = field.plain();
    let crowded = field.grown(field.twins());
    field.nearest(Shape::middle_of(balance.reset.twin_row), (plain - crowded).or_else(plain))
}

/// Ends the neutral gems that were `taken`; their remaining twins turn back into bubbles.
pub(super) fn retire(side: &mut Side, taken: Twins, log: &mut Log) {
    if taken.len() == 0 {
        return;
    }
    side.lost = side.lost.without(taken.own);
    let stale = side.field.holding(|kind| matches!(kind, Kind::Twin(twin) if taken.contains(twin)));
    for cell in stale.iter() {
        side.field.set_kind(cell, Kind::Plain);
        log.push(EventKind::TwinReverted(cell));
    }
}
