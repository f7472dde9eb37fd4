//! All that is remembered of Mortal Maze.

use std::collections::BTreeMap;

use common::{Invalid, Ticks, within};
use engine::Settings;
use engine::save::{Format, merge};
use rules::play::maze::{Campaign, Run, SavedRun};
use serde::{Deserialize, Serialize};

/// Its fields are the `maze` file's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// The best time in each level that has been finished, by its id.
    pub(super) finished: BTreeMap<String, Ticks>,
    /// The fingerprint of the map on which each was set. A time from version 2 keeps the checksum of
    /// the map's text until the next finish. Version 1 has none, and all of its maps have since grown.
    timed_on: BTreeMap<String, u64>,
    /// The id of the last to be chosen.
    pub(super) character: Option<String>,
    /// The level that was interrupted.
    pub(super) run: Option<SavedRun>,
    pub(super) pad: PadSettings,
}

/// Of the touch controls, each in notches from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PadSettings {
    pub size: u8,
    pub opacity: u8,
}

impl Default for PadSettings {
    fn default() -> Self {
        Self { size: 3, opacity: 4 }
    }
}

impl Save {
    pub(super) fn member(&self, campaign: &Campaign) -> usize {
        self.character.as_deref().and_then(|id| campaign.member(id)).unwrap_or(0)
    }

    pub(super) fn is_finished(&self, id: &str) -> bool {
        self.finished.contains_key(id)
    }

    pub(super) fn is_open(&self, campaign: &Campaign, id: &str) -> bool {
        let before = campaign.level_ids().take_while(|&it| it != id).last();
        self.is_finished(id) || before.is_none_or(|before| self.is_finished(before))
    }

    /// The one that is waiting, or else the first that has not been finished, or else the last.
    pub(super) fn next_level<'a>(&self, campaign: &'a Campaign) -> &'a str {
        let waiting =
            campaign.level_ids().find(|&id| self.run.as_ref().is_some_and(|run| run.level == id));
        let unfinished = campaign.level_ids().find(|id| !self.is_finished(id));
        waiting.or(unfinished).or(campaign.level_ids().last()).unwrap_or_default()
    }

    /// A time from a map that plays differently gives way, since it may be out of reach on this one.
    pub(super) fn count_finish(&mut self, run: &Run) {
        let (id, map, time) = (&*run.level_id, run.level.fingerprint, run.state().clock);
        let is_same_map = self.timed_on.insert(id.into(), map).is_some_and(|it| run.is_on_map(it));
        let best = self.finished.entry(id.into()).or_insert(time);
        *best = if is_same_map { time.min(*best) } else { time };
    }
}

impl Format for Save {
    const NAME: &str = "maze";
    const VERSION: u32 = 3;

    fn validate(&self) -> Result<(), Invalid> {
        within("pad.size", self.pad.size, 1..=Settings::NOTCHES)?;
        within("pad.opacity", self.pad.opacity, 1..=Settings::NOTCHES)?;
        self.run.iter().try_for_each(|run| run.validate().map_err(|fault| fault.under("run")))
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        let Self { finished, timed_on, character, run, pad } = theirs;
        merge::map(&mut self.finished, finished, |id, own, other| {
            if timed_on.contains_key(id) {
                *own = other.min(*own);
            }
        });
        merge::map(&mut self.timed_on, timed_on, |_, _, _| {});
        merge::either(&mut self.character, character, &base.character);
        merge::either(&mut self.run, run, &base.run);
        merge::either(&mut self.pad, pad, &base.pad);
    }
}
