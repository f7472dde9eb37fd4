//! Where and how a picture is drawn.

use glam::Vec2;

use super::Rgba;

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

    /// Where a point of the drawing goes, given from its middle.
    pub fn place(self, offset: Vec2) -> Vec2 {
        let offset = offset * self.scale;
        self.centre
            + if self.angle == 0.0 { offset } else { offset.rotate(Vec2::from_angle(self.angle)) }
    }
}
