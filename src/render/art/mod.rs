//! Vector art. SVG is read into lyon paths, then baked into a bitmap or kept as a mesh.

mod bake;
mod mesh;
mod paint;
mod shape;
mod svg;

use glam::Vec2;

pub(super) use self::bake::bake;
pub(super) use self::mesh::Mesh;
use self::shape::Shape;

/// A drawing's place in the list that the canvas was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawingId(pub u16);

#[derive(Clone, Debug)]
pub struct Drawing {
    /// In the drawing's own units.
    pub(super) size: Vec2,
    /// The top-level elements, back to front. One with an id can be drawn alone.
    parts: Vec<Part>,
}

#[derive(Clone, Debug)]
struct Part {
    id: String,
    shapes: Vec<Shape>,
}

impl Drawing {
    /// The shapes of one part, or of all.
    fn shapes(&self, part: Option<&str>) -> impl Iterator<Item = &Shape> {
        let wanted = self.parts.iter().filter(move |it| part.is_none_or(|id| it.id == id));
        wanted.flat_map(|it| &it.shapes)
    }
}
