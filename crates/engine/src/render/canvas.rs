//! What screens draw on. Lengths are in dp, or in the units of the current camera.

use std::hash::{BuildHasher, Hash};

use fnv::FnvBuildHasher;
use glam::{UVec2, Vec2};

use super::atlas::{self, Atlas, Key};
use super::list::{Clip, DrawList, Layer, clip_of, rect_of};
use super::polygon;
use super::quad::Quad;
use super::scenery::{Band, Scenery};
use super::{Camera, Drawings, Font, Rect, Rgba, Transcript};

/// A larger picture is baked at this size and magnified.
pub(super) const LARGEST_BAKE_PX: f32 = 1024.0;
/// How much coarser everything is baked, each time that one frame cannot fit in the atlas.
const COARSER: f32 = 0.7;
const COARSEST: f32 = 0.1;

pub struct Canvas {
    pub(super) drawings: Drawings,
    pub(super) scenery: Scenery,
    pub(super) font: Font,
    pub(super) atlas: Atlas,
    /// Of a texture, on the GPU in use.
    pub(super) longest_side: u32,
    /// Baked pixels to one pixel on screen.
    pub(super) detail: f32,
    pub(super) list: DrawList,
    /// From the current units to pixels.
    pub(super) camera: Camera,
    /// In pixels.
    pub(super) clip: Rect,
    pub(super) pixel_clip: Clip,
    /// The same, as a rectangle.
    rounded_clip: Rect,
    /// Collected as usual, and not drawn.
    pub hidden: Vec<Layer>,
    /// Text is this much larger than is asked for, as far as its box has room.
    pub text_scale: f32,
    pub(super) transcript: Option<Transcript>,
    /// Each text of the frame, with its box and its size after fitting, in dp.
    #[cfg(any(test, feature = "testing"))]
    pub texts: Vec<(String, Rect, f32)>,
}

impl Canvas {
    pub fn new(drawings: Drawings, font: Font) -> Self {
        Self {
            drawings,
            scenery: Scenery::default(),
            font,
            atlas: Atlas::new(UVec2::ONE),
            longest_side: atlas::LONGEST_SIDE,
            detail: 1.0,
            list: DrawList::new(),
            camera: Camera { origin: Vec2::ZERO, scale: 1.0 },
            clip: Rect::default(),
            pixel_clip: Clip::default(),
            rounded_clip: Rect::default(),
            hidden: Vec::new(),
            text_scale: 1.0,
            transcript: None,
            #[cfg(any(test, feature = "testing"))]
            texts: Vec::new(),
        }
    }

    /// Makes one frame ready to render. `draw` runs again if what it drew did not fit in the atlas.
    pub fn frame(&mut self, size: UVec2, pixels_per_dp: f32, draw: impl FnMut(&mut Self)) {
        self.collect(size, pixels_per_dp, draw);
        self.scenery.arrange(&self.list, &self.drawings);
        self.list.lay_fills(self.cached_band().map(|band| band.area));
    }

    /// Veiling the cache would double the cost of copying it in every frame, so it waits out a veil.
    pub(super) fn cached_band(&self) -> Option<Band> {
        let is_usable = self.scenery.is_cached && self.list.veil == Rgba::CLEAR;
        self.scenery.band.filter(|_| is_usable && self.shows(Layer::Scenery))
    }

    pub(super) fn collect(
        &mut self,
        size: UVec2,
        pixels_per_dp: f32,
        mut draw: impl FnMut(&mut Self),
    ) {
        let atlas_size = atlas::size_for(size, self.longest_side);
        if (size, pixels_per_dp, atlas_size)
            != (self.list.size, self.list.pixels_per_dp, self.atlas.size)
        {
            (self.list.size, self.list.pixels_per_dp, self.detail) = (size, pixels_per_dp, 1.0);
            self.atlas = Atlas::new(atlas_size);
        }
        for attempt in 0.. {
            self.camera = Camera { origin: Vec2::ZERO, scale: pixels_per_dp };
            self.set_clip(Rect::new(Vec2::ZERO, size.as_vec2()));
            self.list.clear();
            #[cfg(any(test, feature = "testing"))]
            allocation_counter::opt_out(|| self.texts.clear());
            draw(self);
            if !self.atlas.overflowed || self.detail < COARSEST {
                break;
            }
            // The first overflow may be due to pictures of earlier screens.
            self.atlas.clear();
            self.detail *= if attempt > 0 { COARSER } else { 1.0 };
        }
    }

    /// Bakes what `draw` uses and shows none of it, so that it cannot stall a later frame.
    /// It runs once for each `name`, and again after the atlas has been cleared.
    pub fn rehearse(&mut self, name: impl Hash, draw: impl FnOnce(&mut Self)) {
        if self.atlas.note(Key::Rehearsal(FnvBuildHasher::default().hash_one(name))) {
            self.clipped(Rect::default(), draw);
        }
    }

    /// Draws in a local space, which `camera` maps into the current one.
    pub fn through(&mut self, camera: Camera, draw: impl FnOnce(&mut Self)) {
        let outer = self.camera;
        self.camera = outer.then(camera);
        draw(self);
        self.camera = outer;
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.set_clip(outer.intersection(self.camera.apply_to_rect(area)));
        draw(self);
        self.set_clip(outer);
    }

    /// Puts the particles in front of what has been drawn so far.
    pub fn particles(&mut self) {
        self.list.particles_at = self.list.quads.len();
    }

    /// The same, moved by `shift` dp, for particles that belong to a view that scrolls.
    pub fn particles_shifted(&mut self, shift: Vec2) {
        self.list.particle_shift = shift;
        self.particles();
    }

    /// Shades all of it that is inside the clip.
    #[inline(always)]
    pub(super) fn push(&mut self, quad: Quad) {
        let (centre, reach) = (Vec2::from(quad.centre), quad.reach());
        if !quad.is_visible() || reach.min_element() <= 0.0 {
            return;
        }
        if quad.angle != 0.0 {
            let (axis, upright) = (Vec2::from_angle(quad.angle), Rect { min: -reach, max: reach });
            return self.push_piece(quad, upright.corners().map(|it| centre + axis.rotate(it)));
        }
        self.push_upright(quad, reach);
    }

    /// The same for one that is not turned, and shows as far as `reach` from its centre.
    #[inline(always)]
    pub(super) fn push_upright(&mut self, quad: Quad, reach: Vec2) {
        let centre = Vec2::from(quad.centre);
        let shown =
            Rect { min: centre - reach, max: centre + reach }.intersection(self.rounded_clip);
        if shown.min.cmplt(shown.max).all() {
            self.list.quads.push(quad.over(shown.corners()));
        }
    }

    /// Shades only a convex piece of it. Pieces that share an edge must share both of its corners.
    pub(super) fn push_piece(&mut self, quad: Quad, corners: [Vec2; 4]) {
        let (bounds, clip) = (polygon::bounds(&corners), self.rounded_clip);
        let shown = bounds.intersection(clip);
        if !quad.is_visible() || shown.size().min_element() <= 0.0 {
            return;
        }
        if shown == bounds {
            return self.list.quads.push(quad.over(corners));
        }
        let polygon = polygon::clipped(&corners, clip);
        for second in (1..polygon.len().saturating_sub(1)).step_by(2) {
            let fan = [0, second, second + 1, (second + 2).min(polygon.len() - 1)];
            self.list.quads.push(quad.over(fan.map(|index| polygon[index])));
        }
    }

    pub(super) fn is_clipped_away(&self) -> bool {
        let [left, top, right, bottom] = self.pixel_clip;
        left >= right || top >= bottom
    }

    pub(super) fn shows(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    fn set_clip(&mut self, clip: Rect) {
        (self.clip, self.pixel_clip) = (clip, clip_of(clip));
        self.rounded_clip = rect_of(self.pixel_clip);
    }

    /// The size in the atlas of something that is `length` long.
    pub(super) fn baked_px(&self, length: f32) -> u16 {
        (length * self.camera.scale.abs() * self.detail).round().clamp(1.0, LARGEST_BAKE_PX) as u16
    }

    /// False once a frame has had to be baked coarser.
    #[cfg(any(test, feature = "testing"))]
    pub fn is_sharp(&self) -> bool {
        self.detail == 1.0
    }

    #[cfg(any(test, feature = "testing"))]
    pub fn forget_patches(&mut self) {
        self.atlas.patches.clear();
    }

    #[cfg(not(any(test, feature = "testing")))]
    pub(super) fn note_text(&mut self, _text: &str, _area: Rect, _size: f32) {}

    #[cfg(any(test, feature = "testing"))]
    pub(super) fn note_text(&mut self, text: &str, area: Rect, size: f32) {
        let scale = self.camera.scale / self.list.pixels_per_dp;
        let to_dp = Camera { origin: self.camera.origin / self.list.pixels_per_dp, scale };
        let clip = Rect {
            min: self.clip.min / self.list.pixels_per_dp,
            max: self.clip.max / self.list.pixels_per_dp,
        };
        let is_scrolled = !self.is_clipped_away() && self.clip.size() != self.list.size.as_vec2();
        let area = to_dp.apply_to_rect(area);
        let area = if is_scrolled { area.intersection(clip) } else { area };
        if is_scrolled && area.height() == 0.0 {
            return;
        }
        allocation_counter::opt_out(|| self.texts.push((text.into(), area, size * scale.abs())));
    }
}
