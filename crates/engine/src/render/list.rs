//! A frame as plain data, laid out as the shaders read it. Lengths are in pixels.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};
use serde::Serialize;

use super::placement::Placement;
use super::quad::Quad;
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sky {
    /// At the top and at the horizon.
    pub colours: [Rgba; 2],
    pub horizon: f32,
    pub ground: Rgba,
}

#[derive(Debug, Default)]
pub(super) struct DrawList {
    pub size: UVec2,
    pub pixels_per_dp: f32,
    pub sky: Sky,
    pub wells: ArrayVec<Well, MOST_WELLS>,
    pub placements: Vec<Placement>,
    /// Worked out last, from the sky and the wells. The last `cached_fills` are copied from the cache.
    pub fills: Vec<Fill>,
    pub cached_fills: usize,
    pub stamps: Vec<Stamp>,
    pub quads: Vec<Quad>,
    /// How many quads lie behind the particles.
    pub particles_at: usize,
    /// In dp.
    pub particle_shift: Vec2,
    /// Over the sky, the scenery and the particles.
    pub veil: Rgba,
    pub lamp: Option<Vec2>,
}

impl Layer {
    pub const ALL: [Self; 5] =
        [Self::Sky, Self::Scenery, Self::Stamps, Self::Quads, Self::Particles];

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        ["sky", "scenery", "bubbles", "quads", "particles"][self as usize]
    }
}

impl DrawList {
    /// With room for any real scene, so that play never grows it.
    pub fn new() -> Self {
        Self {
            fills: Vec::with_capacity(128),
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
        (self.sky.horizon, self.particles_at, self.veil) = (f32::INFINITY, 0, Rgba::CLEAR);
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

    pub fn pixels(&self) -> f32 {
        (Vec2::from(self.area[1]) - Vec2::from(self.area[0])).element_product()
    }
}

/// Least x and y, then greatest.
pub(super) type Clip = [i16; 4];

pub(super) fn clip_of(Rect { min, max }: Rect) -> Clip {
    // Adding a half rounds, since a clip is never negative. The odd bias keeps two strips that
    // meet on a half pixel from rounding their shared edge differently.
    [min.x, min.y, max.x, max.y].map(|edge| (edge + 0.4937) as i16)
}

pub(super) fn rect_of(clip: Clip) -> Rect {
    let [left, top, right, bottom] = clip.map(f32::from);
    Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) }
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
        let size = Vec2::new(right - left, bottom - top).abs() - 2.0;
        Rect::around(self.centre.into(), size)
            .intersection(rect_of(self.clip))
            .size()
            .element_product()
    }
}
