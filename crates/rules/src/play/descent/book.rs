//! The relics, bargains and depths that `assets/descent.toml` names.

use std::collections::BTreeMap;

use common::{FileError, Invalid, TextFile, Ticks, within};
use serde::{Deserialize, Serialize};

use super::map::FLOORS;
use crate::duel::{Twist, TwistToml};
use crate::play::Rank;

/// Relics of one family feed each other, and make a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Wall,
    Streak,
    Attack,
    Guard,
    Gem,
    Power,
    Field,
    /// One of Death's. It has a price, and cannot be given up.
    Bargain,
}

/// It carries its own figures, so a run outlives a retuning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relic {
    pub twist: Twist,
    pub family: Family,
    /// What the careful bot thinks of it.
    pub worth: i16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    pub gems_to_win: u16,
    pub(super) pace: Ticks,
    /// How well the rival of each floor plays, counted from 1.
    pub(super) rungs: [u8; FLOORS],
    pub(super) elite_rungs: u8,
    pub(super) depths: Vec<Depth>,
    /// By name, the bargains among them.
    pub relics: Vec<Relic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Depth {
    pub rungs: u8,
    pub twist: Twist,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BookToml {
    gems_to_win: u16,
    pace: Ticks,
    rungs: [u8; FLOORS],
    elite_rungs: u8,
    depths: [DepthToml; Book::DEPTHS as usize],
    relics: BTreeMap<String, RelicToml>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DepthToml {
    rungs: u8,
    #[serde(default)]
    twist: TwistToml,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RelicToml {
    family: Family,
    worth: i16,
    twist: TwistToml,
}

impl Relic {
    pub fn is_bargain(&self) -> bool {
        self.family == Family::Bargain
    }
}

impl Book {
    pub const DEPTHS: u8 = 5;
    /// Enough for an offer of three after the longest run.
    const FEWEST_RELICS: usize = 2 * FLOORS + 3;

    pub fn parse(file: &TextFile) -> Result<Self, FileError> {
        Self::resolve(file.parse_toml()?).map_err(|fault| file.error(fault))
    }

    fn resolve(given: BookToml) -> Result<Self, Invalid> {
        let BookToml { gems_to_win, pace, rungs, elite_rungs, depths, relics } = given;
        let last_rung = Rank::COUNT as u8;
        within("gems_to_win", gems_to_win, 11..=60)?;
        within("pace", pace.0, 0..=60 * Ticks::PER_SECOND)?;
        within("elite_rungs", elite_rungs, 0..=last_rung)?;
        rungs.iter().try_for_each(|&rung| within("rungs", rung, 1..=last_rung))?;
        let depth = |DepthToml { rungs, twist }| {
            within("rungs", rungs, 0..=last_rung)?;
            Ok(Depth { rungs, twist: twist.resolve("depth")? })
        };
        let depths = depths.into_iter().map(depth).collect::<Result<_, Invalid>>();
        let relic = |(name, RelicToml { family, worth, twist }): (String, _)| {
            let twist =
                twist.resolve(&name).map_err(|it| it.under(format_args!("relics.{name}")))?;
            Ok(Relic { twist, family, worth })
        };
        let relics: Vec<_> = relics.into_iter().map(relic).collect::<Result<_, Invalid>>()?;
        let count = relics.iter().filter(|it| !it.is_bargain()).count();
        within("relics", count, Self::FEWEST_RELICS..=250)?;
        let depths = depths.map_err(|fault| fault.under("depths"))?;
        Ok(Self { gems_to_win, pace, rungs, elite_rungs, depths, relics })
    }
}
