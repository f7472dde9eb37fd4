//! Drawings as pictures: baked into the atlas at the size that they are shown, and placed from there.

use glam::Vec2;

use super::atlas::{Key, Region};
use super::canvas::LARGEST_BAKE_PX;
use super::hull::Hull;
use super::list::Stamp;
use super::quad::Quad;
use super::{Canvas, DrawingId, Pose, Rgba, art};

/// A baked picture, good for the frame and the camera in which it was asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sprite {
    texels: [u16; 4],
    /// From the middle of the drawing to the middle of the bitmap.
    offset: Vec2,
    half_size: Vec2,
    /// Whether a texel is a pixel.
    is_life_size: bool,
    hull: Option<Hull>,
}

impl Canvas {
    /// A drawing's height when it is `width` wide.
    pub fn height_of(&self, drawing: impl Into<DrawingId>, width: f32) -> f32 {
        let size = self.drawings[&drawing.into()].size;
        width * size.y / size.x
    }

    /// Each new `width` is baked anew, so animate the pose's scale instead.
    pub fn picture(&mut self, drawing: impl Into<DrawingId>, width: f32, pose: Pose) {
        let sprite = self.bake(drawing.into(), None, width);
        self.place(sprite, pose);
    }

    /// Draws the top-level group that has the id `part`.
    pub fn part(&mut self, of: impl Into<DrawingId>, part: &'static str, width: f32, pose: Pose) {
        let sprite = self.bake(of.into(), Some(part), width);
        self.place(sprite, pose);
    }

    /// A picture for [`stamp`](Self::stamp).
    pub fn sprite(&mut self, drawing: impl Into<DrawingId>, width: f32) -> Sprite {
        self.bake(drawing.into(), None, width)
    }

    pub fn part_sprite(
        &mut self,
        of: impl Into<DrawingId>,
        part: &'static str,
        width: f32,
    ) -> Sprite {
        self.bake(of.into(), Some(part), width)
    }

    /// The cheapest way to draw many pictures: unturned, on whole pixels, and behind every quad.
    #[inline]
    pub fn stamp(&mut self, sprite: &Sprite, centre: Vec2, tint: Rgba) {
        if !sprite.is_life_size || self.is_clipped_away() {
            return self.place(*sprite, Pose::at(centre).tinted(tint));
        }
        let [left, top, right, bottom] = sprite.texels;
        self.list.stamps.push(Stamp {
            centre: self.camera.apply(centre + sprite.offset).into(),
            clip: self.pixel_clip,
            texels: if self.camera.scale < 0.0 {
                [right, bottom, left, top]
            } else {
                sprite.texels
            },
            tint: tint.bytes(),
            veil: [0; 4],
        });
    }

    fn bake(&mut self, id: DrawingId, part: Option<&'static str>, width: f32) -> Sprite {
        let drawing = &self.drawings[&id];
        let widest = LARGEST_BAKE_PX * drawing.size.x / drawing.size.max_element();
        let width_px = self.baked_px(width).min((widest * self.detail) as u16).max(1);
        let bake = || art::bake(drawing, part, f32::from(width_px) / drawing.size.x);
        let Region { texels, offset, size, hull } =
            self.atlas.region(Key::Picture { drawing: id, part, width_px }, bake);
        let texel = width / f32::from(width_px);
        let middle = drawing.size * width / drawing.size.x / 2.0;
        Sprite {
            texels,
            hull,
            offset: (offset + size / 2.0) * texel - middle,
            half_size: size / 2.0 * texel,
            is_life_size: (width * self.camera.scale.abs() - f32::from(width_px)).abs() <= 0.5,
        }
    }

    fn place(&mut self, sprite: Sprite, pose: Pose) {
        let centre = self.camera.apply(pose.place(sprite.offset));
        let half_size = sprite.half_size * pose.scale * self.camera.scale;
        let quad = Quad::sprite(centre, half_size, pose.angle, sprite.texels, pose.tint);
        let hull =
            sprite.hull.filter(|it| it.is_worth_using(4.0 * half_size.element_product().abs()));
        let Some(hull) = hull else { return self.push(quad) };
        let (axis, reach) = (Vec2::from_angle(pose.angle), quad.reach().max(Vec2::ZERO));
        for band in hull.bands() {
            self.push_piece(
                quad,
                band.map(|it| centre + axis.rotate((it * half_size).min(reach).max(-reach))),
            );
        }
    }
}
