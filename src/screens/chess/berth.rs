//! Where a game is saved.

use super::Save;
use crate::play::chess::Sitting;
use crate::rules::chess::Campaign;
use crate::screens::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Berth {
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
