//! Colours as the shaders blend them.

use glam::Vec4;

/// Premultiplied, in gamma space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgba(Vec4);

impl Rgba {
    pub const CLEAR: Self = Self(Vec4::ZERO);
    pub const WHITE: Self = Self(Vec4::ONE);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(Vec4::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 * opacity.clamp(0.0, 1.0))
    }

    /// The same colour as light: it adds to what is behind it and hides nothing.
    pub fn glowing(self) -> Self {
        Self(self.0.with_w(0.0))
    }

    /// As it looks in the light of `tint`.
    pub fn under(self, tint: Self) -> Self {
        Self(self.0 * tint.0)
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share.clamp(0.0, 1.0)))
    }

    pub(super) fn over(self, behind: Self) -> Self {
        Self(self.0 + behind.0 * (1.0 - self.0.w))
    }

    pub fn opacity(self) -> f32 {
        self.0.w
    }

    pub(super) fn floats(self) -> Vec4 {
        self.0
    }

    pub(super) fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(Vec4::from_array(bytes.map(f32::from)) / 255.0)
    }

    pub fn bytes(self) -> [u8; 4] {
        (self.0 * 255.0 + 0.5).to_array().map(|channel| channel as u8)
    }
}
