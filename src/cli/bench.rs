//! `reprieve bench`: the real app, drawn frame after frame with no window.

use std::io::{self, Write};
use std::time::Duration;

use clap::value_parser;
use glam::UVec2;
use serde::Serialize;
use web_time::Instant;

use super::start::parse_size;
use super::{Failure, print_json_line};
use crate::app::{Headless, Launch, ScenarioSource};
use crate::assets::{Source, TextFile};
use crate::play::Duel;
use crate::render::{FrameCounts, GpuError};
use crate::ui::{Insets, Key, Viewport};

/// Drawn and not counted: they bake the art and let the driver compile its shaders.
const WARM_UP_FRAMES: u32 = 20;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// What to draw
    #[arg(long, value_name = "NAME", ignore_case = true)]
    scene: Scene,
    /// How many frames to measure
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// The size of a frame, in pixels
    #[arg(long, value_name = "WxH", default_value = "1080x2340", value_parser = parse_size)]
    size: UVec2,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
enum Scene {
    /// Two bots and the full HUD, from 40 s into a match in the fastest arena
    Duel,
    /// Both sides reset at once, again and again
    Reset,
}

impl Scene {
    fn scenario(self) -> TextFile {
        let (name, text) = match self {
            Self::Duel => ("bots.json", include_str!("../../scenarios/bots.json")),
            Self::Reset => ("double-reset.json", include_str!("../../scenarios/double-reset.json")),
        };
        TextFile::new(format_args!("scenarios/{name}"), text)
    }

    /// The ticks that are played unseen, and the tick at which the scene starts over.
    fn stretch(self) -> (u32, u32) {
        match self {
            Self::Duel => (2400, u32::MAX),
            Self::Reset => (35, 200),
        }
    }
}

struct Sample {
    frame: Duration,
    cpu: Duration,
    gpu: Option<Duration>,
    counts: FrameCounts,
    bubbles: usize,
    particles: usize,
}

/// The JSON of `reprieve bench`. Counts are the most in any frame. Fields are never renamed.
#[derive(Serialize)]
struct Summary {
    scene: Scene,
    adapter: String,
    frames: usize,
    size: [u32; 2],
    frame_ms: Spread,
    cpu_ms: Spread,
    gpu_ms: Option<Spread>,
    draw_calls: usize,
    passes: usize,
    upload_bytes: usize,
    bubbles: usize,
    particles: usize,
}

#[derive(Clone, Copy, Serialize)]
struct Spread {
    p50: f64,
    p99: f64,
    max: f64,
}

impl Spread {
    /// By nearest rank. There must be at least one time.
    fn of(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
        let [p50, p99, max] = [50, 99, 100].map(|percent| at(percent).as_micros() as f64 / 1000.0);
        Self { p50, p99, max }
    }
}

pub(super) fn run(arguments: &Arguments, source: Source) -> Result<(), Failure> {
    let &Arguments { scene, frames, size, json } = arguments;
    let scenario = Some(ScenarioSource::Memory(scene.scenario()));
    let mut host = Headless::new(Launch { source, scenario, ..Launch::default() })?;
    // The same layout at every size, so that only the number of pixels changes.
    let density = Headless::DENSITY * size.min_element() as f32 / Headless::PIXELS.x as f32;
    host.app.set_viewport(Viewport::new(size, density, Insets::default()));
    host.wait(scene.stretch().0);

    let samples = (0..WARM_UP_FRAMES + frames).map(|_| measure_frame(&mut host, scene));
    let samples = samples.collect::<Result<Vec<_>, _>>()?.split_off(WARM_UP_FRAMES as usize);
    let most = |of: fn(&Sample) -> usize| samples.iter().map(of).max().unwrap_or_default();
    let summary = Summary {
        scene,
        adapter: host.offscreen()?.renderer.gpu().name(),
        frames: samples.len(),
        size: size.into(),
        frame_ms: Spread::of(samples.iter().map(|sample| sample.frame).collect()),
        cpu_ms: Spread::of(samples.iter().map(|sample| sample.cpu).collect()),
        gpu_ms: samples.iter().map(|sample| sample.gpu).collect::<Option<_>>().map(Spread::of),
        draw_calls: most(|sample| sample.counts.draw_calls),
        passes: most(|sample| sample.counts.passes),
        upload_bytes: most(|sample| sample.counts.upload_bytes),
        bubbles: most(|sample| sample.bubbles),
        particles: most(|sample| sample.particles),
    };
    let output = &mut io::stdout().lock();
    Ok(if json { print_json_line(output, &summary) } else { print_table(output, &summary) }?)
}

/// CPU time runs from the tick to the submit, and frame time until the GPU has finished.
fn measure_frame(host: &mut Headless, scene: Scene) -> Result<Sample, GpuError> {
    let (lead_in, end) = scene.stretch();
    if host.app.duel().is_none_or(|duel| duel.is_over() || duel.state().tick.0 >= end) {
        host.press(Key::Restart);
        host.wait(lead_in);
    }
    let start = Instant::now();
    host.wait(1);
    let counts = host.render()?.unwrap_or_default();
    let cpu = start.elapsed();
    host.offscreen()?.renderer.gpu().finish()?;
    Ok(Sample {
        frame: start.elapsed(),
        cpu,
        gpu: host.offscreen()?.gpu_time()?,
        counts,
        bubbles: host.app.duel().map_or(0, count_bubbles),
        particles: host.particles_alive(),
    })
}

/// Hanging, flying, and the two at each launcher.
fn count_bubbles(duel: &Duel) -> usize {
    let sides = duel.state().sides.iter();
    sides.map(|side| side.field.occupied().len() as usize + side.shots.len() + 2).sum()
}

fn print_table(output: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let Summary { adapter, frames, size: [width, height], .. } = summary;
    writeln!(output, "{frames} frames at {width}x{height} on {adapter}")?;
    writeln!(output, "{:<10}{:>9}{:>9}{:>9}", "ms", "p50", "p99", "max")?;
    let times =
        [("frame", Some(summary.frame_ms)), ("CPU", Some(summary.cpu_ms)), ("GPU", summary.gpu_ms)];
    for (name, spread) in times {
        match spread {
            Some(Spread { p50, p99, max }) => {
                writeln!(output, "{name:<10}{p50:>9.3}{p99:>9.3}{max:>9.3}")?
            }
            None => writeln!(output, "{name:<10}  this adapter has no timestamp queries")?,
        }
    }
    let Summary { passes, draw_calls, upload_bytes, bubbles, particles, .. } = summary;
    writeln!(
        output,
        "at most in a frame: {passes} pass, {draw_calls} draw calls, {upload_bytes} bytes uploaded, \
         {bubbles} bubbles, {particles} particles"
    )
}
