//! Rounded boxes, their borders, and lines.

use glam::{Vec2, vec2};

use super::quad::Quad;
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
        self.push(self.rounded_box(area, look, f32::INFINITY));
    }

    /// A line of `thickness` just inside `area`. Only a ring of eight pieces around it is shaded.
    pub fn border(&mut self, area: Rect, thickness: f32, look: Panel) {
        // Towards the corners of a regular octagon, either side of a diagonal.
        const SLANT: Vec2 = vec2(0.923_879_5, 0.382_683_43);
        let (quad, scale) = (self.rounded_box(area, look, thickness), self.camera.scale.abs());
        let (centre, half_size) = (Vec2::from(quad.centre), Vec2::from(quad.half_size).abs());
        let radius = (look.radius * scale).min(half_size.min_element());
        let fade = quad.reach().x - half_size.x + 0.25;
        let (outer, inner) = ((radius + fade) / SLANT.x, radius - thickness * scale - fade);
        let spoke = |index: usize| {
            let slant = if (index + 1) & 2 == 0 { SLANT } else { vec2(SLANT.y, SLANT.x) };
            let quarter = Rect { min: -Vec2::ONE, max: Vec2::ONE }.corners()[index / 2 % 4];
            let inside = if inner > 0.0 { slant * inner } else { Vec2::splat(inner) };
            [slant * outer, inside]
                .map(|it| centre + (half_size - radius + it).max(Vec2::ZERO) * quarter)
        };
        let spokes: [_; 8] = std::array::from_fn(spoke);
        for (index, from) in spokes.iter().enumerate() {
            let to = spokes[(index + 1) % spokes.len()];
            self.push_piece(quad, [from[0], to[0], to[1], from[1]]);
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

    fn rounded_box(&self, area: Rect, look: Panel, stroke: f32) -> Quad {
        let scale = self.camera.scale;
        let [radius, stroke, blur] = [look.radius, stroke, look.blur].map(|it| it * scale.abs());
        // The shader's smooth step is half as steep again as a straight one.
        let lengths = [radius, stroke, blur.max(1.5)];
        let (centre, half_size) = (self.camera.apply(area.centre()), area.size() / 2.0 * scale);
        Quad::rounded_box(centre, half_size, lengths, [look.top, look.bottom])
    }
}
