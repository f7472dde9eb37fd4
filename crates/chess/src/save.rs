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
    const VERSION: u32 = 2;

    fn validate(&self) -> Result<(), Invalid> {
        self.slots.iter().enumerate().try_for_each(|(index, slot)| {
            let checked = slot.as_ref().map_or(Ok(()), Campaign::validate);
            checked.map_err(|fault| fault.under(format_args!("slots[{index}]")))
        })
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        let Self { slots, latest_slot, free, lineup, king_pool, confirms_moves, knows_purgatory } =
            theirs;
        self.merge_slots(slots, &base.slots);
        merge::either(&mut self.latest_slot, latest_slot, &base.latest_slot);
        merge::either(&mut self.free, free, &base.free);
        merge::either(&mut self.lineup, lineup, &base.lineup);
        self.king_pool.add_missing(king_pool, &base.king_pool);
        merge::either(&mut self.confirms_moves, confirms_moves, &base.confirms_moves);
        self.knows_purgatory |= knows_purgatory;
    }
}

impl Save {
    /// Ours stay where they are, since one may be in play. If each side has begun a campaign in the
    /// same slot, theirs moves to a slot that is free.
    fn merge_slots(&mut self, theirs: [Option<Campaign>; SLOTS], base: &[Option<Campaign>; SLOTS]) {
        let seed = |slot: &Option<Campaign>| slot.as_ref().map(|campaign| campaign.seed);
        let mut displaced = Vec::new();
        for ((own, other), base) in self.slots.iter_mut().zip(theirs).zip(base) {
            if own == base {
                *own = other;
            } else if other != *own && seed(&other) != seed(base) {
                displaced.extend(other);
            }
        }
        let is_free = |slot: &&mut Option<Campaign>| {
            slot.as_ref().is_none_or(|campaign| campaign.phase == Phase::Buried)
        };
        for (slot, campaign) in self.slots.iter_mut().filter(is_free).zip(displaced) {
            *slot = Some(campaign);
        }
    }
}
