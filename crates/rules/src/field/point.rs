//! Places in a field, in whole numbers.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A place or a step. The origin is the middle of the ceiling, and y grows downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub(super) fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    pub(super) fn distance_squared(self, other: Self) -> i64 {
        (self - other).dot(self - other)
    }

    pub(super) fn scaled(self, numerator: i64, denominator: i64) -> Self {
        let scale = |value: i32| (i64::from(value) * numerator / denominator) as i32;
        Self { x: scale(self.x), y: scale(self.y) }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}
