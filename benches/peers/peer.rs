//! What the peers that are written in Rust share. contest.py runs them.

#[path = "../../src/screens/bench/workload.rs"]
pub mod workload;

use std::path::PathBuf;

use self::workload::{BUBBLE_WIDTH, Load, SPARK_GRAVITY, SPARK_TICKS, SPARK_WIDTH, Workload};

pub const SIZE: [f32; 2] = [workload::SHORT_SIDE, 2340.0];
pub const WARM_UP: u32 = 30;
pub const FONT: &[u8] = include_bytes!("../../assets/fonts/Quicksand-Bold.ttf");
pub const HUES: [u32; workload::COLOURS] = [0xFF3D5A, 0x3DD66B, 0x2F8BFF, 0xFFC629, 0xB455FF];
pub const TEXT_COLOUR: u32 = 0xFFF4E0;
/// The sheet has the bubbles side by side, and then a spark, each inside a clear border.
pub const CELL: f32 = BUBBLE_WIDTH + 2.0;
const TICK: f32 = 1.0 / 60.0;
/// As in shaders/particles.wgsl.
const DRAG: f32 = 3.0;

/// Draws one scene, and prints its times as JSON
#[derive(clap::Parser)]
pub struct Arguments {
    #[arg(long)]
    pub scene: Scene,
    #[arg(long)]
    pub frames: u32,
    /// The folder of backdrop.png and sheet.png
    #[arg(long)]
    pub art: PathBuf,
    /// With what the engine's guides advise
    #[arg(long)]
    pub tuned: bool,
    /// Draw it all into a tiny target, for counting instructions sooner
    #[arg(long)]
    pub tiny: bool,
    /// Save a frame
    #[arg(long)]
    pub screenshot: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Scene {
    Match,
    Storm,
}

impl Scene {
    pub fn workload(self) -> Workload {
        Workload::new(if let Self::Match = self { Load::MATCH } else { Load::STORM }, SIZE)
    }
}

/// Moved on the CPU, as in any engine with no shader of its own for them.
pub struct Spark {
    pub mover: workload::Mover,
    pub age: u32,
}

impl Spark {
    pub fn tick(&mut self) {
        let (kept, workload::Mover { position, velocity, .. }) =
            ((-DRAG * TICK).exp(), &mut self.mover);
        *velocity = [velocity[0] * kept, velocity[1] * kept + SPARK_GRAVITY * TICK * TICK];
        *position = [position[0] + velocity[0], position[1] + velocity[1]];
        self.age += 1;
    }

    /// Its width and its opacity.
    pub fn look(&self) -> (f32, f32) {
        let spent = self.age as f32 / SPARK_TICKS as f32;
        (SPARK_WIDTH * (1.0 - 0.8 * spent * spent), (3.0 - 3.0 * spent).min(1.0))
    }
}

/// Each is a frame's time and its CPU time, in milliseconds.
pub fn report(adapter: &str, times: &[[f64; 2]]) {
    let [frame, cpu] = [0, 1].map(|kind| {
        let mut times = Vec::from_iter(times.iter().map(|both| both[kind]));
        times.sort_by(f64::total_cmp);
        times[(times.len() - 1) / 2]
    });
    let [frame_ms, cpu_ms] = [frame, cpu].map(|p50| serde_json::json!({ "p50": p50 }));
    let all = serde_json::json!({ "adapter": adapter, "frame_ms": frame_ms, "cpu_ms": cpu_ms });
    println!("{all}");
}
