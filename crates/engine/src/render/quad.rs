//! One instance of the quads' shader. Lengths are in pixels.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::Rgba;
use super::polygon::triangle_area;

/// Added to a sprite's last texel, which is always less, when its second colour is the way to a light.
const LIT: u16 = 8192;

/// Corners and a box's lengths are counted in these parts of a pixel.
const SUBPIXELS: f32 = 8.0;

/// A picture or a rounded box, and the piece of the screen that is shaded with it. See shaders/quads.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Quad {
    pub centre: [f32; 2],
    pub half_size: [f32; 2],
    pub angle: f32,
    /// As a triangle strip.
    pub corners: [[u16; 2]; 4],
    pub detail: [u16; 4],
    pub colours: [[u8; 4]; 2],
    pub veil: [u8; 4],
}

impl Quad {
    pub fn sprite(centre: Vec2, half_size: Vec2, angle: f32, texels: [u16; 4], tint: Rgba) -> Self {
        Self {
            centre: centre.to_array(),
            half_size: half_size.to_array(),
            angle,
            detail: texels,
            colours: [tint.bytes(); 2],
            ..Self::zeroed()
        }
    }

    /// The `lengths` are its corner radius, its stroke, and the width over which its edge fades.
    pub fn rounded_box(
        centre: Vec2,
        half_size: Vec2,
        lengths: [f32; 3],
        colours: [Rgba; 2],
    ) -> Self {
        let [radius, stroke, softness] = lengths.map(|length| (length * SUBPIXELS) as u16);
        Self {
            centre: centre.to_array(),
            half_size: half_size.to_array(),
            detail: [radius, stroke, softness, 0],
            colours: colours.map(Rgba::bytes),
            ..Self::zeroed()
        }
    }

    /// `direction` is a unit vector to the light. Boxes stay as they are.
    pub fn light_from(&mut self, direction: Vec3) {
        if (1..LIT).contains(&self.detail[3]) {
            let local = Vec2::from_angle(-self.angle).rotate(direction.truncate())
                * Vec2::from(self.half_size).signum();
            let [x, y, z] =
                (local.extend(direction.z) * 127.5 + 128.0).to_array().map(|it| it as u8);
            (self.detail[3], self.colours[1]) = (self.detail[3] + LIT, [x, y, z, 0]);
        }
    }

    pub fn is_visible(&self) -> bool {
        self.half_size.iter().all(|half| half.abs() > 0.01) && self.colours != [[0; 4]; 2]
    }

    /// How far from its centre anything shows, along its own axes.
    pub fn reach(&self) -> Vec2 {
        let ([left, top, right, bottom], half_size) =
            (self.detail.map(f32::from), Vec2::from(self.half_size).abs());
        if bottom == 0.0 {
            return half_size + right / SUBPIXELS / 2.0;
        }
        half_size - (2.0 * half_size / Vec2::new(right - left, bottom - top)).map(Self::border)
    }

    /// What is left out at each edge of a sprite whose texels are this wide. Past the middle of a
    /// bitmap's clear border, filtering would pick up its neighbour.
    pub fn border(texel: f32) -> f32 {
        texel.abs() / 2.0 + 0.5 / SUBPIXELS
    }

    /// `corners` are in order around the piece.
    #[inline]
    pub fn over(self, [a, b, c, d]: [Vec2; 4]) -> Self {
        // The low bits of a float this large are its value, rounded. A cast takes six times the work.
        const WHOLE: f32 = (1 << 23) as f32;
        let fixed = |at: Vec2| {
            let at = (at * SUBPIXELS).clamp(Vec2::ZERO, Vec2::splat(u16::MAX.into())) + WHOLE;
            [at.x.to_bits() as u16, at.y.to_bits() as u16]
        };
        Self { corners: [fixed(a), fixed(b), fixed(d), fixed(c)], ..self }
    }

    pub fn pixels(&self) -> f32 {
        let [a, b, c, d] = self.corners.map(|at| Vec2::from(at.map(f32::from)) / SUBPIXELS);
        triangle_area([a, b, c]) + triangle_area([b, c, d])
    }

    /// `None` for a box.
    pub fn texels(&self) -> Option<[u16; 4]> {
        let [left, top, right, bottom] = self.detail;
        (bottom != 0).then_some([left, top, right, bottom % LIT])
    }
}
