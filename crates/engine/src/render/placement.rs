//! Where a drawing stands as scenery.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::wells::MOST_WELLS;
use super::{DrawingId, Rect, Rgba};

/// One copy of a drawing. Lengths are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Placement {
    pub drawing: DrawingId,
    pub origin: Vec2,
    pub scale: f32,
    pub sway: f32,
    pub shade: Rgba,
    pub clip: Rect,
    pub holes: ArrayVec<Rect, MOST_WELLS>,
}
