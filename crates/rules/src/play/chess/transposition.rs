//! The transposition table: what the search has learnt about positions, for when it meets them again.

use super::eval::Score;
use crate::chess::Move;

/// At 16 bytes each, 1 MB.
const ENTRIES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub key: u64,
    /// A mate is counted from this position, not from the root.
    pub score: i16,
    pub bound: Bound,
    pub depth: i8,
    pub best: Option<Move>,
}

impl Entry {
    pub fn settles(self, score: Score, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtMost => score <= alpha,
            Bound::Exact => true,
            Bound::AtLeast => score >= beta,
        }
    }
}

pub(super) struct TranspositionTable(Vec<Option<Entry>>);

impl TranspositionTable {
    pub fn new() -> Self {
        Self(vec![None; ENTRIES])
    }

    pub fn clear(&mut self) {
        self.0.fill(None);
    }

    pub fn probe(&self, key: u64) -> Option<Entry> {
        self.0[key as usize % ENTRIES].filter(|entry| entry.key == key)
    }

    pub fn store(&mut self, entry: Entry) {
        self.0[entry.key as usize % ENTRIES] = Some(entry);
    }
}
