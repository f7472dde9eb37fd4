//! The model phone: the cycles of each shader, times the pixels and vertices that it is given.

use std::collections::BTreeMap;

use engine::render::{Program, Work};
use serde::{Deserialize, Serialize};

use crate::app::Headless;

/// Of both cores.
const CYCLES_PER_MS: f32 = 2.0 * 850_000.0;
/// A core puts out two pixels a cycle, however cheap their shader is.
const LEAST_FRAGMENT_CYCLES: f32 = 0.5;
const POSITION_BYTES: f32 = 16.0;
/// Mesa counts a cycle of the Mali-G57's varying unit for this many bytes.
const BYTES_PER_VARYING_CYCLE: f32 = 32.0;
const SCREEN_PIXELS: f32 = (Headless::PIXELS.x * Headless::PIXELS.y) as f32;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Cost {
    pub ms: f32,
    pub screens: f32,
    pub vertices: f32,
    /// To and from memory, uncompressed.
    pub megabytes: f32,
}

impl Cost {
    pub fn add(&mut self, other: Self, weight: f32) {
        self.ms += other.ms * weight;
        self.screens += other.screens * weight;
        self.vertices += other.vertices * weight;
        self.megabytes += other.megabytes * weight;
    }
}

/// The part of the recorded file that the model uses.
#[derive(Deserialize)]
pub(super) struct Model {
    shaders: String,
    programs: BTreeMap<Program, Compiled>,
}

#[derive(Deserialize)]
struct Compiled {
    mali_g52: Cycles,
    mali_g57: Cycles,
}

#[derive(Deserialize)]
struct Cycles {
    vertex: f32,
    fragment: f32,
    varying: f32,
}

impl Model {
    pub const PHONE: &str = "a two-core Mali-G52 at 850 MHz and 1080x2340";
    pub const WRITING_OUT: Cost =
        Cost { ms: 0.0, screens: 0.0, vertices: 0.0, megabytes: SCREEN_PIXELS * 4.0 / 1e6 };

    pub fn is_of(&self, fingerprint: &str) -> bool {
        self.shaders == fingerprint && self.programs.len() == Program::ALL.len()
    }

    pub fn cost(&self, work: &Work) -> Cost {
        let (Compiled { mali_g52, mali_g57 }, vertices) =
            (&self.programs[&work.program], work.vertices as f32);
        let cycles =
            work.pixels * mali_g52.fragment.max(LEAST_FRAGMENT_CYCLES) + vertices * mali_g52.vertex;
        // A tiled GPU writes each shaded vertex to memory, and reads it back for its tiles.
        let vertex_bytes = 2.0 * (POSITION_BYTES + mali_g57.varying * BYTES_PER_VARYING_CYCLE);
        Cost {
            ms: cycles / CYCLES_PER_MS,
            screens: work.pixels / SCREEN_PIXELS,
            vertices,
            megabytes: (work.bytes_read + vertices * vertex_bytes) / 1e6,
        }
    }
}
