//! What a landing takes out of a field.

use super::{Cell, CellSet, Colour, Field};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Burst {
    /// The matching group, the landed bubble included.
    pub popped: CellSet,
    /// Twins that touch a popped bubble.
    pub released: CellSet,
    /// What no longer hangs from the ceiling once both are gone.
    pub dropped: CellSet,
}

impl Burst {
    pub fn removed(&self) -> CellSet {
        self.popped | self.released | self.dropped
    }
}

impl Field {
    /// The group that a bubble of `colour` would form in the empty `cell`, itself included.
    pub fn group(&self, cell: Cell, colour: Colour) -> CellSet {
        let alike = self.cells_where(|bubble| bubble.match_colour() == Some(colour));
        self.flood(cell.into(), alike | cell.into())
    }

    /// What would go if `group` were completed. The field is not changed, so bots can ask too.
    pub fn burst(&self, group: CellSet, pop_size: u8) -> Burst {
        if group.len() < u32::from(pop_size) {
            return Burst::default();
        }
        let released = self.grown(group) & self.cells_where(|bubble| bubble.twin().is_some());
        let dropped = self.loose(self.occupied() - group - released);
        Burst { popped: group, released, dropped }
    }
}
