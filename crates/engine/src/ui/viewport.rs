//! The display: its pixels, its density, and the part of it that is safe to use.

use glam::{UVec2, Vec2, vec2};

use crate::render::Rect;

/// Every screen is laid out to fit this, either way up. A smaller window is zoomed out.
const SMALLEST_DP: Vec2 = vec2(320.0, 568.0);
/// On a larger display, such as a tablet's, everything is zoomed in to stay in proportion.
const LARGEST_SHORT_SIDE_DP: f32 = 560.0;

/// Pixels at each edge that a notch or a system bar may cover.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub pixels: UVec2,
    pub pixels_per_dp: f32,
    /// In dp.
    pub safe: Rect,
}

impl Viewport {
    pub fn new(pixels: UVec2, density: f32, insets: Insets) -> Self {
        let pixels = pixels.max(UVec2::ONE);
        let size = pixels.as_vec2();
        let upright = vec2(size.min_element(), size.max_element());
        let pixels_per_dp = density
            .max(upright.x / LARGEST_SHORT_SIDE_DP)
            .min((upright / SMALLEST_DP).min_element());
        // In mid-rotation a platform may pair one orientation's insets with the other's size.
        let sane = |inset: Vec2| inset.max(Vec2::ZERO).min(size / 4.0);
        let safe = Rect {
            min: sane(vec2(insets.left, insets.top)) / pixels_per_dp,
            max: (size - sane(vec2(insets.right, insets.bottom))) / pixels_per_dp,
        };
        Self { pixels, pixels_per_dp, safe }
    }

    /// In dp.
    pub fn whole(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.pixels.as_vec2() / self.pixels_per_dp)
    }

    pub fn is_landscape(&self) -> bool {
        self.pixels.x > self.pixels.y
    }
}
