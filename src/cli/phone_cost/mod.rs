//! `reprieve phone-cost`: what each of the benchmark's scenes would cost on a model of a cheap phone.

mod model;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ValueEnum, value_parser};
use common::{Invalid, TextFile};
use engine::Source;
use engine::render::{Layer, Program, Shaders};
use serde::Serialize;

use self::model::{Cost, Model};
use super::{Failure, print_json_line};
use crate::app::{Headless, Launch};
use crate::screens::bench::Scene;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The shaders' costs, as scripts/phone-cost has recorded them
    #[arg(value_name = "FILE", required_unless_present = "shaders")]
    costs: Option<PathBuf>,
    /// Print only the shaders' fingerprint, and their programs in the order in which they are built
    #[arg(long, conflicts_with_all = ["costs", "scene"])]
    shaders: bool,
    /// Price only this one
    #[arg(long, value_name = "NAME", ignore_case = true)]
    scene: Option<Scene>,
    /// How many frames of each to price
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// Print a JSON line for each scene instead of a table
    #[arg(long)]
    json: bool,
}

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Bill {
    scene: Scene,
    /// Means over the frames. Writing the frame out is in no layer.
    layers: BTreeMap<&'static str, Cost>,
    mean: Cost,
    /// The frame that takes longest.
    worst: Cost,
}

pub(super) fn run(arguments: &Arguments, source: &Source) -> Result<(), Failure> {
    let (fingerprint, output) = (Shaders::load(source)?.fingerprint(), &mut io::stdout().lock());
    let Some(path) = &arguments.costs else {
        let shaders = serde_json::json!({ "shaders": fingerprint, "programs": Program::ALL });
        return Ok(print_json_line(output, &shaders)?);
    };
    let file = TextFile::read(path)?;
    let model: Model = file.parse_json()?;
    if !model.is_of(&fingerprint) {
        let cause = "a shader has changed since these costs were recorded; run scripts/phone-cost";
        return Err(file.error(Invalid::new("shaders", cause)).into());
    }
    if !arguments.json {
        writeln!(output, "A model of {}. No phone was measured.", Model::PHONE)?;
    }
    let scenes = Scene::value_variants().iter().copied();
    for scene in scenes.filter(|&scene| arguments.scene.is_none_or(|chosen| chosen == scene)) {
        let bill = price(scene, arguments.frames, &model, source)?;
        match arguments.json {
            true => print_json_line(output, &bill)?,
            false => print(output, &bill)?,
        }
    }
    Ok(())
}

fn price(scene: Scene, frames: u32, model: &Model, source: &Source) -> Result<Bill, Failure> {
    let mut host =
        Headless::new(Launch { source: source.clone(), scene: Some(scene), ..Launch::default() })?;
    let mut bill =
        Bill { scene, layers: BTreeMap::new(), mean: Cost::default(), worst: Cost::default() };
    for frame in 0..Scene::WARM_UP + frames {
        host.tick();
        let work = host.app.draw_on_paper();
        if frame < Scene::WARM_UP {
            continue;
        }
        let mut whole = Model::WRITING_OUT;
        for draw in work {
            let cost = model.cost(&draw);
            bill.layers.entry(draw.layer.name()).or_default().add(cost, 1.0 / frames as f32);
            whole.add(cost, 1.0);
        }
        bill.mean.add(whole, 1.0 / frames as f32);
        if whole.ms > bill.worst.ms {
            bill.worst = whole;
        }
    }
    Ok(bill)
}

fn print(output: &mut impl Write, bill: &Bill) -> io::Result<()> {
    let scene = format!("{:?}", bill.scene).to_lowercase();
    writeln!(output, "\n{scene:<14}{:>8}{:>9}{:>10}{:>8}", "ms", "screens", "vertices", "MB")?;
    let layers = Layer::ALL
        .map(Layer::name)
        .into_iter()
        .filter_map(|name| Some((name, *bill.layers.get(name)?)));
    for (name, cost) in layers.chain([("mean frame", bill.mean), ("worst frame", bill.worst)]) {
        let Cost { ms, screens, vertices, megabytes } = cost;
        writeln!(output, "  {name:<12}{ms:>8.2}{screens:>9.2}{vertices:>10.0}{megabytes:>8.1}")?;
    }
    Ok(())
}
