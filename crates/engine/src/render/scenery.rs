//! All of a frame's scenery as one mesh in pixels, less what is off screen or behind a well.
//!
//! It is laid out again only when a placement changes, so a steady frame costs one comparison.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use fnv::FnvHashMap;
use glam::Vec2;

use super::art::Mesh;
use super::wells::{MOST_WELLS, without};
use super::{DrawingId, Drawings, Rect, Rgba};

/// One copy of a drawing. Lengths are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Placement {
    pub drawing: DrawingId,
    pub origin: Vec2,
    pub scale: f32,
    pub sway: f32,
    pub shade: Rgba,
    pub clip: Rect,
    pub holes: ArrayVec<Rect, MOST_WELLS>,
}

/// See shaders/scenery.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct SceneryVertex {
    position: [f32; 2],
    sway: f32,
    colour: [u8; 4],
}

#[derive(Debug, Default)]
pub(super) struct Scenery {
    meshes: FnvHashMap<DrawingId, Mesh>,
    placed: Vec<Placement>,
    pub vertices: Vec<SceneryVertex>,
    pub indices: Vec<u32>,
    /// The sum of its triangles' areas.
    pub pixels: f32,
    /// Whether the GPU has yet to get this layout.
    pub is_unsent: bool,
}

impl Scenery {
    pub fn arrange(&mut self, placements: &[Placement], drawings: &Drawings) {
        if self.placed == placements {
            return;
        }
        let mut meshes = std::mem::take(&mut self.meshes);
        *self = Self { placed: placements.to_vec(), is_unsent: true, ..Self::default() };
        for placement in placements {
            let drawing = &drawings[&placement.drawing];
            let mesh = meshes.entry(placement.drawing).or_insert_with(|| Mesh::new(drawing));
            self.place(mesh, placement);
        }
        self.meshes = meshes;
    }

    fn place(&mut self, mesh: &Mesh, placement: &Placement) {
        let &Placement { origin, scale, sway, shade, clip, .. } = placement;
        let pieces = without(clip, placement.holes.iter().copied());
        // Where each of the mesh's vertices went, so that whole triangles still share them.
        let mut added = vec![None; mesh.vertices.len()];
        for triangle in &mesh.triangles {
            let corners = triangle.map(|index| mesh.vertices[index as usize]).map(|it| Corner {
                at: origin + it.position * scale + it.fringe * scale.signum(),
                sway: sway * it.position.y * scale,
                colour: shade.over(it.colour).faded(it.colour.opacity()),
            });
            let [a, b, c] = corners.map(|corner| corner.at);
            let bounds = Rect { min: a.min(b).min(c), max: a.max(b).max(c) };
            for &piece in &pieces {
                let shown = bounds.intersection(piece);
                if shown == bounds {
                    let indices = [0, 1, 2].map(|corner| {
                        *added[triangle[corner] as usize]
                            .get_or_insert_with(|| self.add_vertex(corners[corner]))
                    });
                    self.add_fan(&indices);
                } else if shown.size().min_element() > 0.0 {
                    let polygon = clipped(corners, piece).into_iter();
                    let indices: Polygon<u32> = polygon.map(|it| self.add_vertex(it)).collect();
                    self.add_fan(&indices);
                }
            }
        }
    }

    fn add_vertex(&mut self, Corner { at, sway, colour }: Corner) -> u32 {
        self.vertices.push(SceneryVertex { position: at.into(), sway, colour: colour.bytes() });
        self.vertices.len() as u32 - 1
    }

    fn add_fan(&mut self, polygon: &[u32]) {
        for edge in polygon.windows(2).skip(1) {
            let triangle = [polygon[0], edge[0], edge[1]];
            let [a, b, c] = triangle.map(|it| Vec2::from(self.vertices[it as usize].position));
            self.pixels += (b - a).perp_dot(c - a).abs() / 2.0;
            self.indices.extend(triangle);
        }
    }
}

#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    sway: f32,
    colour: Rgba,
}

/// Each side of a rectangle adds a corner to a triangle; rounding on a sliver may add a few more.
type Polygon<T> = ArrayVec<T, 16>;

/// By Sutherland and Hodgman's method.
fn clipped(triangle: [Corner; 3], area: Rect) -> Polygon<Corner> {
    let sides =
        [(Vec2::X, area.min), (Vec2::Y, area.min), (-Vec2::X, area.max), (-Vec2::Y, area.max)];
    sides.into_iter().fold(Polygon::from_iter(triangle), |polygon, (inward, on_side)| {
        let depth = |corner: &Corner| (corner.at - on_side).dot(inward);
        let mut kept = Polygon::new();
        for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            if depth(from) >= 0.0 {
                kept.push(*from);
            }
            if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                let share = depth(from) / (depth(from) - depth(to));
                kept.push(Corner {
                    at: from.at.lerp(to.at, share),
                    sway: from.sway + (to.sway - from.sway) * share,
                    colour: from.colour.mix(to.colour, share),
                });
            }
        }
        kept
    })
}
