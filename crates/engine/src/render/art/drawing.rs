//! A piece of vector art, and its parts.

use fnv::FnvHashMap;
use glam::Vec2;

use super::shape::Shape;

/// A drawing's place in the list that the canvas was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawingId(pub u32);

#[derive(Clone, Debug)]
pub struct Drawing {
    /// In the drawing's own units.
    pub(in crate::render) size: Vec2,
    /// The top-level elements, back to front. One with an id can be drawn alone.
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub(super) struct Part {
    pub id: String,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    /// The shapes of one part, or of all.
    pub(super) fn shapes(&self, part: Option<&str>) -> impl Iterator<Item = &Shape> {
        let wanted = self.parts.iter().filter(move |it| part.is_none_or(|id| it.id == id));
        wanted.flat_map(|it| &it.shapes)
    }
}

pub type Drawings = FnvHashMap<DrawingId, Drawing>;
