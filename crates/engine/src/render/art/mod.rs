//! Vector art. SVG is read into lyon paths, then baked into a bitmap or kept as a mesh.

mod bake;
mod drawing;
mod mesh;
mod paint;
mod shape;
mod svg;

pub(super) use self::bake::bake;
use self::drawing::Part;
pub use self::drawing::{Drawing, DrawingId, Drawings};
pub(super) use self::mesh::Mesh;
