//! The colour of a shape at a point.

use glam::{Affine2, Vec2};

use crate::render::Rgba;

/// A gradient's transform takes a point of the drawing to where the ramp runs from 0 to 1.
#[derive(Clone, Debug)]
pub(super) enum Paint {
    Flat(Rgba),
    Linear(Affine2, Ramp),
    Radial(Affine2, Ramp),
}

impl Paint {
    /// Its colour, if it has only one and hides what is behind it.
    pub fn solid(&self) -> Option<Rgba> {
        match *self {
            Self::Flat(colour) if colour.opacity() == 1.0 => Some(colour),
            _ => None,
        }
    }

    pub fn at(&self, point: Vec2) -> Rgba {
        match self {
            Self::Flat(colour) => *colour,
            Self::Linear(to_ramp, ramp) => ramp.at(to_ramp.transform_point2(point).x),
            Self::Radial(to_ramp, ramp) => ramp.at(to_ramp.transform_point2(point).length()),
        }
    }
}

/// Colours at rising offsets.
#[derive(Clone, Debug)]
pub(super) struct Ramp(Vec<(f32, Rgba)>);

impl Ramp {
    pub fn new(stops: Vec<(f32, Rgba)>) -> Self {
        Self(stops)
    }

    fn at(&self, offset: f32) -> Rgba {
        match self.0.iter().position(|&(stop, _)| stop > offset) {
            None => self.0.last().map_or(Rgba::CLEAR, |&(_, colour)| colour),
            Some(0) => self.0[0].1,
            Some(next) => {
                let ((from, before), (to, after)) = (self.0[next - 1], self.0[next]);
                before.mix(after, (offset - from) / (to - from))
            }
        }
    }
}
