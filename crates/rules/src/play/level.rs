//! How well a bot plays: a rank of the ladder, or one of the bots that measure the balance.

use std::fmt;
use std::str::FromStr;

use common::Ticks;
use serde::{Deserialize, Serialize};

use crate::duel::{AimError, Balance, Habit, Habits, Skill};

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

    /// Whether it is the last of its arena.
    pub fn is_boss(self) -> bool {
        (self.0 + 1).is_multiple_of(Self::PER_ARENA)
    }

    fn skill(self, balance: &Balance) -> Skill {
        match self {
            Self::EASY => balance.bots.easy,
            Self::MEDIUM => balance.bots.medium,
            Self::HARD => balance.bots.hard,
            _ => balance.bots.rungs.0[self.index()].unwrap_or_else(|| self.interpolated(balance)),
        }
    }

    /// On a line through the named ranks, which goes on past the hard one. The last is a stride
    /// further, since single steps tell ever less there.
    fn interpolated(self, balance: &Balance) -> Skill {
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
        let least_error = to.aim_error.whole_degrees().min(1).into();
        let degrees = along(|skill| skill.aim_error.whole_degrees().into()).clamp(least_error, 45);
        Skill {
            think: Ticks(along(|skill| skill.think.0).max(1)),
            aim_error: AimError::degrees(degrees as u8),
            notice_percent: along(|skill| skill.notice_percent.into()).clamp(1, 100) as u8,
            greed_percent: along(|skill| skill.greed_percent.into()).min(200) as u8,
            habits: Habits::NONE,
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
    /// Never fires.
    Idle,
    /// Fires at random.
    Spam,
    /// Easy, with a steadier hand.
    Newcomer,
    /// Medium, with no care for gems.
    Blind,
    /// A very good person's pace and aim.
    Expert,
    /// Faster than a person, and faultless.
    Machine,
    /// An expert who cares only for pressure.
    Attacker,
    /// An expert who takes a gem only along with the extra one.
    Hoarder,
}

// The balance is measured against these, so they are not part of it.
const EXPERT: Skill = Skill {
    think: Ticks(48),
    aim_error: AimError(2),
    notice_percent: 100,
    greed_percent: 100,
    habits: Habits::NONE.with(Habit::Glances),
};
const MACHINE: Skill = Skill { think: Ticks(30), aim_error: AimError(0), ..EXPERT };

impl Level {
    pub const EASY: Self = Self::Ladder(Rank::EASY);
    pub const MEDIUM: Self = Self::Ladder(Rank::MEDIUM);
    pub const HARD: Self = Self::Ladder(Rank::HARD);
    const NAMED: [(&str, Self); 12] = [
        ("easy", Self::EASY),
        ("medium", Self::MEDIUM),
        ("hard", Self::HARD),
        ("abuser", Self::Abuser),
        ("idle", Self::Idle),
        ("spam", Self::Spam),
        ("newcomer", Self::Newcomer),
        ("blind", Self::Blind),
        ("expert", Self::Expert),
        ("machine", Self::Machine),
        ("attacker", Self::Attacker),
        ("hoarder", Self::Hoarder),
    ];

    /// Whose face it wears.
    pub fn rank(self) -> Rank {
        match self {
            Self::Ladder(rank) => rank,
            Self::Idle | Self::Spam | Self::Newcomer => Rank::EASY,
            Self::Abuser | Self::Blind => Rank::MEDIUM,
            Self::Expert | Self::Machine | Self::Attacker | Self::Hoarder => Rank::LAST,
        }
    }

    /// Its pace and aim are then fixed, whatever happens in a match.
    pub(super) fn stands_for_a_person(self) -> bool {
        !matches!(self, Self::Ladder(_) | Self::Abuser | Self::Blind)
    }

    pub(super) fn skill(self, balance: &Balance) -> Skill {
        let ranked = || self.rank().skill(balance);
        let expert_who = |habit| Skill { habits: EXPERT.habits.with(habit), ..EXPERT };
        match self {
            Self::Ladder(_) | Self::Abuser | Self::Idle => ranked(),
            Self::Newcomer => Skill { aim_error: AimError::degrees(4), ..ranked() },
            Self::Blind => Skill { greed_percent: 0, ..ranked() },
            Self::Spam | Self::Expert => EXPERT,
            Self::Machine => MACHINE,
            Self::Attacker => Skill { greed_percent: 0, ..expert_who(Habit::Attacks) },
            Self::Hoarder => expert_who(Habit::Hoards),
        }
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
            let names = Self::NAMED.map(|(name, _)| name).join(", ");
            format!("{given:?} is not a bot; use {names}, or ladder-1 to ladder-15")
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
