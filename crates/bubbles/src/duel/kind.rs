//! The kinds of duel that a player can start, or start again.

use engine::Date;
use rules::play::Rank;
use serde::{Deserialize, Serialize};

use crate::progress::DuelInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelKind {
    /// A normal match with a new seed.
    Normal(DuelInfo),
    /// The world's scenario; without one, a quick match in the reference arena.
    Scenario,
    Endless,
    Daily(Attempt),
    /// The one that the run is at.
    Descent,
}

/// At a day's challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub date: Date,
    /// Only that one counts. The others are practice.
    pub is_first: bool,
}

impl DuelKind {
    pub fn ladder(rank: Rank) -> Self {
        Self::Normal(DuelInfo::ladder(rank))
    }

    /// Whether its result stands as a record, or decides a run.
    pub fn is_contest(self) -> bool {
        self == Self::Endless || !self.can_restart()
    }

    /// Not where that would be a second try at something that counts.
    pub fn can_restart(self) -> bool {
        !matches!(self, Self::Descent | Self::Daily(Attempt { is_first: true, .. }))
    }
}
