//! What a state is made of. Each mechanic's own file steps its part.

use std::ops::AddAssign;

use arrayvec::ArrayVec;
use common::Ticks;
use serde::{Deserialize, Serialize};

use super::Balance;
use super::sparse::is_default;
use crate::field::{Aim, Colour, Flight, Gem, Point, Power};

/// In flight on one side. The shipped figures allow five, or fifteen with triples.
pub(super) const MOST_SHOTS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Launcher {
    pub aim: Aim,
    pub loaded: Colour,
    pub next: Colour,
    pub cooldown: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub flight: Flight,
    pub colour: Colour,
    pub fired: Ticks,
    #[serde(default)]
    pub charge: Option<Power>,
    /// Whether it has bounced off a wall. Only a balance with a score keeps track.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_banked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowFeed {
    pub due_in: Ticks,
    /// How long a row that is due has waited for shots in flight.
    pub waited: Option<Ticks>,
    /// Rows added so far, which is the side's place in the shared sequence.
    pub taken: u32,
}

/// Where one side stands in its second chance. Each phase counts its own ticks down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reset {
    Idle,
    /// Both sides and the match clock are stopped.
    Frozen {
        left: Ticks,
    },
    /// The top rows fade and the stack lifts; this side cannot fire.
    Clearing {
        left: Ticks,
    },
    /// No new row comes while `immunity` lasts, and no gem is collected while `penalty` does.
    Recovering {
        immunity: Ticks,
        penalty: Ticks,
    },
}

impl Reset {
    /// Whether the side's launcher and row timer are waiting.
    pub fn suspends_play(self) -> bool {
        matches!(self, Self::Frozen { .. } | Self::Clearing { .. })
    }

    pub fn is_immune(self) -> bool {
        matches!(self, Self::Recovering { immunity, .. } if !immunity.is_zero())
    }

    pub fn is_penalised(self) -> bool {
        matches!(self, Self::Recovering { penalty, .. } if !penalty.is_zero())
    }
}

/// Gems that are in no bubble: new ones, displaced ones, and those with nowhere to go yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct UnplacedGems {
    pub plain: u16,
    pub golden: u16,
}

impl UnplacedGems {
    pub fn count(&mut self, gem: Gem) -> &mut u16 {
        match gem {
            Gem::Plain => &mut self.plain,
            Gem::Golden => &mut self.golden,
        }
    }

    pub fn value(self, balance: &Balance) -> u16 {
        self.plain * balance.value_of(Gem::Plain) + self.golden * balance.value_of(Gem::Golden)
    }
}

impl From<Gem> for UnplacedGems {
    fn from(gem: Gem) -> Self {
        Self { plain: (gem == Gem::Plain).into(), golden: (gem == Gem::Golden).into() }
    }
}

impl AddAssign for UnplacedGems {
    fn add_assign(&mut self, other: Self) {
        self.plain = self.plain.saturating_add(other.plain);
        self.golden = self.golden.saturating_add(other.golden);
    }
}

/// A set of one side's lost gems, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Slots(pub u64);

impl Slots {
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn room(self) -> u16 {
        self.0.count_zeros() as u16
    }

    /// Sets the lowest `count` free slots.
    pub fn fill(&mut self, count: u16) {
        for _ in 0..count {
            self.0 |= self.0.wrapping_add(1);
        }
    }

    pub fn contains(self, slot: u8) -> bool {
        self.0.checked_shr(slot.into()).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..(u64::BITS - self.0.leading_zeros()) as u8).filter(move |&slot| self.contains(slot))
    }
}

/// Of charges, and of threats. Any more are lost.
pub(super) const MOST_WAITING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PowerFeed {
    /// Counted from 1.
    pub arena: u8,
    /// On the match clock.
    pub due: Ticks,
}

impl PowerFeed {
    /// `None` in an arena that has no powers.
    pub fn new(arena: u8, clock: Ticks, balance: &Balance) -> Option<Self> {
        let interval = balance.powers.intervals[usize::from(arena - 1)].0;
        (interval > 0)
            .then(|| Self { arena, due: Ticks(clock.0.div_ceil(interval).max(1) * interval) })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Powers {
    /// One for each of the next shots.
    pub charges: ArrayVec<Power, MOST_WAITING>,
    /// On the match clock. Until then the row timer stands still.
    pub rows_held_until: Ticks,
    /// Against this side, the soonest first.
    pub threats: ArrayVec<Threat, MOST_WAITING>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    pub power: Power,
    /// On the match clock, so that a freeze holds it back.
    pub due: Ticks,
    /// How much of its strength the victim has cleared away.
    #[serde(default)]
    pub chipped: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// Shots that have popped, one after another.
    pub length: u16,
    /// Since the last of them. Only a twist lets a streak survive one.
    pub misses: u8,
}

/// In one gauge. A further one joins the last, and delays it.
pub(super) const MOST_WAVES: usize = 8;

/// Pressure that will arrive together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wave {
    pub count: u16,
    pub left: Ticks,
    /// For shots in flight, since it was due.
    pub waited: Ticks,
}

/// One side's own supply of gems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GemFeed {
    pub due_in: Ticks,
    /// Gems given so far, which is the side's place in the shared sequence.
    pub taken: u32,
    /// The gems that it began with or was given, which do not put it ahead of the pace.
    #[serde(default)]
    pub head_start: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regrowth {
    pub at: Point,
    pub colour: Colour,
    pub left: Ticks,
}
