//! What a frame costs.

use std::collections::BTreeSet;
use std::time::Duration;

use super::batch::Batch;
use super::list::{Fill, Layer, Stamp};
use super::particles::Birth;
use super::quad::Quad;
use super::scenery::SceneryVertex;
use super::{Canvas, Particles, Program};

/// The work that one frame asked of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameCounts {
    pub passes: usize,
    pub draw_calls: usize,
    pub upload_bytes: usize,
    pub stamps: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FrameTime {
    /// In a window, since the frame before. With none, until the GPU has finished.
    pub whole: Duration,
    /// Ticks, drawing and submitting.
    pub cpu: Duration,
    /// Of the latest pass that was timed, if its figure has come back.
    pub gpu: Option<Duration>,
    pub counts: FrameCounts,
}

impl FrameTime {
    /// A sixtieth of a second, and a fifth more for a clock's jitter. On a display of 60, 90, 120 or
    /// 144 Hz, that divides the frames that keep up with 60 a second from those that do not.
    pub const LONGEST_ON_TIME: Duration = Duration::from_millis(20);

    pub fn is_missed(&self) -> bool {
        self.whole > Self::LONGEST_ON_TIME
    }
}

/// What one draw call asks of any GPU.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    pub program: Program,
    pub layer: Layer,
    pub pixels: f32,
    pub vertices: usize,
    /// Of its buffers and textures. A picture that is drawn many times counts once.
    pub bytes_read: f32,
}

const TEXEL_BYTES: f32 = 4.0;

impl Canvas {
    /// The pixels that the latest frame shades, in screens.
    pub fn overdraw(&self, particles: &Particles) -> f32 {
        let pixels: f32 = self.batches(particles).iter().map(|it| self.pixels(it, particles)).sum();
        pixels / self.list.size.as_vec2().element_product()
    }

    /// Stands in for rendering the latest frame, and gives what that would take.
    pub fn render_on_paper(&mut self, particles: &Particles) -> Vec<Work> {
        let painting = self.cache_batches();
        let batches = painting.iter().flatten().cloned().chain(self.batches(particles));
        let work = batches.map(|batch| self.work(&batch, particles)).collect();
        self.scenery.is_cached |= painting.is_some();
        self.atlas.patches.clear();
        work
    }

    fn pixels(&self, batch: &Batch, particles: &Particles) -> f32 {
        let (list, items) = (&self.list, batch.items.clone());
        match batch.program {
            Program::Fills | Program::Cached => list.fills[items].iter().map(Fill::pixels).sum(),
            Program::Scenery => self.scenery.pixels(&self.scenery.indices[items]),
            Program::PlainStamps | Program::Stamps => {
                list.stamps[items].iter().map(Stamp::pixels).sum()
            }
            Program::PlainQuads | Program::Quads => {
                list.quads[items].iter().map(Quad::pixels).sum()
            }
            Program::Particles => particles.area() * list.pixels_per_dp.powi(2),
            Program::Copy => list.size.as_vec2().element_product(),
        }
    }

    fn work(&self, batch: &Batch, particles: &Particles) -> Work {
        let Batch { program, layer, ref items } = *batch;
        let (list, pixels) = (&self.list, self.pixels(batch, particles));
        let mut vertices = items.len() * program.corners();
        let (item_bytes, other_bytes) = match program {
            Program::Fills => (size_of::<Fill>(), 0.0),
            Program::Cached | Program::Copy => (size_of::<Fill>(), pixels * TEXEL_BYTES),
            Program::Scenery => {
                vertices = BTreeSet::from_iter(&self.scenery.indices[items.clone()]).len();
                (size_of::<u32>(), (vertices * size_of::<SceneryVertex>()) as f32)
            }
            Program::PlainStamps | Program::Stamps => {
                (size_of::<Stamp>(), picture_bytes(list.stamps.iter().map(|it| it.texels)))
            }
            Program::PlainQuads | Program::Quads => {
                let pictures = list.quads[items.clone()].iter().filter_map(Quad::texels);
                (size_of::<Quad>(), picture_bytes(pictures))
            }
            Program::Particles => (size_of::<Birth>(), 0.0),
        };
        let bytes_read = (items.len() * item_bytes) as f32 + other_bytes;
        Work { program, layer, pixels, vertices, bytes_read }
    }
}

fn picture_bytes(texels: impl Iterator<Item = [u16; 4]>) -> f32 {
    let pictures = BTreeSet::from_iter(texels).into_iter().map(|it| it.map(f32::from));
    pictures.map(|[left, top, right, bottom]| ((right - left) * (bottom - top)).abs()).sum::<f32>()
        * TEXEL_BYTES
}
