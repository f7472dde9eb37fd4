//! Best games, days played, awards and the outfit. Its fields are the `records` file's.
//!
//! It is written after a result and never in the course of a game, so its growth slows no autosave.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use arrayvec::ArrayString;
use common::Ticks;
use engine::save::{Format, merge};
use engine::{Date, World};
use serde::{Deserialize, Serialize};

use super::outfit::Outfit;
use super::streak::streak;
use crate::waiting::DuelId;

pub const MOST_BESTS: usize = 5;
/// The latest days keep their replays.
const DAYS_WITH_REPLAYS: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// Of Endless, the best first.
    pub bests: Vec<Best>,
    /// The first attempt of each.
    pub days: BTreeMap<Date, PlayedDay>,
    /// By id.
    pub awards: BTreeSet<String>,
    pub outfit: Outfit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub id: DuelId,
    pub score: u32,
    pub lasted: Ticks,
    pub date: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedDay {
    pub score: u32,
    /// A sign for each sixth of the game: `1` to `3` for how much it scored, `x` for a full field, and
    /// `-` after the end.
    pub course: ArrayString<6>,
    /// Where it was played, in minutes east of Greenwich.
    pub zone: i16,
}

impl Best {
    pub fn replay_name(&self) -> String {
        // The id has been through a file, and becomes part of a path.
        let id = self.id.replace(|it: char| !it.is_ascii_alphanumeric(), "");
        format!("replay-endless-{id}.json")
    }
}

pub fn day_replay_name(date: Date) -> String {
    format!("replay-daily-{date}.json")
}

impl Records {
    pub fn has_played(&self, date: Date) -> bool {
        self.days.contains_key(&date)
    }

    /// In days.
    pub fn streak_now(&self, world: &World) -> u32 {
        let days = self.days.iter().map(|(&date, day)| (date, day.zone));
        streak(days, (world.today(), world.zone_minutes()))
    }

    /// Each is listed once, and the earlier of two equal ones stands higher.
    pub fn list_best(&mut self, best: Best) {
        if self.bests.iter().all(|it| it.id != best.id) {
            self.bests.push(best);
            self.bests.sort_by_key(|it| Reverse(it.score));
            self.bests.truncate(MOST_BESTS);
        }
    }

    pub fn days_with_replays(&self) -> impl Iterator<Item = Date> {
        self.days.keys().rev().take(DAYS_WITH_REPLAYS).copied()
    }

    pub fn has_better_game_than(&self, other: &Self) -> bool {
        self.bests.first().map(|it| it.score) > other.bests.first().map(|it| it.score)
    }

    pub fn has_more_days_than(&self, other: &Self) -> bool {
        self.days.keys().any(|&date| !other.has_played(date))
    }

    pub fn has_more_awards_than(&self, other: &Self) -> bool {
        !self.awards.is_subset(&other.awards)
    }
}

impl Format for Records {
    const NAME: &str = "records";
    const VERSION: u32 = 1;

    fn attachments(&self) -> Vec<String> {
        let days = self.days_with_replays().map(day_replay_name);
        self.bests.iter().map(Best::replay_name).chain(days).collect()
    }

    fn merge(&mut self, Self { bests, days, awards, outfit }: Self, base: &Self) {
        bests.into_iter().for_each(|best| self.list_best(best));
        // Theirs was saved first, and so was the first attempt.
        self.days.extend(days);
        self.awards.extend(awards);
        merge::either(&mut self.outfit, outfit, &base.outfit);
    }
}
