//! The hex grid: which cells exist, what they hold, and which of them touch.

use common::checksum::{Digest, Sum};
use serde::{Deserialize, Serialize};

use super::{Bubble, Cell, CellSet, Colour, Kind, MOST_COLUMNS, MOST_ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// Cells in a wide row. A narrow row has one fewer, and is set in by half a cell.
    pub columns: u8,
    pub rows: u8,
}

type Row = [Option<Bubble>; MOST_COLUMNS];
const EMPTY_ROW: Row = [None; MOST_COLUMNS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    shape: Shape,
    top_is_narrow: bool,
    rows: [Row; MOST_ROWS],
    /// Always exactly the cells of `rows` that hold a bubble.
    occupied: CellSet,
    /// Of those: by the colour that they match, the ones that are not plain, gems, and twins. Bots ask
    /// for them constantly.
    matching: [CellSet; Colour::ALL.len()],
    special: CellSet,
    gems: CellSet,
    twins: CellSet,
}

impl Field {
    pub fn empty(shape: Shape, top_is_narrow: bool) -> Self {
        let (occupied, matching, special, gems, twins) = Default::default();
        Self {
            shape,
            top_is_narrow,
            rows: [EMPTY_ROW; MOST_ROWS],
            occupied,
            matching,
            special,
            gems,
            twins,
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn is_narrow(&self, row: u8) -> bool {
        self.top_is_narrow == row.is_multiple_of(2)
    }

    pub fn row_width(&self, row: u8) -> u8 {
        self.shape.columns - u8::from(self.is_narrow(row))
    }

    /// Every cell that exists.
    pub fn cells(&self) -> CellSet {
        let [even, odd] = [0, 1].map(|row| (1 << self.row_width(row)) - 1);
        CellSet::striped(even, odd).top_rows(self.shape.rows)
    }

    pub fn occupied(&self) -> CellSet {
        self.occupied
    }

    pub fn lowest_row(&self) -> Option<u8> {
        self.occupied.lowest_row()
    }

    /// How many rows the bubbles span, counted from the ceiling.
    pub fn depth(&self) -> u8 {
        self.lowest_row().map_or(0, |row| row + 1)
    }

    pub fn get(&self, cell: Cell) -> Option<Bubble> {
        self.rows[usize::from(cell.row)][usize::from(cell.column)]
    }

    pub fn bubbles(&self) -> impl Iterator<Item = (Cell, Bubble)> {
        self.occupied.iter().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    #[cfg(test)]
    pub fn cells_where(&self, test: impl Fn(Bubble) -> bool) -> CellSet {
        self.bubbles().filter(|&(_, bubble)| test(bubble)).map(|(cell, _)| cell).collect()
    }

    pub fn matching(&self, colour: Colour) -> CellSet {
        self.matching[colour as usize]
    }

    pub fn plain(&self) -> CellSet {
        self.occupied - self.special
    }

    /// Among the bubbles that are not plain.
    pub fn holding(&self, test: impl Fn(Kind) -> bool) -> CellSet {
        self.special.iter().filter(|&cell| self.get(cell).is_some_and(|it| test(it.kind))).collect()
    }

    pub fn gems(&self) -> CellSet {
        self.gems
    }

    /// With a puzzle's souls, which leave a field in the same ways.
    pub fn twins(&self) -> CellSet {
        self.twins
    }

    /// Gems and twins.
    pub fn prizes(&self) -> CellSet {
        self.gems | self.twins
    }

    pub fn put(&mut self, cell: Cell, bubble: Bubble) {
        self.take(cell);
        self.rows[usize::from(cell.row)][usize::from(cell.column)] = Some(bubble);
        self.occupied.insert(cell);
        if let Some(colour) = bubble.match_colour() {
            self.matching[colour as usize].insert(cell);
        }
        match bubble.kind {
            Kind::Plain => return,
            Kind::Gem(_) => self.gems.insert(cell),
            Kind::Twin(_) | Kind::Soul => self.twins.insert(cell),
            Kind::Power(_) | Kind::Stone | Kind::Key | Kind::Ice | Kind::Cactus => {}
        }
        self.special.insert(cell);
    }

    pub fn take(&mut self, cell: Cell) -> Option<Bubble> {
        self.sets().for_each(|set| set.remove(cell));
        self.rows[usize::from(cell.row)][usize::from(cell.column)].take()
    }

    fn sets(&mut self) -> impl Iterator<Item = &mut CellSet> {
        let Self { occupied, matching, special, gems, twins, .. } = self;
        matching.iter_mut().chain([occupied, special, gems, twins])
    }

    /// Changes what a bubble holds and keeps its colour.
    pub fn set_kind(&mut self, cell: Cell, kind: Kind) {
        if let Some(bubble) = self.get(cell) {
            self.put(cell, Bubble { kind, ..bubble });
        }
    }

    /// Moves everything down and fills row 0. The last row must be empty.
    pub fn push_row(&mut self, mut colour: impl FnMut() -> Colour) {
        debug_assert!(self.depth() < self.shape.rows);
        self.rows.rotate_right(1);
        self.sets().for_each(|set| *set = set.lowered());
        self.top_is_narrow = !self.top_is_narrow;
        for cell in self.cells().row(0) {
            self.put(cell, Bubble::plain(colour()));
        }
    }

    /// Discards row 0 and moves everything up.
    pub fn lift_row(&mut self) {
        self.occupied.row(0).for_each(|cell| _ = self.take(cell));
        self.rows.rotate_left(1);
        self.sets().for_each(|set| *set = set.lifted());
        self.top_is_narrow = !self.top_is_narrow;
    }

    /// The ceiling takes the bubbles with it, which leaves a row fewer. The last row must be empty.
    pub fn lower_ceiling(&mut self) {
        debug_assert!(self.depth() < self.shape.rows);
        self.shape.rows -= 1;
    }

    /// The cells of `set` and every cell that touches one.
    pub fn grown(&self, set: CellSet) -> CellSet {
        self.around(set) & self.cells()
    }

    /// The same, with some cells that do not exist.
    fn around(&self, set: CellSet) -> CellSet {
        let [even, odd] = [0, 1].map(|row| if self.is_narrow(row) { u16::MAX } else { 0 });
        let (narrow, adjacent) = (CellSet::striped(even, odd), set.lowered() | set.lifted());
        let ([left, right], [slant_left, slant_right]) = (set.sideways(), adjacent.sideways());
        // A narrow row's cell n lies between cells n and n + 1 of the wide rows around it.
        set | left | right | adjacent | (slant_left & narrow) | (slant_right - narrow)
    }

    /// The cells of `region` that are joined to `seeds` through it.
    pub fn flood(&self, seeds: CellSet, region: CellSet) -> CellSet {
        let mut reached = seeds & region;
        loop {
            let next = self.around(reached) & region;
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// The empty cells that are joined to the floor, as against holes in the stack.
    pub fn open(&self) -> CellSet {
        let cells = self.cells();
        self.flood(cells - cells.top_rows(self.shape.rows - 1), cells - self.occupied)
    }

    /// Those of `bubbles` that would not hang from the ceiling if they were the only ones.
    pub fn loose(&self, bubbles: CellSet) -> CellSet {
        bubbles - self.flood(bubbles.top_rows(1), bubbles)
    }

    /// The empty cells in which a bubble would hang.
    pub fn vacancies(&self) -> CellSet {
        (self.grown(self.occupied) | self.cells().top_rows(1)) - self.occupied
    }
}

impl Digest for Field {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.shape.columns).add(&self.shape.rows).add(&self.top_is_narrow);
        for cell in self.cells().iter() {
            sum.add(&self.get(cell));
        }
    }
}
