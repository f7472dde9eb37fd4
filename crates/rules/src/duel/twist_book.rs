//! The twists that `assets/twists.toml` names, and which rival has which.

use std::collections::BTreeMap;

use arrayvec::{ArrayString, ArrayVec};
use common::{FileError, Invalid, TextFile, within};
use serde::{Deserialize, Serialize};

use super::Modifiers;
use super::skill::RUNGS;

/// A match may change its twist this many times, less one.
pub(super) const MOST_ACTS: usize = 3;

pub type TwistName = ArrayString<24>;

/// A small change of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twist {
    pub name: TwistName,
    /// By seat.
    pub sides: [Modifiers; 2],
}

impl Twist {
    /// For one that was loaded.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.sides.iter().try_for_each(Modifiers::validate)
    }

    /// With the figures of another added, as far as their ranges allow.
    pub fn plus(self, other: &Self) -> Self {
        Self { sides: [0, 1].map(|seat| self.sides[seat].stacked(other.sides[seat])), ..self }
    }
}

/// The twists of one match, each of which takes the place of the one before.
pub type Acts = ArrayVec<Twist, MOST_ACTS>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TwistBook {
    /// By name.
    twists: Vec<Twist>,
    ladder: Vec<Acts>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BookToml {
    ladder: Vec<Vec<String>>,
    twists: BTreeMap<String, TwistToml>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TwistToml {
    both: Modifiers,
    player: Modifiers,
    rival: Modifiers,
}

impl TwistBook {
    const MOST_TWISTS: usize = 250;

    pub fn parse(file: &TextFile) -> Result<Self, FileError> {
        Self::resolve(file.parse_toml()?).map_err(|fault| file.error(fault))
    }

    fn resolve(BookToml { ladder, twists }: BookToml) -> Result<Self, Invalid> {
        within("twists", twists.len(), 0..=Self::MOST_TWISTS)?;
        if ladder.len() != RUNGS {
            return Err(Invalid::new("ladder", format!("it needs {RUNGS} rivals' twists")));
        }
        let twist = |(name, it): (String, TwistToml)| {
            it.resolve(&name).map_err(|fault| fault.under(format_args!("twists.{name}")))
        };
        let twists = twists.into_iter().map(twist).collect::<Result<_, _>>()?;
        let book = Self { twists, ladder: Vec::new() };
        let acts = |(index, names): (usize, &Vec<String>)| {
            book.acts(names).map_err(|fault| fault.under(format_args!("ladder[{index}]")))
        };
        Ok(Self { ladder: ladder.iter().enumerate().map(acts).collect::<Result<_, _>>()?, ..book })
    }

    pub fn all(&self) -> &[Twist] {
        &self.twists
    }

    /// Those that treat both sides alike, which two people may choose from.
    pub fn even(&self) -> impl Iterator<Item = &Twist> + Clone {
        self.twists.iter().filter(|twist| twist.sides[0] == twist.sides[1])
    }

    pub fn named(&self, name: &str) -> Result<Twist, Invalid> {
        let found = self.twists.iter().find(|it| it.name.eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| {
            let known = Vec::from_iter(self.twists.iter().map(|it| it.name.as_str())).join(", ");
            Invalid::new("", format!("{name:?} is not a twist; use one of {known}"))
        })
    }

    /// `rung` is counted from 0.
    pub fn of_rung(&self, rung: usize) -> Acts {
        self.ladder.get(rung).cloned().unwrap_or_default()
    }

    pub fn acts(&self, names: &[String]) -> Result<Acts, Invalid> {
        if names.len() > MOST_ACTS {
            return Err(Invalid::new("", format!("a match has {MOST_ACTS} twists at most")));
        }
        names.iter().map(|name| self.named(name)).collect()
    }
}

impl TwistToml {
    pub fn resolve(self, name: &str) -> Result<Twist, Invalid> {
        // It becomes part of a Fluent key.
        let is_key = |it: &TwistName| it.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
        let name = TwistName::from(name).ok().filter(is_key);
        let name =
            name.ok_or(Invalid::new("", "use at most 24 ASCII letters, digits and hyphens"))?;
        let sides = [self.both.plus(self.player), self.both.plus(self.rival)];
        for (key, modifiers) in [("both", self.both), ("player", sides[0]), ("rival", sides[1])] {
            modifiers.validate().map_err(|fault| fault.under(key))?;
        }
        Ok(Twist { name, sides })
    }
}
