//! All that is remembered of chess. It is one file, so a king is never both buried and not.

use serde::{Deserialize, Serialize};

use crate::play::chess::{FreeGame, Lineup, Sitting};
use crate::rules::Invalid;
use crate::rules::chess::{Campaign, Pantheon};
use crate::save::Format;
use crate::screens::World;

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

/// Where a game is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Berth {
    Slot(usize),
    FreePlay,
    Nowhere,
}

impl Berth {
    pub fn keep(self, sitting: &Sitting, world: &mut World) {
        match sitting {
            Sitting::Campaign(campaign) => self.keep_campaign(campaign, world),
            Sitting::Free(free) if self == Self::FreePlay => {
                world.saves.change_chess(|save| save.free = Some((**free).clone()));
            }
            Sitting::Free(_) => {}
        }
    }

    pub fn keep_campaign(self, campaign: &Campaign, world: &mut World) {
        if let Self::Slot(_) = self {
            world.saves.change_chess(|save| self.put(campaign, save));
        }
    }

    pub fn put(self, campaign: &Campaign, save: &mut Save) {
        if let Self::Slot(index) = self {
            (save.slots[index], save.latest_slot) = (Some(campaign.clone()), index);
        }
    }
}
