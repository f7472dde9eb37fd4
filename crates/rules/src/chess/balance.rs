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
    #[serde(default)]
    pub gentle: Gentle,
}

/// What the gentle campaign has instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gentle {
    pub opponents: [Skill; Chapter::COUNT],
    pub purgatory: Purgatory,
    pub enemy_lead_percent: u8,
}

/// For a file that does not name it.
impl Default for Gentle {
    fn default() -> Self {
        Self {
            opponents: [Skill::Easy, Skill::Easy, Skill::Medium],
            purgatory: Purgatory { visits: 5, bonus: 3, mercy: 2 },
            enemy_lead_percent: 0,
        }
    }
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

impl Purgatory {
    fn validate(self) -> Result<(), Invalid> {
        within("purgatory.visits", self.visits, 0..=5)?;
        within("purgatory.bonus", self.bonus, -9..=9)?;
        within("purgatory.mercy", self.mercy, 0..=9)
    }
}

impl Balance {
    pub(super) fn gentler(mut self) -> Self {
        let Gentle { opponents, purgatory, enemy_lead_percent } = self.gentle;
        (self.purgatory, self.campaign.enemy_lead_percent) = (purgatory, enemy_lead_percent);
        self.chapters.iter_mut().zip(opponents).for_each(|(it, skill)| it.opponent = skill);
        self
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let Self { purgatory, opponents, campaign, chapters, gentle } = self;
        purgatory.validate()?;
        gentle.purgatory.validate().map_err(|fault| fault.under("gentle"))?;
        within("gentle.enemy_lead_percent", gentle.enemy_lead_percent, 0..=100)?;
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
