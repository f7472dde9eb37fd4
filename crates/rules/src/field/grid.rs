//! The hex grid: which cells exist, what they hold, and which of them touch.

use std::array;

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
}

impl Field {
    pub fn empty(shape: Shape, top_is_narrow: bool) -> Self {
        Self { shape, top_is_narrow, rows: [EMPTY_ROW; MOST_ROWS], occupied: CellSet::default() }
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
        CellSet(array::from_fn(|row| (1 << self.row_width(row as u8)) - 1))
            .top_rows(self.shape.rows)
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

    pub fn cells_where(&self, test: impl Fn(Bubble) -> bool) -> CellSet {
        let bit =
            |bits: u16, content: &Option<Bubble>| bits << 1 | u16::from(content.is_some_and(&test));
        CellSet(self.rows.each_ref().map(|row| row.iter().rfold(0, bit)))
    }

    pub fn put(&mut self, cell: Cell, bubble: Bubble) {
        self.rows[usize::from(cell.row)][usize::from(cell.column)] = Some(bubble);
        self.occupied.insert(cell);
    }

    pub fn take(&mut self, cell: Cell) -> Option<Bubble> {
        self.occupied.remove(cell);
        self.rows[usize::from(cell.row)][usize::from(cell.column)].take()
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
        self.occupied.0.rotate_right(1);
        self.top_is_narrow = !self.top_is_narrow;
        for cell in self.cells().row(0) {
            self.put(cell, Bubble::plain(colour()));
        }
    }

    /// Discards row 0 and moves everything up.
    pub fn lift_row(&mut self) {
        self.rows[0] = EMPTY_ROW;
        self.occupied.0[0] = 0;
        self.rows.rotate_left(1);
        self.occupied.0.rotate_left(1);
        self.top_is_narrow = !self.top_is_narrow;
    }

    /// The ceiling takes the bubbles with it, which leaves a row fewer. The last row must be empty.
    pub fn lower_ceiling(&mut self) {
        debug_assert!(self.depth() < self.shape.rows);
        self.shape.rows -= 1;
    }

    /// The cells of `set` and every cell that touches one.
    pub fn grown(&self, set: CellSet) -> CellSet {
        let touching = array::from_fn(|row| {
            let level = set.0[row];
            let above = if row > 0 { set.0[row - 1] } else { 0 };
            let adjacent = above | set.0.get(row + 1).copied().unwrap_or(0);
            // A narrow row's cell n lies between cells n and n + 1 of the wide rows around it.
            let diagonal = if self.is_narrow(row as u8) { adjacent >> 1 } else { adjacent << 1 };
            level | level << 1 | level >> 1 | adjacent | diagonal
        });
        CellSet(touching) & self.cells()
    }

    /// The cells of `region` that are joined to `seeds` through it.
    pub fn flood(&self, seeds: CellSet, region: CellSet) -> CellSet {
        let mut reached = seeds & region;
        loop {
            let next = self.grown(reached) & region;
            if next == reached {
                return reached;
            }
            reached = next;
        }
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
