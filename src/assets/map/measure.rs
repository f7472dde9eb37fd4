//! From a map's pixels to the rules' lengths.

use tiled::Map;

use crate::rules::maze::{Point, TILE};

/// In the map's own pixels.
pub(super) type Offset = (f32, f32);

/// One of the map's tiles is one of ours, whatever its size.
pub(super) fn to_point(map: &Map, (x, y): Offset) -> Point {
    let fine = |length: f32, tile: u32| {
        ((f64::from(length) / f64::from(tile)).clamp(-4096.0, 4096.0) * f64::from(TILE)).round()
            as i32
    };
    Point::new(fine(x, map.tile_width), fine(y, map.tile_height))
}
