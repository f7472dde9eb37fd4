//! Angles, and the integer table that turns them into directions.

use serde::{Deserialize, Serialize};

use super::Point;

/// Quarter degrees from the right wall's direction: 360 is straight up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Aim(pub i16);

impl Aim {
    pub const PER_DEGREE: i16 = 4;
    pub const UP: Self = Self::degrees(90);
    const LEFT: Self = Self::degrees(180);

    pub const fn degrees(degrees: i16) -> Self {
        Self(degrees * Self::PER_DEGREE)
    }

    pub const fn mirrored(self) -> Self {
        Self(Self::LEFT.0 - self.0)
    }

    /// A vector of `length` in this direction, for an aim of 0 to 180 degrees.
    pub(super) fn vector(self, length: i32) -> Point {
        let from_up = Self::UP.0 - self.0;
        let scaled = |angle: i16| ((SINES[angle as usize] * i64::from(length)) >> SINE_BITS) as i32;
        Point {
            x: scaled(from_up.abs()) * i32::from(from_up.signum()),
            y: -scaled(Self::UP.0 - from_up.abs()),
        }
    }
}

impl Default for Aim {
    fn default() -> Self {
        Self::UP
    }
}

const SINE_BITS: u32 = 16;
const QUARTER_TURN: usize = Aim::UP.0 as usize;

/// The sine of each aim from 0 to 90 degrees, in 16.16 fixed point, by Taylor's series.
const SINES: [i64; QUARTER_TURN + 1] = {
    const BITS: u32 = 30;
    const HALF_PI: i64 = 1_686_629_713;
    let mut table = [0; QUARTER_TURN + 1];
    let mut index = 0;
    while index <= QUARTER_TURN {
        let angle = HALF_PI * index as i64 / QUARTER_TURN as i64;
        let (mut term, mut sine, mut power) = (angle, 0, 1);
        while term != 0 {
            sine += term;
            term = -((((term * angle) >> BITS) * angle) >> BITS) / ((power + 1) * (power + 2));
            power += 2;
        }
        table[index] = (sine + (1 << (BITS - SINE_BITS - 1))) >> (BITS - SINE_BITS);
        index += 1;
    }
    table
};
