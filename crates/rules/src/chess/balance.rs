//! The numbers in `assets/chess/balance.toml`, which explains each.

use common::{Invalid, Ticks, within};
use serde::{Deserialize, Serialize};

/// No opponent keeps a player waiting longer.
const LONGEST_THOUGHT: u32 = 5 * Ticks::PER_SECOND;

/// How well an opponent plays, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Easy,
    Medium,
    Hard,
    Death,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Death];

    pub(super) fn harder(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(self)
    }
}

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Chapter(u8);

impl Chapter {
    pub const COUNT: usize = 3;
    pub const ALL: [Self; Self::COUNT] = [Self(1), Self(2), Self(3)];

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }
}

impl TryFrom<u8> for Chapter {
    type Error = Invalid;

    fn try_from(number: u8) -> Result<Self, Invalid> {
        within("a chapter", number, 1..=Self::COUNT as u8).map(|()| Self(number))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Balance {
    pub purgatory: Purgatory,
    pub opponents: Opponents,
    pub campaign: Campaign,
    pub chapters: [ChapterBalance; Chapter::COUNT],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Purgatory {
    pub visits: u8,
    pub bonus: i8,
    pub mercy: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opponents {
    pub easy_capture_percent: u8,
    pub positions_per_tick: u32,
    /// In the order of [`Skill::ALL`].
    pub free_play_thinking: [Ticks; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub enemy_lead_percent: u8,
    pub newest_king_percent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChapterBalance {
    pub opponent: Skill,
    pub thinking: Ticks,
    pub dead_king_percent: u8,
}

impl Balance {
    pub fn validate(&self) -> Result<(), Invalid> {
        let Self { purgatory, opponents, campaign, chapters } = self;
        within("purgatory.visits", purgatory.visits, 0..=5)?;
        within("purgatory.bonus", purgatory.bonus, -9..=9)?;
        within("purgatory.mercy", purgatory.mercy, 0..=9)?;
        within("opponents.easy_capture_percent", opponents.easy_capture_percent, 0..=100)?;
        within("opponents.positions_per_tick", opponents.positions_per_tick, 100..=20_000)?;
        for thinking in opponents.free_play_thinking {
            within("opponents.free_play_thinking", thinking.0, 1..=LONGEST_THOUGHT)?;
        }
        within("campaign.enemy_lead_percent", campaign.enemy_lead_percent, 0..=100)?;
        within("campaign.newest_king_percent", campaign.newest_king_percent, 0..=100)?;
        chapters.iter().enumerate().try_for_each(|(index, chapter)| {
            within("thinking", chapter.thinking.0, 1..=LONGEST_THOUGHT)
                .and(within("dead_king_percent", chapter.dead_king_percent, 0..=100))
                .map_err(|fault| fault.under(format_args!("chapters[{index}]")))
        })
    }
}
