//! A frame as plain data, laid out as the shaders read it. Lengths are in pixels.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3};
use serde::Serialize;

use super::scenery::Placement;
use super::wells::{MOST_WELLS, Well};
use super::{Rect, Rgba};

/// Back to front, except that quads lie both behind and in front of the particles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    /// The gradient behind everything, and the fields' wells
    Sky,
    /// Stars, buildings and banners
    Scenery,
    /// Hanging bubbles, and the tiles of a level
    #[value(name = "bubbles")]
    #[serde(rename = "bubbles")]
    Stamps,
    /// All other pictures, panels and text
    Quads,
    /// Sparks and petals
    Particles,
}

#[derive(Debug, Default)]
pub(super) struct DrawList {
    pub size: UVec2,
    pub pixels_per_dp: f32,
    pub sky: [Rgba; 2],
    pub horizon: f32,
    pub ground: Rgba,
    pub wells: ArrayVec<Well, MOST_WELLS>,
    pub placements: Vec<Placement>,
    pub stamps: Vec<Stamp>,
    pub quads: Vec<Quad>,
    /// How many quads lie behind the particles.
    pub particles_at: usize,
    /// In dp.
    pub particle_shift: Vec2,
    /// Over the scenery and the particles.
    pub veil: Rgba,
    pub lamp: Option<Vec2>,
}

impl DrawList {
    /// With room for any real scene, so that play never grows it.
    pub fn new() -> Self {
        Self {
            stamps: Vec::with_capacity(2048),
            quads: Vec::with_capacity(2048),
            ..Self::default()
        }
    }

    pub fn clear(&mut self) {
        self.wells.clear();
        self.placements.clear();
        self.stamps.clear();
        self.quads.clear();
        (self.particle_shift, self.lamp) = (Vec2::ZERO, None);
        (self.horizon, self.particles_at, self.veil) = (f32::INFINITY, 0, Rgba::CLEAR);
    }
}

/// See shaders/fills.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Fill {
    area: [[f32; 2]; 2],
    /// Not bytes, or the pieces of one gradient would not meet exactly.
    colours: [[f32; 4]; 2],
}

impl Fill {
    pub fn new((area, colours): (Rect, [Rgba; 2])) -> Self {
        let colours = colours.map(|colour| colour.floats().into());
        Self { area: [area.min.into(), area.max.into()], colours }
    }
}

/// Least x and y, then greatest.
pub(super) type Clip = [i16; 4];

pub(super) fn clip_of(Rect { min, max }: Rect) -> Clip {
    // Adding a half rounds, since a clip is never negative. The odd bias keeps two strips that
    // meet on a half pixel from rounding their shared edge differently.
    [min.x, min.y, max.x, max.y].map(|edge| (edge + 0.4937) as i16)
}

fn clipped_area(centre: [f32; 2], size: Vec2, clip: Clip) -> f32 {
    let [left, top, right, bottom] = clip.map(f32::from);
    let clip = Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) };
    Rect::around(centre.into(), size).intersection(clip).size().element_product()
}

/// See shaders/stamps.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Stamp {
    pub centre: [f32; 2],
    pub clip: Clip,
    pub texels: [u16; 4],
    pub tint: [u8; 4],
    pub veil: [u8; 4],
}

impl Stamp {
    pub fn pixels(&self) -> f32 {
        let [left, top, right, bottom] = self.texels.map(f32::from);
        clipped_area(self.centre, Vec2::new(right - left, bottom - top).abs() - 2.0, self.clip)
    }
}

/// Added to a sprite's last texel, which is always less, when its second colour is the way to a light.
const LIT: u16 = 4096;

/// See shaders/quads.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Quad {
    pub centre: [f32; 2],
    pub half_size: [f32; 2],
    pub angle: f32,
    pub clip: Clip,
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
        let [radius, stroke, softness] = lengths.map(|length| (length * 8.0) as u16);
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

    /// Those of its upright bounds, as the vertex shader finds them.
    pub fn pixels(&self) -> f32 {
        let softness = if self.detail[3] == 0 { f32::from(self.detail[2]) / 8.0 } else { 0.0 };
        let size = Vec2::from(self.half_size).abs() * 2.0 + softness;
        let axis = Vec2::from_angle(self.angle).abs();
        let bounds = Vec2::new(axis.dot(size), axis.perp().abs().dot(size));
        clipped_area(self.centre, bounds, self.clip)
    }
}
