//! `reprieve bench`: the real app, drawn frame after frame with no window.

mod frames;
mod interval;
mod layers;
mod measure;
mod noise;
mod rules;
mod summary;
mod trace;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use clap::value_parser;
use common::{Invalid, TextFile};
use engine::render::{Backend, GpuWish, Layer};
use engine::ui::{Insets, Viewport};
use engine::{Sample, Source};
use glam::UVec2;
use serde_json::Value;
use web_time::Instant;

use self::layers::LayerCosts;
use self::measure::measure_frame;
use self::noise::{Changes, Run, Stretch};
use self::summary::Summary;
use self::trace::traced;
use super::output::write_file;
use super::start::parse_size;
use super::{Failure, print_json_line};
use crate::app::{Headless, Launch, Quality};
use crate::platform::Folder;
use crate::screens::bench::{Figures, Load, Origin, Scene};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// What to draw
    #[arg(long, value_name = "NAME", ignore_case = true, required_unless_present = "rules")]
    scene: Option<Scene>,
    /// Draw nothing, and time whole matches on the rules alone
    #[arg(long, conflicts_with_all = ["scene", "compare", "csv", "plot", "screenshot", "trace"])]
    rules: bool,
    /// How many frames to measure
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// How many frames to draw first, uncounted
    #[arg(long, value_name = "N", default_value_t = Scene::WARM_UP, value_parser = value_parser!(u32).range(..=1_000_000))]
    warm_up: u32,
    /// The size of a frame, in pixels
    #[arg(long, value_name = "WxH", default_value = "1080x2340", value_parser = parse_size)]
    size: UVec2,
    /// How many bubbles `match` or `storm` has
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    bubbles: Option<u32>,
    /// How many particles `match` or `storm` keeps alive; beyond 32,768 the oldest are dropped
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    particles: Option<u32>,
    /// Save `duel` every 5 s as a played one is, in the folder `bench` under this one
    #[arg(long, value_name = "DIR", conflicts_with = "rules")]
    saves: Option<PathBuf>,
    /// Layers to leave out, to see what they cost
    #[arg(long, value_name = "LAYERS", value_delimiter = ',', ignore_case = true)]
    without: Vec<Layer>,
    /// Give each layer's cost instead, with its 95% interval
    #[arg(long, conflicts_with_all = ["rules", "without", "compare", "csv", "plot", "screenshot", "trace"])]
    layers: bool,
    /// The picture as it is when a device cannot keep up
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "full")]
    quality: Quality,
    /// The graphics API [default: the first that starts]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    backend: Option<Backend>,
    /// Part of the name of the GPU to use
    #[arg(long, value_name = "NAME")]
    adapter: Option<String>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    /// Show the change from what `--json` printed earlier
    #[arg(long, value_name = "FILE")]
    compare: Option<PathBuf>,
    /// Write each frame's figures
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    /// Draw each frame's times
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Write CPU zones and GPU times, for Perfetto
    #[arg(long, value_name = "FILE.json")]
    trace: Option<PathBuf>,
    /// Save the last frame
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, source: Source) -> Result<(), Failure> {
    let Some(scene) = arguments.scene else { return rules::run(&source, arguments.json) };
    let compared = arguments.compare.as_deref().map(TextFile::read).transpose()?;
    let earlier: Option<Run> = compared.as_ref().map(TextFile::parse_json).transpose()?;

    let started = Instant::now();
    let mut host = arguments.host(scene, source)?;
    let mut first = Some(measure_frame(&mut host, true)?).filter(|_| arguments.warm_up == 0);
    let start_ms = started.elapsed().as_millis();
    for _ in 1..arguments.warm_up {
        measure_frame(&mut host, true)?;
    }
    if arguments.layers {
        let (costs, output) =
            (LayerCosts::measure(&mut host, scene, arguments.frames)?, &mut io::stdout().lock());
        return Ok(if arguments.json {
            print_json_line(output, &costs)
        } else {
            costs.print(output)
        }?);
    }

    let (mut samples, mut stretches) = (Vec::new(), Vec::new());
    traced(arguments.trace.as_deref(), || {
        for length in interval::stretches(arguments.frames) {
            let start = samples.len();
            for _ in 0..length {
                samples.push(first.take().map_or_else(|| measure_frame(&mut host, true), Ok)?);
            }
            stretches.push(Stretch::after(&samples[start..]));
        }
        Ok(())
    })?;

    let &Arguments { quality, ref without, warm_up, .. } = arguments;
    let (origin, run) =
        (Origin::of(host.app.world()), Run { figures: Figures::of(&samples), stretches });
    let changes = earlier.as_ref().map(|earlier| Changes::between(earlier, &run));
    let summary =
        Summary { scene, origin, quality, without, warm_up, start_ms, run, earlier, changes };
    compared.iter().for_each(|file| warn_of_differences(file, &summary));
    let output = &mut io::stdout().lock();
    match arguments.json {
        true => print_json_line(output, &summary)?,
        false => summary::print(output, &summary)?,
    }
    arguments.write_files(&samples, &mut host)
}

/// Comparing two scenes or adapters may be the point, so it is allowed.
fn warn_of_differences(earlier: &TextFile, summary: &Summary) {
    let before: Value = earlier.parse_json().unwrap_or_default();
    let now = serde_json::to_value(summary).unwrap_or_default();
    for key in ["scene", "size", "quality", "without", "adapter"]
        .into_iter()
        .filter(|&key| before[key] != now[key])
    {
        tracing::warn!(
            "{}: its {key} was {}, and this run's is {}",
            earlier.name,
            before[key],
            now[key]
        );
    }
}

impl Arguments {
    fn host(&self, scene: Scene, source: Source) -> Result<Headless, Failure> {
        let load = self.load(scene)?;
        let gpu =
            GpuWish { backend: self.backend, adapter: self.adapter.clone(), ..GpuWish::default() };
        let (quality, hidden_layers) = (Some(self.quality), self.without.clone());
        let mut launch = Launch { source, gpu, quality, hidden_layers, ..Launch::default() };
        match &self.saves {
            // A folder of its own, in case the one that was named holds a player's saves.
            Some(folder) if scene == Scene::Duel => {
                launch.storage = Arc::new(Folder::new(folder.join("bench")))
            }
            Some(_) => return Err(Failure::Flag(Invalid::new("saves", "only `duel` takes it"))),
            None => {}
        }
        let mut host = Headless::new(launch)?;
        // The same layout at every size, so that only the number of pixels changes.
        let density =
            Headless::DENSITY * self.size.min_element() as f32 / Headless::PIXELS.x as f32;
        host.app.set_viewport(Viewport::new(self.size, density, Insets::default()));
        host.app.show(|world| scene.open(load, self.saves.is_some(), world))?;
        // Asking once starts the timing of passes.
        host.offscreen()?.renderer.gpu_time();
        Ok(host)
    }

    fn load(&self, scene: Scene) -> Result<Option<Load>, Failure> {
        let refuse = |flag| Failure::Flag(Invalid::new(flag, "only `match` and `storm` take it"));
        match (scene.load(), self.bubbles, self.particles) {
            (Some(usual), bubbles, particles) => Ok(Some(Load {
                bubbles: bubbles.unwrap_or(usual.bubbles),
                particles: particles.unwrap_or(usual.particles),
            })),
            (None, Some(_), _) => Err(refuse("bubbles")),
            (None, None, Some(_)) => Err(refuse("particles")),
            (None, None, None) => Ok(None),
        }
    }

    fn write_files(&self, samples: &[Sample], host: &mut Headless) -> Result<(), Failure> {
        if let Some(path) = &self.csv {
            write_file(path, |file| frames::write_csv(file, samples))?;
        }
        if let Some(path) = &self.plot {
            write_file(path, |file| frames::write_plot(file, samples))?;
        }
        if let Some(path) = &self.screenshot {
            let picture = host.offscreen()?.picture()?;
            write_file(path, |file| Ok(picture.write_png(file)?))?;
        }
        Ok(())
    }
}
