//! Places and boxes. The y axis points down.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A length, in 3600ths of a pixel. So an acceleration in pixels a second squared is that many of
/// them a tick squared, and no number in the balance is rounded.
pub type Subpixels = i32;

pub const PX: Subpixels = 3600;
pub const TILE: Subpixels = 8 * PX;

/// A tick's travel at a speed in pixels a second.
pub const fn pace(px_per_second: u16) -> Subpixels {
    px_per_second as Subpixels * (PX / 60)
}

pub const fn px(length: u16) -> Subpixels {
    length as Subpixels * PX
}

/// `value`, moved towards `target` by at most `step`.
pub fn approach(value: Subpixels, target: Subpixels, step: Subpixels) -> Subpixels {
    value + (target - value).clamp(-step, step)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    pub fn of(offset: Subpixels) -> Self {
        if offset < 0 { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> Subpixels {
        if self == Self::Left { -1 } else { 1 }
    }

    pub fn turned(self) -> Self {
        Self::of(-self.sign())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: Subpixels,
    pub y: Subpixels,
}

impl Point {
    pub const fn new(x: Subpixels, y: Subpixels) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> Subpixels {
        (i64::from(self.x).pow(2) + i64::from(self.y).pow(2)).isqrt() as Subpixels
    }

    /// Times `numerator`, over `denominator`.
    pub fn scaled(self, numerator: Subpixels, denominator: Subpixels) -> Self {
        let scale = |it: Subpixels| {
            (i64::from(it) * i64::from(numerator) / i64::from(denominator.max(1))) as Subpixels
        };
        Self::new(scale(self.x), scale(self.y))
    }

    pub fn with_length(self, length: Subpixels) -> Self {
        self.scaled(length, self.length())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// Every hitbox and hurtbox is one. Its right and bottom edges are not in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub left: Subpixels,
    pub top: Subpixels,
    pub right: Subpixels,
    pub bottom: Subpixels,
}

impl Zone {
    pub fn standing(feet: Point, size: Point) -> Self {
        let half = size.x / 2;
        Self { left: feet.x - half, top: feet.y - size.y, right: feet.x + half, bottom: feet.y }
    }

    pub fn around(centre: Point, width: Subpixels) -> Self {
        Self::standing(centre + Point::new(0, width / 2), Point::new(width, width))
    }

    pub fn feet(self) -> Point {
        Point::new(self.left.midpoint(self.right), self.bottom)
    }

    pub fn centre(self) -> Point {
        Point::new(self.feet().x, self.top.midpoint(self.bottom))
    }

    pub fn moved(self, Point { x, y }: Point) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// From the nearest part of it; 0 inside.
    pub fn distance_to(self, point: Point) -> Subpixels {
        let nearest =
            Point::new(point.x.clamp(self.left, self.right), point.y.clamp(self.top, self.bottom));
        (nearest - point).length()
    }
}
