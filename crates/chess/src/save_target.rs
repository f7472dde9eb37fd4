//! Where a game is saved.

use std::cell::RefCell;
use std::rc::Rc;

use engine::World;
use rules::chess::Campaign;
use rules::play::chess::ActiveGame;

use crate::Save;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveTarget {
    CampaignSlot {
        index: usize,
        /// What the next save replaces. A merge may change the slot while its campaign is in play.
        previous: Rc<RefCell<Option<Campaign>>>,
    },
    FreePlay,
    Nowhere,
}

impl SaveTarget {
    /// `previous` is the campaign that is being continued, or that the player has agreed to replace.
    pub(super) fn slot(index: usize, previous: Option<Campaign>) -> Self {
        Self::CampaignSlot { index, previous: Rc::new(RefCell::new(previous)) }
    }

    pub(super) fn save(&self, active: &ActiveGame, world: &mut World) {
        match active {
            ActiveGame::Campaign(campaign) => self.save_campaign(campaign, world),
            ActiveGame::Free(free) if *self == Self::FreePlay => {
                world.saves.change(|save: &mut Save| save.free = Some((**free).clone()));
            }
            ActiveGame::Free(_) => {}
        }
    }

    pub(super) fn save_campaign(&self, campaign: &Campaign, world: &mut World) {
        if let Self::CampaignSlot { .. } = self {
            world.saves.change(|save: &mut Save| self.put(campaign, save));
        }
    }

    /// For a caller that changes more of the save in the same write.
    pub(super) fn put(&self, campaign: &Campaign, save: &mut Save) {
        if let Self::CampaignSlot { index, previous } = self {
            save.put(*index, campaign.clone(), previous.replace(Some(campaign.clone())).as_ref());
        }
    }
}
