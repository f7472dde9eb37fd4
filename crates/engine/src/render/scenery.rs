//! All of a frame's scenery as one mesh in pixels, less what is off screen or behind a well.
//!
//! It is laid out again only when a placement changes. While none does, the band of the screen where it
//! is dense is painted once, with its sky, and later frames copy that from a cache.

use bytemuck::{Pod, Zeroable};
use fnv::FnvHashMap;
use glam::{UVec2, Vec2};

use super::art::Mesh;
use super::list::{DrawList, Sky};
use super::placement::Placement;
use super::polygon::{self, Polygon, triangle_area};
use super::wells::without;
use super::{DrawingId, Drawings, Rect, Rgba};

/// A drawing that covers less of its bounds than this, such as the stars, is cheaper to draw than to copy.
const DENSE: f32 = 0.3;
/// A backdrop is cached once it has stood still for this many frames.
const SETTLING_FRAMES: u32 = 3;

/// See shaders/scenery.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct SceneryVertex {
    position: [f32; 2],
    sway: f32,
    colour: [u8; 4],
}

/// The rows of the screen that are worth caching.
#[derive(Clone, Copy, Debug)]
pub(super) struct Band {
    pub area: Rect,
    /// How many of the mesh's indices, from the first, the cache stands for.
    pub indices: usize,
}

#[derive(Debug, Default)]
pub(super) struct Scenery {
    meshes: FnvHashMap<DrawingId, Mesh>,
    placed: Vec<Placement>,
    behind: (UVec2, Sky),
    steady_frames: u32,
    /// Scenery that has scrolled will do so again, and is not cached until a new drawing appears.
    scrolls: bool,
    pub vertices: Vec<SceneryVertex>,
    pub indices: Vec<u32>,
    pub band: Option<Band>,
    /// Whether the cache holds that band.
    pub is_cached: bool,
    /// Whether the GPU has yet to get this layout.
    pub is_unsent: bool,
}

impl Scenery {
    pub fn arrange(&mut self, list: &DrawList, drawings: &Drawings) {
        let (is_moved, is_resized) = (self.placed != list.placements, self.behind.0 != list.size);
        if !is_moved && self.behind == (list.size, list.sky) {
            self.steady_frames = self.steady_frames.saturating_add(1);
            return;
        }
        if is_moved || is_resized {
            let was_placed =
                |new: &Placement| self.placed.iter().any(|old| old.drawing == new.drawing);
            let is_same_place = !is_resized && list.placements.iter().all(was_placed);
            self.scrolls = is_same_place && (self.scrolls || self.steady_frames == 0);
            self.lay_out(list, drawings);
        }
        (self.behind, self.steady_frames, self.is_cached) = ((list.size, list.sky), 0, false);
    }

    /// A veil would be painted in for good, so it has to lift first.
    pub fn band_to_paint(&self, list: &DrawList) -> Option<Band> {
        let is_due = !self.is_cached && self.steady_frames >= SETTLING_FRAMES;
        self.band.filter(|_| is_due && list.veil == Rgba::CLEAR)
    }

    /// The sum of the areas of the triangles that these indices make.
    pub fn pixels(&self, indices: &[u32]) -> f32 {
        let at = |index: u32| Vec2::from(self.vertices[index as usize].position);
        indices.as_chunks().0.iter().map(|corners| triangle_area(corners.map(at))).sum()
    }

    fn lay_out(&mut self, list: &DrawList, drawings: &Drawings) {
        let mut meshes = std::mem::take(&mut self.meshes);
        for Placement { drawing, .. } in &list.placements {
            meshes.entry(*drawing).or_insert_with(|| Mesh::new(&drawings[drawing]));
        }
        self.placed.clone_from(&list.placements);
        self.vertices.clear();
        self.indices.clear();

        // What sways, or stands inside a well, is drawn afresh; and so is all that lies over it.
        let is_still =
            |it: &&Placement| !self.scrolls && it.sway == 0.0 && it.holes.len() == list.wells.len();
        let (still, moving) =
            list.placements.split_at(list.placements.iter().take_while(is_still).count());
        let screen = Rect::new(Vec2::ZERO, list.size.as_vec2());
        let band = dense_rows(still, &meshes, screen);
        for placement in still {
            self.place(&meshes[&placement.drawing], placement, band);
        }
        self.band =
            (band.height() > 0.0).then_some(Band { area: band, indices: self.indices.len() });
        for placement in still {
            for area in without(screen, [band].into_iter()) {
                self.place(&meshes[&placement.drawing], placement, area);
            }
        }
        for placement in moving {
            self.place(&meshes[&placement.drawing], placement, placement.clip);
        }
        (self.meshes, self.is_unsent) = (meshes, true);
    }

    fn place(&mut self, mesh: &Mesh, placement: &Placement, area: Rect) {
        let &Placement { origin, scale, sway, shade, clip, .. } = placement;
        let area = area.intersection(clip);
        if area.intersection(placed_bounds(mesh, placement).grown(2.0)).size().min_element() <= 0.0
        {
            return;
        }
        let pieces = without(area, placement.holes.iter().copied());
        // Where each of the mesh's vertices went, so that whole triangles still share them.
        let mut added = vec![None; mesh.vertices.len()];
        for triangle in &mesh.triangles {
            let corners = triangle.map(|index| mesh.vertices[index as usize]).map(|it| Corner {
                at: origin + it.position * scale + it.fringe * scale.signum(),
                sway: sway * it.position.y * scale,
                colour: shade.over(it.colour).faded(it.colour.opacity()),
            });
            let bounds = polygon::bounds(&corners);
            for &piece in &pieces {
                let shown = bounds.intersection(piece);
                if shown == bounds {
                    let indices = [0, 1, 2].map(|corner| {
                        *added[triangle[corner] as usize]
                            .get_or_insert_with(|| self.add_vertex(corners[corner]))
                    });
                    self.add_fan(&indices);
                } else if shown.size().min_element() > 0.0 {
                    let polygon = polygon::clipped(&corners, piece).into_iter();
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
            self.indices.extend([polygon[0], edge[0], edge[1]]);
        }
    }
}

#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    sway: f32,
    colour: Rgba,
}

impl polygon::Corner for Corner {
    fn at(self) -> Vec2 {
        self.at
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            at: self.at.lerp(other.at, share),
            sway: self.sway + (other.sway - self.sway) * share,
            colour: self.colour.mix(other.colour, share),
        }
    }
}

fn placed_bounds(mesh: &Mesh, placement: &Placement) -> Rect {
    polygon::bounds(
        &[mesh.bounds.min, mesh.bounds.max].map(|it| placement.origin + it * placement.scale),
    )
}

/// From the top of the highest dense drawing to the bottom of the lowest. With none, it has no height.
fn dense_rows(
    placements: &[Placement],
    meshes: &FnvHashMap<DrawingId, Mesh>,
    screen: Rect,
) -> Rect {
    let rows = placements.iter().filter_map(|placement| {
        let mesh = &meshes[&placement.drawing];
        let Rect { min, max } = placed_bounds(mesh, placement).intersection(placement.clip);
        (mesh.density() >= DENSE && max.y > min.y).then_some((min.y.floor(), max.y.ceil()))
    });
    let (top, bottom) = rows.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    Rect { min: screen.min.with_y(top), max: screen.max.with_y(bottom) }.intersection(screen)
}
