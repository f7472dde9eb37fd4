//! The unit of time in the rules.

use std::fmt;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// A moment or a span, in sixtieths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 60;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Takes one tick off a timer. True only on the tick that it runs out.
    pub fn count_down(&mut self) -> bool {
        let runs_out = *self == Self::ONE;
        *self = *self - Self::ONE;
        runs_out
    }

    /// Whole seconds, rounded up as a countdown shows them.
    pub const fn seconds_up(self) -> u32 {
        self.0.div_ceil(Self::PER_SECOND)
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Stops at zero.
impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Ticks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
