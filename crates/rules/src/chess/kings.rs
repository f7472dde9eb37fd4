//! Dead Kings: those who lost a campaign, and come back to lead Death's army.

use common::Phrase;
use serde::{Deserialize, Serialize};

/// Of a whole run, and of White alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunStats {
    pub moves: u32,
    pub captures: u32,
    pub rolls_won: u32,
    pub rolls_lost: u32,
}

impl RunStats {
    pub(super) fn count_move(&mut self, is_capture: bool) {
        self.moves = self.moves.saturating_add(1);
        self.captures = self.captures.saturating_add(is_capture.into());
    }

    pub(super) fn count_roll(&mut self, is_won: bool) {
        let rolls = if is_won { &mut self.rolls_won } else { &mut self.rolls_lost };
        *rolls = rolls.saturating_add(1);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeadKing {
    pub name: String,
    /// What a player inscribed. A written king's is in the Fluent files, under his id in the cast.
    pub epitaph: Phrase,
    /// The written ones never played, and have none.
    #[serde(rename = "figures")]
    pub stats: Option<RunStats>,
}

/// What a player has typed so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inscription {
    pub name: String,
    pub epitaph: String,
}

impl Inscription {
    /// In characters.
    pub const LONGEST_NAME: usize = 16;
    pub const LONGEST_EPITAPH: usize = 48;
}
