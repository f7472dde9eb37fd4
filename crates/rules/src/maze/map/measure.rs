//! From a map's pixels to the rules' lengths.

use glam::Vec2;

use crate::maze::{Point, TILE};

/// One of the map's cells is one of our tiles, whatever its size.
pub(super) fn to_point(pixels: Vec2, cell: Vec2) -> Point {
    let fine = |length: f32, cell: f32| {
        ((f64::from(length) / f64::from(cell)).clamp(-4096.0, 4096.0) * f64::from(TILE)).round()
            as i32
    };
    Point::new(fine(pixels.x, cell.x), fine(pixels.y, cell.y))
}
