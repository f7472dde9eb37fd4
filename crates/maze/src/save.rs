//! All that is remembered of Mortal Maze.

use std::collections::BTreeMap;

use common::{Invalid, Ticks, within};
use engine::save::{Format, merge};
use engine::{Settings, World};
use rules::play::maze::{Assists, Campaign, Run, SavedRun};
use serde::{Deserialize, Serialize};

use crate::best_times::BestTimes;
use crate::ghost::Ghosts;

/// Its fields are the `maze` file's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "AnyVersion")]
pub struct Save {
    pub(super) best_times: BestTimes,
    /// The id of the last to be chosen.
    pub(super) character: Option<String>,
    /// The level that was interrupted.
    pub(super) run: Option<SavedRun>,
    pub(super) pad: PadSettings,
    pub(super) assists: Assists,
    /// They open the next level as any other does, and earn no medal.
    pub(super) assisted_times: BestTimes,
    pub(super) ghosts: Ghosts,
    pub(super) hides_ghost: bool,
}

/// The fields of every version of the file.
#[derive(Default, Deserialize)]
#[serde(default)]
struct AnyVersion {
    best_times: BestTimes,
    /// Up to version 3, the best time in each finished level; and from version 2, its map.
    finished: BTreeMap<String, Ticks>,
    timed_on: BTreeMap<String, u64>,
    character: Option<String>,
    run: Option<SavedRun>,
    pad: PadSettings,
    assists: Assists,
    assisted_times: BestTimes,
    ghosts: Ghosts,
    hides_ghost: bool,
}

impl From<AnyVersion> for Save {
    fn from(file: AnyVersion) -> Self {
        let AnyVersion {
            mut best_times,
            finished,
            timed_on,
            character,
            run,
            pad,
            assists,
            assisted_times,
            ghosts,
            hides_ghost,
        } = file;
        best_times.merge(BestTimes::migrated(finished, &timed_on));
        Self { best_times, character, run, pad, assists, assisted_times, ghosts, hides_ghost }
    }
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
    /// Whether it has finished a level that `other` has not.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.best_times
            .levels()
            .chain(self.assisted_times.levels())
            .any(|id| !other.is_finished(id))
    }

    pub(super) fn member(&self, campaign: &Campaign) -> usize {
        self.character.as_deref().and_then(|id| campaign.member(id)).unwrap_or(0)
    }

    /// A level for one member alone does not change whom the player likes to be.
    pub(super) fn remember_member(id: &str, member: usize, world: &mut World) {
        let campaign = world.get::<Campaign>();
        let is_choice = campaign.level(id).is_some_and(|level| level.characters.is_empty());
        if let Some(id) = campaign.band.get(member).filter(|_| is_choice).map(|it| it.id.clone()) {
            world.saves.change(|save: &mut Self| save.character = Some(id));
        }
    }

    pub(super) fn is_finished(&self, id: &str) -> bool {
        self.best_times.is_finished(id) || self.assisted_times.is_finished(id)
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

    /// On the latest map before the run's own. A resumed run may be on an older map than the game's.
    pub(super) fn earlier_time(&self, run: &Run, campaign: &Campaign) -> Option<Ticks> {
        let shipped = campaign.level(&run.level_id).unwrap_or(&run.level);
        self.best_times.on_earlier_map(&run.level_id, &[&run.level, shipped])
    }
}

impl Format for Save {
    const NAME: &str = "maze";
    const VERSION: u32 = 5;

    fn validate(&self) -> Result<(), Invalid> {
        within("pad.size", self.pad.size, 1..=Settings::NOTCHES)?;
        within("pad.opacity", self.pad.opacity, 1..=Settings::NOTCHES)?;
        self.run.iter().try_for_each(|run| run.validate().map_err(|fault| fault.under("run")))
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        let Self { best_times, character, run, pad, assists, assisted_times, ghosts, hides_ghost } =
            theirs;
        self.assisted_times.merge(assisted_times);
        self.ghosts.merge(ghosts, &base.ghosts);
        merge::either(&mut self.assists, assists, &base.assists);
        merge::either(&mut self.hides_ghost, hides_ghost, &base.hides_ghost);
        self.best_times.merge(best_times);
        merge::either(&mut self.character, character, &base.character);
        merge::either(&mut self.run, run, &base.run);
        merge::either(&mut self.pad, pad, &base.pad);
    }
}
