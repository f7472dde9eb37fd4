//! Where the items of a list or a grid lie. Lengths are in dp.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::{TARGET, gap};
use crate::render::Rect;

/// Worked out again whenever it is needed, since the window can change size at any time.
#[derive(Clone, Copy, Debug)]
pub struct GridLayout {
    /// What the items show through.
    pub window: Rect,
    count: usize,
    columns: usize,
    /// From one item to the next.
    pitch: Vec2,
}

impl GridLayout {
    /// Rows as wide as the window.
    pub fn list(window: Rect, row_height: f32, count: usize) -> Self {
        Self { window, count, columns: 1, pitch: vec2(window.width(), row_height) + gap::USUAL }
    }

    /// As many columns as fit. The tiles are widened to fill the window.
    pub fn tiles(window: Rect, tile: Vec2, count: usize) -> Self {
        let width = window.width() + gap::USUAL;
        let columns = (width / (tile.x + gap::USUAL)).max(1.0) as usize;
        Self { window, count, columns, pitch: vec2(width / columns as f32, tile.y + gap::USUAL) }
    }

    /// What is left of the window under the last item.
    pub fn spare(self) -> Rect {
        { self.window }.cut_bottom((-self.overhang()).max(0.0))
    }

    /// How much taller the items are than the window.
    pub(super) fn overhang(self) -> f32 {
        self.count.div_ceil(self.columns) as f32 * self.pitch.y - gap::USUAL - self.window.height()
    }

    /// The index and the whole area of each item that shows when scrolled by `offset`.
    pub(super) fn visible(self, offset: f32) -> impl Iterator<Item = (usize, Rect)> {
        let Self { window, count, columns, pitch } = self;
        let first_row = (offset / pitch.y) as usize;
        let end_row = ((offset + window.height()) / pitch.y).ceil() as usize;
        (first_row * columns..(end_row * columns).min(count)).map(move |index| {
            let cell = vec2((index % columns) as f32, (index / columns) as f32);
            (index, Rect::new(window.min + pitch * cell - Vec2::Y * offset, pitch - gap::USUAL))
        })
    }

    /// An item's row, with as much of the rows above and below as the window holds. The keys can
    /// only move to those if enough of them shows to be a widget.
    pub(super) fn surroundings(self, index: usize) -> Range<f32> {
        let top = (index / self.columns) as f32 * self.pitch.y;
        let spare = (self.window.height() - self.pitch.y).max(0.0);
        let above = (spare / 2.0).max(TARGET + gap::USUAL).min(self.pitch.y).min(spare);
        top - above..top + self.pitch.y + (spare - above).min(self.pitch.y)
    }
}
