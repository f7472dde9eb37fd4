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

/// A bit for each cell, so that flood fills are a few shifts and allocate nothing. A row is 16 bits,
/// of which the last are never a cell's, and a word holds four rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

const ROW_BITS: usize = 16;
const WORDS: usize = MOST_ROWS * ROW_BITS / 64;

impl Cell {
    /// The index of its word, and its bit in that.
    fn bit(self) -> (usize, u64) {
        let index = usize::from(self.row) * ROW_BITS + usize::from(self.column);
        (index / 64, 1 << (index % 64))
    }
}

impl CellSet {
    /// Each argument has a bit for each column.
    pub(super) fn striped(even_rows: u16, odd_rows: u16) -> Self {
        let pair = u64::from(even_rows) | u64::from(odd_rows) << ROW_BITS;
        Self([pair | pair << (2 * ROW_BITS); WORDS])
    }

    pub fn insert(&mut self, cell: Cell) {
        let (word, bit) = cell.bit();
        self.0[word] |= bit;
    }

    pub fn remove(&mut self, cell: Cell) {
        let (word, bit) = cell.bit();
        self.0[word] &= !bit;
    }

    pub fn contains(self, cell: Cell) -> bool {
        let (word, bit) = cell.bit();
        self.0[word] & bit != 0
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn lowest_row(self) -> Option<u8> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(((word * 64 + self.0[word].ilog2() as usize) / ROW_BITS) as u8)
    }

    /// The part of the set that lies in the first `count` rows.
    pub fn top_rows(self, count: u8) -> Self {
        let kept = |word: usize| (usize::from(count) * ROW_BITS).saturating_sub(word * 64) as u32;
        Self(array::from_fn(|word| self.0[word] & !u64::MAX.unbounded_shl(kept(word))))
    }

    /// This set, or `fallback` if it is empty.
    pub fn or_else(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    /// Each cell a row lower.
    pub(super) fn lowered(self) -> Self {
        let above = |word: usize| word.checked_sub(1).map_or(0, |it| self.0[it] >> (64 - ROW_BITS));
        Self(array::from_fn(|word| self.0[word] << ROW_BITS | above(word)))
    }

    /// Each cell a row higher.
    pub(super) fn lifted(self) -> Self {
        let below = |word: usize| self.0.get(word + 1).map_or(0, |it| it << (64 - ROW_BITS));
        Self(array::from_fn(|word| self.0[word] >> ROW_BITS | below(word)))
    }

    /// Each cell a column to the left, and a column to the right.
    pub(super) fn sideways(self) -> [Self; 2] {
        [Self(self.0.map(|word| word >> 1)), Self(self.0.map(|word| word << 1))]
    }

    /// Top to bottom, left to right.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut word = 0;
        iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let index = word * 64 + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell { row: (index / ROW_BITS) as u8, column: (index % ROW_BITS) as u8 })
        })
    }

    pub fn row(self, row: u8) -> impl Iterator<Item = Cell> + Clone {
        self.row_within(row, u16::MAX)
    }

    /// `columns` has a bit for each.
    pub(super) fn row_within(self, row: u8, columns: u16) -> impl Iterator<Item = Cell> + Clone {
        let first = usize::from(row) * ROW_BITS;
        let mut bits = (self.0[first / 64] >> (first % 64)) as u16 & columns;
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
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
