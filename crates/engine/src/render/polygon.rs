//! Clips convex polygons to a rectangle, and measures them.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::Rect;

/// Each side of a rectangle adds a corner to a polygon; rounding on a sliver may add a few more.
pub(super) type Polygon<T> = ArrayVec<T, 24>;

pub(super) trait Corner: Copy {
    fn at(self) -> Vec2;

    fn towards(self, other: Self, share: f32) -> Self;
}

impl Corner for Vec2 {
    fn at(self) -> Vec2 {
        self
    }

    fn towards(self, other: Self, share: f32) -> Self {
        self.lerp(other, share)
    }
}

pub(super) fn bounds<T: Corner>(corners: &[T]) -> Rect {
    let nothing = Rect { min: Vec2::MAX, max: Vec2::MIN };
    corners.iter().fold(nothing, |so_far, corner| Rect {
        min: so_far.min.min(corner.at()),
        max: so_far.max.max(corner.at()),
    })
}

pub(super) fn triangle_area([a, b, c]: [Vec2; 3]) -> f32 {
    (b - a).perp_dot(c - a).abs() / 2.0
}

/// By Sutherland and Hodgman's method.
pub(super) fn clipped<T: Corner>(corners: &[T], area: Rect) -> Polygon<T> {
    let sides =
        [(Vec2::X, area.min), (Vec2::Y, area.min), (-Vec2::X, area.max), (-Vec2::Y, area.max)];
    sides.into_iter().fold(corners.iter().copied().collect(), |polygon, (inward, on_side)| {
        let depth = |corner: T| (corner.at() - on_side).dot(inward);
        // Always from the inside, so that two polygons that share an edge cut it at the same point.
        let cut =
            |inner: T, outer: T| inner.towards(outer, depth(inner) / (depth(inner) - depth(outer)));
        let mut kept = Polygon::new();
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            match (depth(from) >= 0.0, depth(to) >= 0.0) {
                (true, true) => kept.push(from),
                (true, false) => kept.extend([from, cut(from, to)]),
                (false, true) => kept.push(cut(to, from)),
                (false, false) => {}
            }
        }
        kept
    })
}
