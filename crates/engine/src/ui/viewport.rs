//! The display: its pixels, its density, and the part of it that is safe to use.

use glam::{UVec2, Vec2, vec2};

use crate::render::Rect;

/// Every screen is laid out to fit this, either way up. A smaller window is zoomed out.
const SMALLEST_DP: Vec2 = vec2(320.0, 568.0);
/// On a larger display, such as a tablet's, everything is zoomed in to stay in proportion.
const LARGEST_SHORT_SIDE_DP: f32 = 560.0;
const LARGEST_TEXT: f32 = 1.3;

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
    /// What text must still grow by to reach the size that the player has chosen.
    pub text_scale: f32,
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
        Self { pixels, pixels_per_dp, safe, text_scale: 1.0 }
    }

    /// With the system's size of text, where 1 is the usual. As far as every screen still fits,
    /// everything is zoomed in, since that keeps each text inside its box.
    pub fn with_text_size(self, size: f32) -> Self {
        // NaN becomes the usual size.
        let wanted = if size > 1.0 { size.min(LARGEST_TEXT) } else { 1.0 };
        let room = vec2(self.safe.size().min_element(), self.safe.size().max_element());
        let zoom = (room / SMALLEST_DP).min_element().clamp(1.0, wanted);
        Self {
            pixels_per_dp: self.pixels_per_dp * zoom,
            safe: Rect { min: self.safe.min / zoom, max: self.safe.max / zoom },
            text_scale: wanted / zoom,
            ..self
        }
    }

    /// In dp.
    pub fn whole(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.pixels.as_vec2() / self.pixels_per_dp)
    }

    pub fn is_landscape(&self) -> bool {
        self.pixels.x > self.pixels.y
    }
}
