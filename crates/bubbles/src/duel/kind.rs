//! The kinds of duel that a player can start, or start again.

use rules::play::Rank;

use crate::progress::DuelInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelKind {
    /// A normal match with a new seed.
    Normal(DuelInfo),
    /// The world's scenario; without one, a quick match in the reference arena.
    Scenario,
}

impl DuelKind {
    pub fn ladder(rank: Rank) -> Self {
        Self::Normal(DuelInfo::ladder(rank))
    }
}
