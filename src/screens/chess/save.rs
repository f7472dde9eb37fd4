//! All that is remembered of chess. It is one file, so a king is never both buried and not.

use serde::{Deserialize, Serialize};

use crate::play::chess::{FreeGame, Lineup};
use crate::rules::Invalid;
use crate::rules::chess::{Campaign, Pantheon};
use crate::save::Format;

pub(super) const SLOTS: usize = 3;

/// Its fields are the `chess` file's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub(super) slots: [Option<Campaign>; SLOTS],
    /// The one that was played last.
    pub(super) latest_slot: usize,
    pub(super) free: Option<FreeGame>,
    /// The choices for the next free game.
    pub(super) lineup: Lineup,
    pub(super) pantheon: Pantheon,
    pub(super) confirms_moves: bool,
    /// Whether its card has been read.
    pub(super) knows_purgatory: bool,
}

impl Format for Save {
    const NAME: &str = "chess";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        self.slots.iter().enumerate().try_for_each(|(index, slot)| {
            let checked = slot.as_ref().map_or(Ok(()), Campaign::validate);
            checked.map_err(|fault| fault.under(format_args!("slots[{index}]")))
        })
    }
}
