//! How well a bot plays: a rank of the ladder, three of which have names.

use std::fmt;
use std::str::FromStr;

use common::Ticks;
use serde::{Deserialize, Serialize};

use crate::duel::{Balance, Skill};

/// One of the ladder's rivals, from 0 for the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    pub const PER_ARENA: u8 = 3;
    pub const COUNT: usize = 15;
    pub const EASY: Self = Self(0);
    pub const MEDIUM: Self = Self(6);
    pub const HARD: Self = Self(12);
    pub const LAST: Self = Self(Self::COUNT as u8 - 1);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Counted from 1.
    pub fn arena(self) -> u8 {
        self.0 / Self::PER_ARENA + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.index() + 1)
    }

    /// On a line through the named ranks, which goes on past the hard one. The last is a stride
    /// further, since single steps tell ever less there.
    fn skill(self, balance: &Balance) -> Skill {
        let bots = &balance.bots;
        let (from, to, steps) = match self.0.checked_sub(Self::MEDIUM.0) {
            None => (bots.easy, bots.medium, self.0),
            Some(steps) => (bots.medium, bots.hard, steps + 2 * u8::from(self == Self::LAST)),
        };
        let along = |of: fn(Skill) -> u32| {
            let (from, to, span) =
                (i64::from(of(from)), i64::from(of(to)), i64::from(Self::MEDIUM.0));
            ((from * span + (to - from) * i64::from(steps) + span / 2) / span).max(0) as u32
        };
        Skill {
            think: Ticks(along(|skill| skill.think.0).max(1)),
            aim_error: along(|skill| skill.aim_error.into()).max(to.aim_error.min(1).into()).min(45)
                as u8,
            notice_percent: along(|skill| skill.notice_percent.into()).clamp(1, 100) as u8,
            greed_percent: along(|skill| skill.greed_percent.into()).min(200) as u8,
        }
    }
}

/// Written by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Level {
    Ladder(Rank),
    /// Medium, but fills its field on purpose whenever that looks cheap. It exists to show that
    /// doing so does not pay.
    Abuser,
}

impl Level {
    pub const EASY: Self = Self::Ladder(Rank::EASY);
    pub const MEDIUM: Self = Self::Ladder(Rank::MEDIUM);
    pub const HARD: Self = Self::Ladder(Rank::HARD);
    const NAMED: [(&str, Self); 4] = [
        ("easy", Self::EASY),
        ("medium", Self::MEDIUM),
        ("hard", Self::HARD),
        ("abuser", Self::Abuser),
    ];

    pub fn rank(self) -> Rank {
        match self {
            Self::Ladder(rank) => rank,
            Self::Abuser => Rank::MEDIUM,
        }
    }

    pub(super) fn skill(self, balance: &Balance) -> Skill {
        self.rank().skill(balance)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::EASY
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, level)| level == self) {
            Some((name, _)) => formatter.write_str(name),
            None => write!(formatter, "ladder-{}", self.rank().0 + 1),
        }
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(given: &str) -> Result<Self, String> {
        let name = given.trim().to_lowercase();
        let named = Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, level)| level);
        let rank = Rank::all().find(|rank| name == format!("ladder-{}", rank.0 + 1));
        named.or(rank.map(Self::Ladder)).ok_or_else(|| {
            format!(
                "{given:?} is not a bot; use easy, medium, hard or abuser, or ladder-1 to ladder-15"
            )
        })
    }
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.to_string()
    }
}

impl TryFrom<String> for Level {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}
