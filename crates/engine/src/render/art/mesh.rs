//! Large opaque scenery as triangles, with a fringe that stands in for MSAA.

use std::collections::BTreeMap;

use glam::Vec2;

use super::Drawing;
use super::shape::Triangles;
use crate::render::polygon::{bounds, triangle_area};
use crate::render::{Rect, Rgba};

/// Curves are true to about a quarter of a dp, as scenery is drawn near one dp to the unit.
const CURVE_TOLERANCE: f32 = 0.15;

#[derive(Clone, Copy, Debug)]
pub(in crate::render) struct MeshVertex {
    /// In the drawing's units.
    pub position: Vec2,
    /// In pixels, whatever the scale: how far an outer vertex of the fringe lies from the outline.
    pub fringe: Vec2,
    pub colour: Rgba,
}

#[derive(Debug, Default)]
pub(in crate::render) struct Mesh {
    pub vertices: Vec<MeshVertex>,
    pub triangles: Vec<[u32; 3]>,
    pub bounds: Rect,
    /// The sum of its triangles'.
    area: f32,
}

impl Mesh {
    pub fn new(drawing: &Drawing) -> Self {
        let mut mesh = Self::default();
        for shape in drawing.shapes(None) {
            let triangles = shape.triangles(CURVE_TOLERANCE);
            let base = mesh.vertices.len() as u32;
            mesh.vertices.extend(triangles.vertices.iter().map(|&position| MeshVertex {
                position,
                fringe: Vec2::ZERO,
                colour: shape.paint.at(position),
            }));
            let corners = triangles.indices.as_chunks::<3>().0.iter();
            mesh.triangles.extend(corners.map(|corners| corners.map(|index| base + index)));
            mesh.add_fringe(base, &outline(&triangles));
        }
        let positions = Vec::from_iter(mesh.vertices.iter().map(|vertex| vertex.position));
        let corners = mesh.triangles.iter().map(|it| it.map(|index| positions[index as usize]));
        Self { bounds: bounds(&positions), area: corners.map(triangle_area).sum(), ..mesh }
    }

    /// How many times over it covers its bounds.
    pub fn density(&self) -> f32 {
        self.area / self.bounds.size().element_product()
    }

    /// Neighbouring edges share an outer vertex, which lies between their two ways out.
    fn add_fringe(&mut self, base: u32, outline: &BTreeMap<[u32; 2], Vec2>) {
        let mut outer = BTreeMap::new();
        for (&edge, &outward) in outline {
            let [from, to] = edge.map(|index| base + index);
            let [outer_from, outer_to] = [from, to].map(|inner| {
                let index = *outer.entry(inner).or_insert_with(|| {
                    let colour = Rgba::CLEAR;
                    self.vertices.push(MeshVertex { colour, ..self.vertices[inner as usize] });
                    self.vertices.len() as u32 - 1
                });
                let fringe = &mut self.vertices[index as usize].fringe;
                *fringe = mitre(*fringe, outward);
                index
            });
            self.triangles.extend([[from, to, outer_from], [to, outer_to, outer_from]]);
        }
    }
}

/// One pixel from both edges, unless they meet so sharply that it would make a spike.
fn mitre(one: Vec2, other: Vec2) -> Vec2 {
    (one + other) / (1.0 + one.dot(other)).max(0.5)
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
