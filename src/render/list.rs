//! A frame as plain data, laid out as the shaders read it. Lengths are in pixels.

use std::ops::Range;
use std::rc::Rc;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use super::art::Mesh;
use super::backdrop::MOST_WELLS;
use super::{Rect, Rgba};

/// Back to front: sky, scenery, wells, quads up to `particles_at`, particles, the other quads.
#[derive(Debug, Default)]
pub(super) struct DrawList {
    pub size: UVec2,
    pub pixels_per_dp: f32,
    pub sky: [Rgba; 2],
    pub wells: ArrayVec<Fill, MOST_WELLS>,
    /// Each mesh with its range of `tiles`.
    pub scenery: Vec<(Rc<Mesh>, Range<usize>)>,
    pub tiles: Vec<Tile>,
    pub quads: Vec<Quad>,
    pub particles_at: usize,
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
    pub fn new(area: Rect, top: Rgba, bottom: Rgba) -> Self {
        let colours = [top, bottom].map(|colour| colour.floats().into());
        Self { area: [area.min.into(), area.max.into()], colours }
    }

    pub fn area(&self) -> Rect {
        Rect { min: self.area[0].into(), max: self.area[1].into() }
    }
}

/// See shaders/scenery.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Tile {
    pub origin: [f32; 2],
    pub scale: f32,
    pub sway: f32,
}

/// See shaders/quads.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Quad {
    pub centre: [f32; 2],
    pub half_size: [f32; 2],
    pub angle: f32,
    pub softness: f32,
    pub clip: [i16; 4],
    pub detail: [u16; 4],
    pub colours: [[u8; 4]; 2],
}

impl Quad {
    pub fn sprite(centre: Vec2, half_size: Vec2, angle: f32, texels: [u16; 4], tint: Rgba) -> Self {
        Self {
            centre: centre.to_array(),
            half_size: half_size.to_array(),
            angle,
            softness: 0.0,
            clip: [0; 4],
            detail: texels,
            colours: [tint.bytes(); 2],
        }
    }

    pub fn is_visible(&self) -> bool {
        self.half_size.iter().all(|half| half.abs() > 0.01) && self.colours != [[0; 4]; 2]
    }
}
