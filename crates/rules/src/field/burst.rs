//! What a landing takes out of a field. Nothing here changes the field, so bots can ask too.

use super::{Blast, Cell, CellSet, Charge, Colour, Field, Kind, Power};

/// How a bubble left its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Popped,
    Dropped,
    Cleared,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Burst {
    /// What the shot itself takes, the landed bubble included.
    pub popped: CellSet,
    /// What bombs and lightning take.
    pub blasted: CellSet,
    /// Twins and souls that touch either.
    pub released: CellSet,
    /// What no longer hangs from the ceiling once all of those are gone.
    pub dropped: CellSet,
}

impl Burst {
    pub fn removed(&self) -> CellSet {
        self.popped | self.blasted | self.released | self.dropped
    }

    /// All that goes, but for what is dropped.
    pub fn broken(&self) -> CellSet {
        self.popped | self.blasted | self.released
    }
}

impl Field {
    /// The group that a bubble of `colour` would form in the empty `cell`, itself included.
    pub fn group(&self, cell: Cell, colour: Colour) -> CellSet {
        self.flood(cell.into(), self.matching(colour) | cell.into())
    }

    /// What a shot that lands in `cell` would pop.
    pub fn popped_by(
        &self,
        cell: Cell,
        colour: Colour,
        charge: Option<Power>,
        pop_size: u8,
    ) -> CellSet {
        let popping = |colour| {
            Some(self.group(cell, colour)).filter(|group| group.len() >= u32::from(pop_size))
        };
        match charge.and_then(Power::charge) {
            Some(Charge::PierceRow) => {
                let row: CellSet = self.occupied().row(Self::row_pierced(cell)).collect();
                (row - self.unbreakable()) | cell.into()
            }
            Some(Charge::AnyColour) => Colour::ALL
                .into_iter()
                .filter_map(popping)
                .fold(CellSet::default(), |all, it| all | it),
            Some(Charge::ThreeShots) | None => popping(colour).unwrap_or_default(),
        }
    }

    /// A laser takes the row above the cell in which a bubble would have landed.
    pub fn row_pierced(landing: Cell) -> u8 {
        landing.row.saturating_sub(1)
    }

    /// A rainbow that pops nothing stays as the colour of its largest group; by preference, `own`.
    pub fn best_colour(&self, cell: Cell, own: Colour) -> Colour {
        let colours = Colour::ALL.into_iter().chain([own]);
        colours.max_by_key(|&colour| self.group(cell, colour).len()).unwrap_or(own)
    }

    /// All that goes with `popped`. A bomb or lightning that goes sets off the others in its reach.
    pub fn burst(&self, popped: CellSet) -> Burst {
        let mut burst = Burst { popped, ..Burst::default() };
        if popped.is_empty() {
            return burst;
        }
        loop {
            let gone = popped | burst.blasted;
            burst.released = (self.grown(gone) & self.twins()) - gone;
            burst.dropped = self.loose(self.occupied() - gone - burst.released);
            let removed = burst.removed();
            let reached = (removed - self.plain()).iter().filter_map(|cell| self.reach_of(cell));
            let more = reached.fold(CellSet::default(), |all, it| all | it) - removed;
            if more.is_empty() {
                return burst;
            }
            burst.blasted = burst.blasted | more;
        }
    }

    /// The bubbles that the one in `cell` takes with it, if it is a bomb or lightning.
    fn reach_of(&self, cell: Cell) -> Option<CellSet> {
        let cells = match self.get(cell)?.power()?.blast()? {
            Blast::Neighbours => self.grown(cell.into()),
            Blast::Column => self.column(cell.column),
        };
        Some((cells & self.occupied()) - self.unbreakable())
    }

    /// One cell of each row, in a zigzag. The last column borrows the narrow rows' last cells.
    pub fn column(&self, column: u8) -> CellSet {
        let [even, odd] = [0, 1].map(|row| 1 << column.min(self.row_width(row) - 1));
        CellSet::striped(even, odd).top_rows(self.shape().rows)
    }

    fn unbreakable(&self) -> CellSet {
        self.holding(|kind| matches!(kind, Kind::Stone | Kind::Key))
    }
}
