//! What each end tells the other on every tick, beside its inputs. The latest is all that matters,
//! so a lost one costs nothing.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// The match of this meeting that it is about, counted from 0.
    pub round: u32,
    /// How much of its allowance for pauses the sender has spent.
    pub away: Duration,
    pub is_paused: bool,
    /// The sender has heard nothing for a while.
    pub is_deaf: bool,
    pub vote: Vote,
    pub wants_rematch: bool,
    pub has_left: bool,
}

/// Where one end stands on the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vote {
    #[default]
    Playing,
    /// It has waited for as long as it will. It still accepts a forfeit.
    Stopped,
    /// `depth` is 0 for a proposal, and one more than the other end's once that agrees.
    For { verdict: Verdict, depth: u8 },
    /// It will never count this match.
    Void(VoidReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// To its end, at which the state has this checksum.
    Played {
        checksum: u64,
    },
    Forfeit {
        by_host: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VoidReason {
    NeverBegan,
    LinkLost,
    /// The two ends proposed different verdicts.
    Disputed,
    Desync,
}
