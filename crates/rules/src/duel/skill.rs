//! How a bot plays: the entries under `[bots]` in a balance.

use std::collections::BTreeMap;

use common::{Invalid, Ticks, within};
use serde::{Deserialize, Serialize};

use crate::field::Aim;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub think: Ticks,
    pub aim_error: AimError,
    pub notice_percent: u8,
    pub greed_percent: u8,
    #[serde(default, skip_serializing_if = "Habits::is_empty")]
    pub habits: Habits,
}

impl Skill {
    pub(super) fn validate(self) -> Result<(), Invalid> {
        within("think", self.think, Ticks::ONE..=Ticks(60 * Ticks::PER_SECOND))?;
        within("notice_percent", self.notice_percent, 1..=100)?;
        within("greed_percent", self.greed_percent, 0..=200)
    }
}

/// A standard deviation, in quarter degrees. Files give it in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct AimError(pub u8);

impl AimError {
    pub const fn degrees(degrees: u8) -> Self {
        Self(degrees * Aim::PER_DEGREE as u8)
    }

    pub const fn whole_degrees(self) -> u8 {
        self.0 / Aim::PER_DEGREE as u8
    }
}

/// A leaning that sets one bot's play apart from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// Goes for the shot that sends the most pressure.
    Attacks,
    /// Answers pressure and attacks before anything else.
    Defends,
    /// Grows large groups before it pops them.
    Builds,
    /// Plays off the walls.
    Banks,
    /// Hates to miss.
    Streaks,
    /// Goes for power bubbles.
    Powers,
    /// Takes its lowest bubbles first.
    Tidies,
    /// Leaves a gem until a shot would earn the extra one with it.
    Hoards,
    /// Fires three shots in quick succession, and then rests.
    Bursts,
    /// Looks and aims at a glance, which it must to shoot more than once a second.
    Glances,
}

impl Habit {
    const ALL: [Self; 10] = {
        use Habit::*;
        [Attacks, Defends, Builds, Banks, Streaks, Powers, Tidies, Hoards, Bursts, Glances]
    };
}

/// A set, written as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Habit>", from = "Vec<Habit>")]
pub struct Habits(u16);

impl Habits {
    pub const NONE: Self = Self(0);

    pub const fn with(self, habit: Habit) -> Self {
        Self(self.0 | 1 << habit as u16)
    }

    pub fn has(self, habit: Habit) -> bool {
        self.with(habit) == self
    }

    fn is_empty(&self) -> bool {
        *self == Self::NONE
    }
}

impl From<Vec<Habit>> for Habits {
    fn from(habits: Vec<Habit>) -> Self {
        habits.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Habits> for Vec<Habit> {
    fn from(habits: Habits) -> Self {
        Habit::ALL.into_iter().filter(|&habit| habits.has(habit)).collect()
    }
}

pub const RUNGS: usize = 15;
/// Counted from 1. `easy`, `medium` and `hard` are these.
const NAMED_RUNGS: [usize; 3] = [1, 7, 13];

type ByNumber = BTreeMap<String, Skill>;

/// The skills that a balance gives to rungs of the ladder by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "ByNumber", try_from = "ByNumber")]
pub struct Rungs(pub [Option<Skill>; RUNGS]);

impl Rungs {
    fn numbered(self) -> impl Iterator<Item = (usize, Skill)> {
        (1..).zip(self.0).filter_map(|(number, skill)| Some((number, skill?)))
    }

    pub(super) fn validate(self) -> Result<(), Invalid> {
        self.numbered().try_for_each(|(number, it)| it.validate().map_err(|it| it.under(number)))
    }
}

impl From<Rungs> for ByNumber {
    fn from(rungs: Rungs) -> Self {
        rungs.numbered().map(|(number, skill)| (number.to_string(), skill)).collect()
    }
}

impl TryFrom<ByNumber> for Rungs {
    type Error = String;

    fn try_from(skills: ByNumber) -> Result<Self, String> {
        let mut rungs = Self::default();
        for (key, skill) in skills {
            let is_free = |it: &usize| (1..=RUNGS).contains(it) && !NAMED_RUNGS.contains(it);
            let number = key.parse().ok().filter(is_free).ok_or_else(|| {
                format!("{key:?} is no rung; use 2 to 15, but medium for 7 and hard for 13")
            })?;
            rungs.0[number - 1] = Some(skill);
        }
        Ok(rungs)
    }
}
