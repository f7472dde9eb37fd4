//! All that the files under `assets/maze/` say: the balance, the band, the chapters and their maps.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use common::{Assets, FileError, Invalid, TextFile, Ticks, fits, within};
use serde::{Deserialize, Serialize};

use crate::maze::{Balance, HeroStats, Level, Map, Text, read_map};

/// How a special looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpecialEffect {
    Scream,
    Lightning,
    ShockWave,
    Cymbals,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub id: String,
    pub name: String,
    pub colour: u32,
    pub effect: SpecialEffect,
    pub sounds: Sounds,
    #[serde(rename = "figures")]
    pub stats: HeroStats,
}

/// The names of cues.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sounds {
    pub attack: String,
    pub special: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Band {
    members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// It ends the keys of its text.
    pub id: String,
    /// Each names a map under `levels/`.
    pub levels: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetList {
    chapters: Vec<Chapter>,
    #[serde(default)]
    medals: BTreeMap<String, MedalTimes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

/// The longest that earns each, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct MedalTimes {
    gold: u32,
    silver: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campaign {
    pub balance: Balance,
    pub band: Vec<Member>,
    pub chapters: Vec<Chapter>,
    /// By level.
    medals: BTreeMap<String, MedalTimes>,
    /// By id: the chapters' in order, then the test room, and a designer's map if there is one.
    levels: Vec<(String, Arc<Level>)>,
}

impl Campaign {
    const MOST_MEMBERS: usize = 6;
    pub const TEST_ROOM: &str = "test-room";
    /// No file can have this name.
    pub const DESIGNERS: &str = "/";

    pub fn load(source: &dyn Assets, designers: Option<Map>) -> Result<Self, FileError> {
        let file = source.asset("maze/balance.toml")?;
        let balance: Balance = file.parse_toml()?;
        balance.validate().map_err(|fault| file.error(fault))?;

        let file = source.asset("maze/band.toml")?;
        let Band { members: band } = file.parse_toml()?;
        validate_band(&band).map_err(|fault| file.error(fault))?;

        let file = source.asset("maze/set-list.toml")?;
        let SetList { chapters, medals } = file.parse_toml()?;
        validate_set_list(&chapters).map_err(|fault| file.error(fault))?;

        let mut campaign = Self { balance, band, chapters, medals, levels: Vec::new() };
        for id in Vec::from_iter(campaign.level_ids().chain([Self::TEST_ROOM]).map(String::from)) {
            let map = read_map(Path::new(&format!("maze/levels/{id}.tmx")), assets(source))?;
            campaign.add(id, map)?;
        }
        if let Some(map) = designers {
            campaign.add(Self::DESIGNERS.into(), map)?;
        }
        Ok(campaign)
    }

    fn add(&mut self, id: String, Map { file, level, warnings, .. }: Map) -> Result<(), FileError> {
        if let Some(stranger) = level.characters.iter().find(|id| self.member(id).is_none()) {
            let band = Vec::from_iter(self.band.iter().map(|it| it.id.as_str())).join(", ");
            let cause = format_args!("{stranger:?} is nobody in the band; they are {band}");
            return Err(FileError::new(file, Invalid::new("characters", cause)));
        }
        for warning in warnings {
            tracing::warn!("{warning}");
        }
        self.levels.push((id, level.into()));
        Ok(())
    }

    /// Of the chapters, in the order of play.
    pub fn level_ids(&self) -> impl Iterator<Item = &str> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.levels).map(String::as_str)
    }

    pub fn chapter_of(&self, level: &str) -> Option<usize> {
        self.chapters.iter().position(|chapter| chapter.levels.iter().any(|id| id == level))
    }

    pub fn level(&self, id: &str) -> Option<&Arc<Level>> {
        self.levels.iter().find(|(name, _)| name.eq_ignore_ascii_case(id)).map(|(_, level)| level)
    }

    /// What a time earns, and in seconds what would earn the next, if anything would.
    pub fn medal(&self, level: &str, time: Ticks) -> (Medal, Option<u32>) {
        match self.medals.get(level) {
            Some(times) if time.seconds_up() <= times.gold => (Medal::Gold, None),
            Some(times) if time.seconds_up() <= times.silver => (Medal::Silver, Some(times.gold)),
            times => (Medal::Bronze, times.map(|it| it.silver)),
        }
    }

    /// Their place in the band.
    pub fn member(&self, id: &str) -> Option<usize> {
        self.band.iter().position(|member| member.id.eq_ignore_ascii_case(id))
    }
}

fn assets(source: &dyn Assets) -> impl Fn(&Path) -> Result<TextFile, FileError> {
    |path| source.asset(&path.to_string_lossy().replace('\\', "/"))
}

fn validate_band(band: &[Member]) -> Result<(), Invalid> {
    within("members", band.len(), 1..=Campaign::MOST_MEMBERS)?;
    band.iter().try_for_each(|member| {
        let checked = fits("id", &member.id, Text::LONGEST_KEY)
            .and(fits("name", &member.name, 10))
            .and(member.stats.validate().map_err(|fault| fault.under("figures")));
        checked.map_err(|fault| fault.under(&member.id))
    })
}

fn validate_set_list(chapters: &[Chapter]) -> Result<(), Invalid> {
    within("chapters", chapters.len(), 1..=9)?;
    chapters.iter().enumerate().try_for_each(|(index, chapter)| {
        let checked = fits("id", &chapter.id, Text::LONGEST_KEY).and(within(
            "levels",
            chapter.levels.len(),
            1..=4,
        ));
        checked.map_err(|fault| fault.under(format_args!("chapters[{index}]")))
    })
}
