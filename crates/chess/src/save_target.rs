//! Where a game is saved.

use engine::World;
use rules::chess::Campaign;
use rules::play::chess::ActiveGame;

use crate::Save;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveTarget {
    CampaignSlot(usize),
    FreePlay,
    Nowhere,
}

impl SaveTarget {
    pub(super) fn save(self, active: &ActiveGame, world: &mut World) {
        match active {
            ActiveGame::Campaign(campaign) => self.save_campaign(campaign, world),
            ActiveGame::Free(free) if self == Self::FreePlay => {
                world.saves.change(|save: &mut Save| save.free = Some((**free).clone()));
            }
            ActiveGame::Free(_) => {}
        }
    }

    pub(super) fn save_campaign(self, campaign: &Campaign, world: &mut World) {
        if let Self::CampaignSlot(_) = self {
            world.saves.change(|save: &mut Save| self.put(campaign, save));
        }
    }

    /// For a caller that changes more of the save in the same write.
    pub(super) fn put(self, campaign: &Campaign, save: &mut Save) {
        if let Self::CampaignSlot(index) = self {
            (save.slots[index], save.latest_slot) = (Some(campaign.clone()), index);
        }
    }
}
