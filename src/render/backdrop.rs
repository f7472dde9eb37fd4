//! The opaque layers of a frame: the sky, its scenery, and wells that cover both.

use std::rc::Rc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::art::Mesh;
use super::list::{DrawList, Fill, Tile};
use super::{Canvas, DrawingId, Rect, Rgba};

/// A frame has room for this many wells.
pub(super) const MOST_WELLS: usize = 2;

impl Canvas {
    pub fn sky(&mut self, top: Rgba, bottom: Rgba) {
        self.list.sky = [top, bottom];
    }

    /// An opaque box in front of the scenery and behind every quad. The sky leaves a hole for it,
    /// so it costs no more fill than the sky would. Its edges are hard: hide them under a border.
    pub fn well(&mut self, area: Rect, top: Rgba, bottom: Rgba) {
        let Rect { min, max } = self.camera.apply_to_rect(area);
        let area = Rect { min: min.round(), max: max.round() }.intersection(self.clip);
        if area.size().min_element() > 0.0 {
            self.list.wells.push(Fill::new(area, top, bottom));
        }
    }

    /// Covers `area` with copies of a drawing, each `width` wide, starting from the top middle.
    /// Scenery lies behind every quad, and costs one draw call.
    pub fn scenery(&mut self, drawing: impl Into<DrawingId>, area: Rect, width: f32, sway: f32) {
        let id = drawing.into();
        let drawing = &self.drawings[usize::from(id.0)];
        let mesh = self.meshes.entry(id).or_insert_with(|| Rc::new(Mesh::new(drawing)));
        let tile = drawing.size * width / drawing.size.x;
        let beside = ((area.width() - width) / 2.0 / width).ceil().clamp(0.0, 16.0) as i32;
        let rows = (area.height() / tile.y - 0.01).ceil().clamp(1.0, 32.0) as i32;
        let first = self.list.tiles.len();
        for (row, column) in (0..rows).flat_map(|y| (-beside..=beside).map(move |x| (y, x))) {
            let corner = area.at(0.5, 0.0) + tile * vec2(column as f32 - 0.5, row as f32);
            let scale = self.camera.scale * width / drawing.size.x;
            self.list.tiles.push(Tile { origin: self.camera.apply(corner).into(), scale, sway });
        }
        self.list.scenery.push((Rc::clone(mesh), first..self.list.tiles.len()));
    }
}

impl DrawList {
    /// The sky around the wells. Cutting a hole out of a rectangle leaves at most four.
    pub(super) fn sky_pieces(&self) -> impl Iterator<Item = Fill> {
        type Pieces = ArrayVec<Rect, { 4usize.pow(MOST_WELLS as u32) }>;
        let whole = Rect::new(Vec2::ZERO, self.size.as_vec2());
        let pieces = self.wells.iter().fold(Pieces::from_iter([whole]), |pieces, well| {
            pieces.into_iter().flat_map(|piece| around(piece, well.area())).collect()
        });
        let [top, bottom] = self.sky;
        let colour = move |y: f32| top.mix(bottom, y / whole.height());
        pieces.into_iter().map(move |it| Fill::new(it, colour(it.min.y), colour(it.max.y)))
    }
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
