//! What screens draw on. Lengths are in dp, or in the units of the current camera.

use std::rc::Rc;

use fnv::FnvHashMap;
use glam::{UVec2, Vec2};

use super::art::{self, Mesh};
use super::atlas::{Atlas, Key, Region};
use super::list::{DrawList, Quad};
use super::{Camera, Drawing, DrawingId, Font, Rect, Rgba};

/// A larger picture is baked at this size and magnified.
const LARGEST_BAKE_PX: f32 = 1024.0;
/// How much coarser everything is baked, each time that one frame cannot fit in the atlas.
const COARSER: f32 = 0.7;
const COARSEST: f32 = 0.1;

/// Where and how a picture is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Where the middle of the whole drawing goes, also when only a part is drawn.
    pub centre: Vec2,
    pub scale: Vec2,
    /// Radians, clockwise.
    pub angle: f32,
    pub tint: Rgba,
}

impl Pose {
    pub fn at(centre: Vec2) -> Self {
        Self { centre, scale: Vec2::ONE, angle: 0.0, tint: Rgba::WHITE }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale: self.scale * scale, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    pub fn tinted(self, tint: Rgba) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.faded(opacity))
    }

    /// Turns and stretches a part about a `joint`, given from the middle of the drawing.
    pub fn bent(self, joint: Vec2, angle: f32, stretch: Vec2) -> Self {
        let bent = Self { angle: self.angle + angle, scale: self.scale * stretch, ..self };
        Self { centre: self.place(joint) - (bent.place(joint) - self.centre), ..bent }
    }

    fn place(self, offset: Vec2) -> Vec2 {
        let offset = offset * self.scale;
        self.centre
            + if self.angle == 0.0 { offset } else { offset.rotate(Vec2::from_angle(self.angle)) }
    }
}

/// A baked picture, good for the frame in which it was asked for.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    texels: [u16; 4],
    /// From the middle of the drawing to the middle of the bitmap.
    offset: Vec2,
    half_size: Vec2,
}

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

pub struct Canvas {
    pub(super) drawings: Vec<Drawing>,
    pub(super) meshes: FnvHashMap<DrawingId, Rc<Mesh>>,
    pub(super) font: Font,
    pub(super) atlas: Atlas,
    /// Baked pixels to one pixel on screen.
    detail: f32,
    pub(super) list: DrawList,
    /// From the current units to pixels.
    pub(super) camera: Camera,
    /// In pixels.
    pub(super) clip: Rect,
    /// Each text of the frame, with its box and its size after fitting, in dp.
    #[cfg(test)]
    pub texts: Vec<(String, Rect, f32)>,
}

impl Canvas {
    pub fn new(drawings: Vec<Drawing>, font: Font) -> Self {
        Self {
            drawings,
            meshes: FnvHashMap::default(),
            font,
            atlas: Atlas::new(),
            detail: 1.0,
            list: DrawList { quads: Vec::with_capacity(2048), ..DrawList::default() },
            camera: Camera { origin: Vec2::ZERO, scale: 1.0 },
            clip: Rect::default(),
            #[cfg(test)]
            texts: Vec::new(),
        }
    }

    /// Collects one frame. `draw` runs again if what it drew did not fit in the atlas.
    pub fn frame(&mut self, size: UVec2, pixels_per_dp: f32, mut draw: impl FnMut(&mut Self)) {
        if (size, pixels_per_dp) != (self.list.size, self.list.pixels_per_dp) {
            (self.list.size, self.list.pixels_per_dp, self.detail) = (size, pixels_per_dp, 1.0);
            self.atlas.clear();
        }
        for attempt in 0.. {
            self.camera = Camera { origin: Vec2::ZERO, scale: pixels_per_dp };
            self.clip = Rect::new(Vec2::ZERO, size.as_vec2());
            self.list.scenery.clear();
            self.list.tiles.clear();
            self.list.quads.clear();
            self.list.wells.clear();
            self.list.particles_at = 0;
            #[cfg(test)]
            self.texts.clear();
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
    /// It runs once for each `name` and `variant`, and again after the atlas has been cleared.
    pub fn rehearse(&mut self, name: &'static str, variant: u16, draw: impl FnOnce(&mut Self)) {
        if self.atlas.note(Key::Rehearsal(name, variant)) {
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
        self.clip = outer.intersection(self.camera.apply_to_rect(area));
        draw(self);
        self.clip = outer;
    }

    /// Puts the particles in front of what has been drawn so far.
    pub fn particles(&mut self) {
        self.list.particles_at = self.list.quads.len();
    }

    /// A drawing's height when it is `width` wide.
    pub fn height_of(&self, drawing: impl Into<DrawingId>, width: f32) -> f32 {
        let size = self.drawings[usize::from(drawing.into().0)].size;
        width * size.y / size.x
    }

    /// Each new `width` is baked anew, so animate the pose's scale instead.
    pub fn picture(&mut self, drawing: impl Into<DrawingId>, width: f32, pose: Pose) {
        let sprite = self.sprite(drawing, None, width);
        self.stamp(sprite, pose);
    }

    /// Draws the top-level group that has the id `part`.
    pub fn part(&mut self, of: impl Into<DrawingId>, part: &'static str, width: f32, pose: Pose) {
        let sprite = self.sprite(of, Some(part), width);
        self.stamp(sprite, pose);
    }

    /// Bakes a picture, if it has not been, without drawing it.
    pub fn sprite(
        &mut self,
        drawing: impl Into<DrawingId>,
        part: Option<&'static str>,
        width: f32,
    ) -> Sprite {
        let id = drawing.into();
        let drawing = &self.drawings[usize::from(id.0)];
        let widest = LARGEST_BAKE_PX * drawing.size.x / drawing.size.max_element();
        let width_px = self.baked_px(width).min((widest * self.detail) as u16).max(1);
        let bake = || art::bake(drawing, part, f32::from(width_px) / drawing.size.x);
        let Region { texels, offset, size } =
            self.atlas.region(Key::Picture { drawing: id, part, width_px }, bake);
        let texel = width / f32::from(width_px);
        let middle = drawing.size * width / drawing.size.x / 2.0;
        Sprite {
            texels,
            offset: (offset + size / 2.0) * texel - middle,
            half_size: size / 2.0 * texel,
        }
    }

    pub fn stamp(&mut self, sprite: Sprite, pose: Pose) {
        let centre = self.camera.apply(pose.place(sprite.offset));
        let half_size = sprite.half_size * pose.scale * self.camera.scale;
        self.push(Quad::sprite(centre, half_size, pose.angle, sprite.texels, pose.tint));
    }

    pub fn panel(&mut self, area: Rect, look: Panel) {
        self.rounded_box(area, look, f32::INFINITY);
    }

    /// A line of `thickness` just inside `area`. It is four strips, so the middle is not shaded.
    pub fn border(&mut self, area: Rect, thickness: f32, look: Panel) {
        let mut rest = area.grown(look.blur + 2.0 / self.camera.scale.abs());
        let margin = 2.0 * (area.min.x - rest.min.x);
        let (ends, sides) = (thickness.max(look.radius) + margin, thickness + margin);
        let strips = [
            rest.cut_top(ends),
            rest.cut_bottom(ends),
            rest.cut_left(sides),
            rest.cut_right(sides),
        ];
        for strip in strips {
            self.clipped(strip, |canvas| canvas.rounded_box(area, look, thickness));
        }
    }

    fn rounded_box(&mut self, area: Rect, look: Panel, stroke: f32) {
        let scale = self.camera.scale;
        let eighths = |length: f32| (length * scale.abs() * 8.0) as u16;
        self.push(Quad {
            centre: self.camera.apply(area.centre()).into(),
            half_size: (area.size() / 2.0 * scale).into(),
            angle: 0.0,
            // The shader's smooth step is half as steep again as a straight one.
            softness: (look.blur * scale.abs()).max(1.5),
            clip: [0; 4],
            detail: [eighths(look.radius), eighths(stroke), 0, 0],
            colours: [look.top.bytes(), look.bottom.bytes()],
        });
    }

    pub(super) fn push(&mut self, quad: Quad) {
        if quad.is_visible() && self.clip.size().min_element() > 0.0 {
            let Rect { min, max } = self.clip;
            // Adding a half rounds, since a clip is never negative. The odd bias keeps two strips
            // that meet on a half pixel from rounding their shared edge differently.
            let clip = [min.x, min.y, max.x, max.y].map(|edge| (edge + 0.4937) as i16);
            self.list.quads.push(Quad { clip, ..quad });
        }
    }

    /// The size in the atlas of something that is `length` long.
    pub(super) fn baked_px(&self, length: f32) -> u16 {
        (length * self.camera.scale.abs() * self.detail).round().clamp(1.0, LARGEST_BAKE_PX) as u16
    }

    #[cfg(not(test))]
    pub(super) fn note_text(&mut self, _text: &str, _area: Rect, _size: f32) {}

    #[cfg(test)]
    pub(super) fn note_text(&mut self, text: &str, area: Rect, size: f32) {
        let scale = self.camera.scale / self.list.pixels_per_dp;
        let to_dp = Camera { origin: self.camera.origin / self.list.pixels_per_dp, scale };
        self.texts.push((text.into(), to_dp.apply_to_rect(area), size * scale.abs()));
    }
}
