//! Large opaque scenery as triangles, with a fringe that the shader widens to one pixel.

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::Drawing;
use super::shape::Triangles;

/// Curves are true to about a quarter of a dp, as scenery is drawn near one dp to the unit.
const CURVE_TOLERANCE: f32 = 0.15;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(in crate::render) struct MeshVertex {
    position: [f32; 2],
    /// The way out from the outline in pixels, and how far the vertex has faded.
    fringe: [f32; 3],
    colour: [u8; 4],
}

/// Indices are absolute, because a base vertex needs GLES 3.2.
#[derive(Debug, Default)]
pub(in crate::render) struct Mesh {
    pub vertices: Vec<MeshVertex>,
    pub indices: Vec<u32>,
}

impl Mesh {
    pub fn new(drawing: &Drawing) -> Self {
        let mut mesh = Self::default();
        for shape in drawing.shapes(None) {
            let triangles = shape.triangles(CURVE_TOLERANCE);
            let base = mesh.vertices.len() as u32;
            mesh.vertices.extend(triangles.vertices.iter().map(|&at| MeshVertex {
                position: at.to_array(),
                fringe: [0.0; 3],
                colour: shape.paint.at(at).bytes(),
            }));
            mesh.indices.extend(triangles.indices.iter().map(|index| base + index));
            for ([from, to], outward) in outline(&triangles) {
                mesh.add_fringe(base + from, base + to, outward);
            }
        }
        mesh
    }

    fn add_fringe(&mut self, from: u32, to: u32, outward: Vec2) {
        let outer = self.vertices.len() as u32;
        for inner in [from, to] {
            let fringe = outward.extend(1.0).to_array();
            self.vertices.push(MeshVertex { fringe, ..self.vertices[inner as usize] });
        }
        self.indices.extend([from, to, outer, to, outer + 1, outer]);
    }
}

/// The edges that only one triangle has, each with the direction away from that triangle.
fn outline(triangles: &Triangles) -> BTreeMap<[u32; 2], Vec2> {
    let at = |index: u32| triangles.vertices[index as usize];
    let mut edges = BTreeMap::new();
    for &[a, b, c] in triangles.indices.as_chunks::<3>().0 {
        for [from, to, opposite] in [[a, b, c], [b, c, a], [c, a, b]] {
            let edge = [from.min(to), from.max(to)];
            if edges.remove(&edge).is_none() {
                let normal = (at(to) - at(from)).perp().normalize_or_zero();
                edges.insert(edge, normal * -normal.dot(at(opposite) - at(from)).signum());
            }
        }
    }
    edges
}
