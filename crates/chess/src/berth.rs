//! Where a game is saved.

use engine::World;
use rules::chess::Campaign;
use rules::play::chess::Sitting;

use crate::Save;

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
                world.saves.change(|save: &mut Save| save.free = Some((**free).clone()));
            }
            Sitting::Free(_) => {}
        }
    }

    pub fn keep_campaign(self, campaign: &Campaign, world: &mut World) {
        if let Self::Slot(_) = self {
            world.saves.change(|save: &mut Save| self.put(campaign, save));
        }
    }

    pub fn put(self, campaign: &Campaign, save: &mut Save) {
        if let Self::Slot(index) = self {
            (save.slots[index], save.latest_slot) = (Some(campaign.clone()), index);
        }
    }
}
