//! What a cell can hold.

use common::checksum::{Digest, Sum};
use serde::{Deserialize, Serialize};

use super::Power;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Orange,
    Cyan,
    White,
}

impl Colour {
    /// A game of fewer colours plays with the first ones.
    pub const ALL: [Self; 8] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
        Self::Orange,
        Self::Cyan,
        Self::White,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gem {
    Plain,
    Golden,
}

/// One field's half of a neutral gem. Its partner has the same slot and the opposite `own`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twin {
    /// Whether this field's side lost the gem, rather than its rival.
    pub own: bool,
    /// Which of its loser's lost gems it is.
    pub slot: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Plain,
    Gem(Gem),
    Twin(Twin),
    Power(Power),
    /// It can only be dropped.
    Stone,
    // The rest are found only in puzzles.
    /// A pop beside it opens its cage.
    Soul,
    /// It can only be dropped.
    Key,
    /// It matches nothing until a pop beside it thaws it.
    Ice,
    /// A shot that would rest against it bursts.
    Cactus,
}

impl Kind {
    pub const fn is_only_in_puzzles(self) -> bool {
        matches!(self, Self::Soul | Self::Key | Self::Ice | Self::Cactus)
    }

    pub const fn has_colour(self) -> bool {
        matches!(self, Self::Plain | Self::Gem(_) | Self::Power(_) | Self::Ice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bubble {
    /// For a twin, the colour of the bubble that it covers. Other kinds that show no colour are red.
    pub colour: Colour,
    pub kind: Kind,
}

impl Bubble {
    pub const fn plain(colour: Colour) -> Self {
        Self { colour, kind: Kind::Plain }
    }

    pub const fn of(kind: Kind, colour: Colour) -> Self {
        Self { colour: if kind.has_colour() { colour } else { Colour::Red }, kind }
    }

    pub const fn is_plain(self) -> bool {
        matches!(self.kind, Kind::Plain)
    }

    pub const fn twin(self) -> Option<Twin> {
        match self.kind {
            Kind::Twin(twin) => Some(twin),
            _ => None,
        }
    }

    pub const fn power(self) -> Option<Power> {
        match self.kind {
            Kind::Power(power) => Some(power),
            _ => None,
        }
    }

    /// The colour that it matches with, if any.
    pub fn match_colour(self) -> Option<Colour> {
        matches!(self.kind, Kind::Plain | Kind::Gem(_) | Kind::Power(_)).then_some(self.colour)
    }
}

impl Digest for Colour {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&(*self as u8));
    }
}

impl Digest for Bubble {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.colour);
        match self.kind {
            Kind::Plain => sum.add(&0u8),
            Kind::Gem(gem) => sum.add(&1u8).add(&(gem as u8)),
            Kind::Twin(Twin { own, slot }) => sum.add(&2u8).add(&own).add(&slot),
            Kind::Power(power) => sum.add(&3u8).add(&power),
            Kind::Stone => sum.add(&4u8),
            Kind::Soul => sum.add(&5u8),
            Kind::Key => sum.add(&6u8),
            Kind::Ice => sum.add(&7u8),
            Kind::Cactus => sum.add(&8u8),
        };
    }
}
