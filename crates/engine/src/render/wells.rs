//! Opaque boxes, and what is left to draw around them.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Rect, Rgba};

/// A frame has room for this many wells.
pub(super) const MOST_WELLS: usize = 2;

/// Cutting a hole out of a rectangle leaves at most four.
type Pieces = ArrayVec<Rect, { 4usize.pow(MOST_WELLS as u32) }>;

/// In pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Well {
    pub area: Rect,
    pub colour: Rgba,
}

pub(super) fn without(area: Rect, holes: impl Iterator<Item = Rect>) -> Pieces {
    holes.fold(Pieces::from_iter([area]), |pieces, hole| {
        pieces.into_iter().flat_map(|piece| around(piece, hole)).collect()
    })
}

fn around(mut piece: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let (before, after) =
        ((hole.min - piece.min).max(Vec2::ZERO), (piece.max - hole.max).max(Vec2::ZERO));
    let strips = [
        piece.cut_top(before.y),
        piece.cut_bottom(after.y),
        piece.cut_left(before.x),
        piece.cut_right(after.x),
    ];
    strips.into_iter().filter(|strip| strip.size().min_element() > 0.0)
}
