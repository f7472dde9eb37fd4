//! All that is remembered of chess. It is one file, so a king is never both buried and not.

use common::Invalid;
use engine::save::{Format, merge};
use rules::chess::{Campaign, KingPool, Phase};
use rules::play::chess::{FreeGame, Lineup};
use serde::{Deserialize, Serialize};

pub(super) const SLOTS: usize = 3;

/// The `chess` file. A serialised name must never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub(super) slots: [Option<Campaign>; SLOTS],
    /// Those that a merge found no slot for, the next in turn first.
    pub(super) waiting: Vec<Campaign>,
    /// The one that was played last.
    pub(super) latest_slot: usize,
    pub(super) free: Option<FreeGame>,
    /// The choices for the next free game.
    pub(super) lineup: Lineup,
    #[serde(rename = "pantheon")]
    pub(super) king_pool: KingPool,
    pub(super) confirms_moves: bool,
    /// Whether its card has been read.
    pub(super) knows_purgatory: bool,
}

impl Format for Save {
    const NAME: &str = "chess";
    const VERSION: u32 = 4;

    fn validate(&self) -> Result<(), Invalid> {
        self.slots.iter().enumerate().try_for_each(|(index, slot)| {
            let checked = slot.as_ref().map_or(Ok(()), Campaign::validate);
            checked.map_err(|fault| fault.under(format_args!("slots[{index}]")))
        })?;
        self.waiting.iter().enumerate().try_for_each(|(index, campaign)| {
            campaign.validate().map_err(|fault| fault.under(format_args!("waiting[{index}]")))
        })
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        self.merge_campaigns(&theirs, base);
        let Self {
            slots: _,
            waiting: _,
            latest_slot,
            free,
            lineup,
            king_pool,
            confirms_moves,
            knows_purgatory,
        } = theirs;
        merge::either(&mut self.latest_slot, latest_slot, &base.latest_slot);
        merge::either(&mut self.free, free, &base.free);
        merge::either(&mut self.lineup, lineup, &base.lineup);
        self.king_pool.add_missing(king_pool, &base.king_pool);
        merge::either(&mut self.confirms_moves, confirms_moves, &base.confirms_moves);
        self.knows_purgatory |= knows_purgatory;
    }
}

impl Save {
    /// Whether it has a campaign that `other` lacks, or has at another point.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let theirs = || other.slots.iter().flatten().chain(&other.waiting);
        self.slots.iter().flatten().chain(&self.waiting).any(|own| theirs().all(|it| it != own))
    }

    /// `campaign` takes a slot, and `previous` goes. Any other campaign in that slot has been put
    /// there by a merge in the meantime, so it moves on.
    pub(super) fn put(&mut self, index: usize, campaign: Campaign, previous: Option<&Campaign>) {
        let occupant = self.slots[index].take();
        if occupant.as_ref() != previous {
            self.remove(|it| Some(it) == previous);
            self.waiting.splice(0..0, occupant.filter(|it| is_live(it) && *it != campaign));
        }
        (self.slots[index], self.latest_slot) = (Some(campaign), index);
        self.fill_slots();
    }

    /// The next that is waiting takes a slot, whose campaign goes to the end of the queue.
    pub(super) fn swap_in(&mut self, index: usize) {
        if !self.waiting.is_empty() {
            let occupant = self.slots[index].replace(self.waiting.remove(0));
            self.waiting.extend(occupant.filter(is_live));
        }
    }

    /// A campaign goes only if it is as it was in `base`, and a side has played on from it or replaced
    /// it. So one that both have played on becomes two. Ours stay in their slots.
    fn merge_campaigns(&mut self, theirs: &Self, base: &Self) {
        self.remove(|it| base.holds(it) && !theirs.holds(it));
        let slotted = theirs
            .slots
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((Some(index), it.as_ref()?)));
        for (index, campaign) in slotted.chain(theirs.waiting.iter().map(|it| (None, it))) {
            if base.holds(campaign) || self.holds(campaign) {
                continue;
            }
            match index.filter(|&index| self.slots[index].is_none()) {
                Some(index) => self.slots[index] = Some(campaign.clone()),
                None if is_live(campaign) => self.waiting.push(campaign.clone()),
                // All that is left of it is its king, and he is in the pool.
                None => {}
            }
        }
        self.fill_slots();
    }

    /// Empty slots first, since a buried campaign's still shows how far it came.
    fn fill_slots(&mut self) {
        while !self.waiting.is_empty() {
            let empty = self.slots.iter().position(Option::is_none);
            let buried = || self.slots.iter().position(|slot| !slot.as_ref().is_some_and(is_live));
            let Some(index) = empty.or_else(buried) else { return };
            self.swap_in(index);
        }
    }

    fn holds(&self, campaign: &Campaign) -> bool {
        self.slots.iter().flatten().chain(&self.waiting).any(|it| it == campaign)
    }

    fn remove(&mut self, is_gone: impl Fn(&Campaign) -> bool) {
        self.slots.iter_mut().for_each(|slot| _ = slot.take_if(|it| is_gone(it)));
        self.waiting.retain(|it| !is_gone(it));
    }
}

/// One whose ending has been reached is, since it can be opened to read that again.
pub(super) fn is_live(campaign: &Campaign) -> bool {
    campaign.phase != Phase::Buried
}
