//! The layers behind all else: the sky, its scenery, and wells that are cut out of both.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::list::{DrawList, Fill, Sky};
use super::placement::Placement;
use super::wells::{Well, without};
use super::{Canvas, DrawingId, Rect, Rgba};

/// How a drawing is repeated as scenery.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    pub width: f32,
    /// How far it swings sideways, as a share of the distance from its top edge.
    pub sway: f32,
    /// A veil over this drawing alone.
    pub shade: Rgba,
}

impl Tiling {
    pub const fn of_width(width: f32) -> Self {
        Self { width, sway: 0.0, shade: Rgba::CLEAR }
    }
}

impl Canvas {
    pub fn sky(&mut self, top: Rgba, bottom: Rgba) {
        self.list.sky.colours = [top, bottom];
    }

    /// Ends the sky at `horizon`, with a flat colour below it.
    pub fn ground(&mut self, horizon: f32, colour: Rgba) {
        (self.list.sky.horizon, self.list.sky.ground) =
            (self.camera.apply(Vec2::Y * horizon).y.floor(), colour);
    }

    /// An opaque box that hides the sky and the scenery so far, which are not drawn there at all.
    /// The frame is cleared to the first well's colour, so wells of that colour cost nothing.
    /// Its edges are hard, so hide them under a border. Moving it lays the scenery out again.
    pub fn well(&mut self, area: Rect, colour: Rgba) {
        let Rect { min, max } = self.camera.apply_to_rect(area);
        let area = Rect { min: min.round(), max: max.round() }.intersection(self.clip);
        if area.size().min_element() > 0.0 {
            self.list.wells.push(Well { area, colour });
            self.list.placements.iter_mut().for_each(|placement| placement.holes.push(area));
        }
    }

    /// Covers `area` with copies of a drawing, starting from the top middle.
    pub fn scenery(&mut self, drawing: impl Into<DrawingId>, area: Rect, tiling: Tiling) {
        let (drawing, Tiling { width, sway, shade }) = (drawing.into(), tiling);
        let size = self.drawings[&drawing].size;
        let tile = size * width / size.x;
        let beside = ((area.width() - width) / 2.0 / width).ceil().clamp(0.0, 16.0) as i32;
        let rows = (area.height() / tile.y - 0.01).ceil().clamp(1.0, 32.0) as i32;
        let scale = self.camera.scale * width / size.x;
        for (row, column) in (0..rows).flat_map(|y| (-beside..=beside).map(move |x| (y, x))) {
            let corner = area.at(0.5, 0.0) + tile * vec2(column as f32 - 0.5, row as f32);
            let (origin, holes) = (self.camera.apply(corner), ArrayVec::new());
            let clip = self.clip.grown(sway * size.y * scale.abs());
            self.list.placements.push(Placement {
                drawing,
                origin,
                scale,
                sway,
                shade,
                clip,
                holes,
            });
        }
    }
}

impl DrawList {
    pub(super) fn clear_colour(&self) -> Rgba {
        self.wells.first().map_or(self.veil.over(self.sky.colours[0]), |well| well.colour)
    }

    /// The sky around the wells, the wells, and the band that is `cached`: each pixel once, unless the
    /// clear has painted it.
    pub(super) fn lay_fills(&mut self, cached: Option<Rect>) {
        let (Sky { colours: [top, bottom], horizon, ground: earth }, clear) =
            (self.sky, self.clear_colour());
        let Self { wells, veil, fills, .. } = self;
        let mut ground = Rect::new(Vec2::ZERO, self.size.as_vec2());
        let sky = ground.cut_top(horizon.max(0.0));
        let colour = |y: f32| veil.over(top.mix(bottom, y / sky.height()));
        let open = |area| without(area, wells.iter().map(|well| well.area));
        let live = |area| without(area, cached.into_iter()).into_iter().flat_map(open);
        let painted = (live(sky).map(|piece| (piece, [piece.min.y, piece.max.y].map(colour))))
            .chain(live(ground).map(|piece| (piece, [veil.over(earth); 2])))
            .chain(wells.iter().map(|well| (well.area, [well.colour; 2])))
            .filter(|(area, colours)| area.height() > 0.0 && *colours != [clear; 2]);
        fills.clear();
        fills.extend(painted.map(Fill::new));
        let count = fills.len();
        fills.extend(
            cached.into_iter().flat_map(open).map(|area| Fill::new((area, [Rgba::CLEAR; 2]))),
        );
        self.cached_fills = fills.len() - count;
    }
}
