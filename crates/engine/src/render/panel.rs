//! Rounded boxes, their borders, and lines.

use glam::Vec2;

use super::list::Quad;
use super::{Canvas, Rect, Rgba};

/// The look of a rounded box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub top: Rgba,
    pub bottom: Rgba,
    pub radius: f32,
    /// The width over which the edge fades; never less than a pixel.
    pub blur: f32,
}

impl Panel {
    pub const fn flat(colour: Rgba) -> Self {
        Self::shaded(colour, colour)
    }

    pub const fn shaded(top: Rgba, bottom: Rgba) -> Self {
        Self { top, bottom, radius: 0.0, blur: 0.0 }
    }

    pub const fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub const fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }
}

impl Canvas {
    pub fn panel(&mut self, area: Rect, look: Panel) {
        self.rounded_box(area, look, f32::INFINITY);
    }

    /// A line of `thickness` just inside `area`. It is drawn in pieces, so that little else is shaded.
    pub fn border(&mut self, area: Rect, thickness: f32, look: Panel) {
        let fade = look.blur / 2.0 + 1.5 / self.camera.scale.abs();
        let (side, corner) = (thickness + 2.0 * fade, (thickness + fade).max(look.radius) + fade);
        let mut middle = area.grown(fade);
        let (mut top, mut bottom) = (middle.cut_top(corner), middle.cut_bottom(corner));
        let pieces = [
            top.cut_left(corner),
            top.cut_right(corner),
            top.cut_top(side),
            middle.cut_left(side),
            middle.cut_right(side),
            bottom.cut_left(corner),
            bottom.cut_right(corner),
            bottom.cut_bottom(side),
        ];
        for piece in pieces {
            self.clipped(piece, |canvas| canvas.rounded_box(area, look, thickness));
        }
    }

    /// With round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f32, colour: Rgba) {
        let (from, to) = (self.camera.apply(from), self.camera.apply(to));
        let radius = thickness * self.camera.scale.abs() / 2.0;
        let half_size = Vec2::new(from.distance(to) / 2.0 + radius, radius);
        let upright = Quad::rounded_box(
            from.midpoint(to),
            half_size,
            [radius, f32::INFINITY, 1.5],
            [colour; 2],
        );
        self.push(Quad { angle: (to - from).to_angle(), ..upright });
    }

    fn rounded_box(&mut self, area: Rect, look: Panel, stroke: f32) {
        let scale = self.camera.scale;
        let [radius, stroke, blur] = [look.radius, stroke, look.blur].map(|it| it * scale.abs());
        // The shader's smooth step is half as steep again as a straight one.
        let lengths = [radius, stroke, blur.max(1.5)];
        let (centre, half_size) = (self.camera.apply(area.centre()), area.size() / 2.0 * scale);
        self.push(Quad::rounded_box(centre, half_size, lengths, [look.top, look.bottom]));
    }
}
