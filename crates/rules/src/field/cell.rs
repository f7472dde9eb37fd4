//! Places in a field, alone and in sets.

use std::ops::{BitAnd, BitOr, Sub};
use std::{array, iter};

use serde::{Deserialize, Serialize};

pub const MOST_ROWS: usize = 16;
pub const MOST_COLUMNS: usize = 12;

/// Row 0 touches the ceiling and column 0 is on the left. Cells order up first, then left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

/// A bit for each cell, so that flood fills are a few shifts and allocate nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub(super) [u16; MOST_ROWS]);

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] |= 1 << cell.column;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] &= !(1 << cell.column);
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0[usize::from(cell.row)] & (1 << cell.column) != 0
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn lowest_row(self) -> Option<u8> {
        self.0.iter().rposition(|&row| row != 0).map(|row| row as u8)
    }

    /// The part of the set that lies in the first `count` rows.
    pub fn top_rows(self, count: u8) -> Self {
        Self(array::from_fn(|row| if row < usize::from(count) { self.0[row] } else { 0 }))
    }

    /// This set, or `fallback` if it is empty.
    pub fn or_else(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    /// Top to bottom, left to right.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        (0..MOST_ROWS as u8).flat_map(move |row| self.row(row))
    }

    pub fn row(&self, row: u8) -> impl Iterator<Item = Cell> + Clone + use<> {
        let mut bits = self.0[usize::from(row)];
        iter::from_fn(move || {
            let column = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(Cell { row, column })
        })
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}
