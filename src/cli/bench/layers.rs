//! `bench --layers`: each frame is drawn whole and then without each layer, so a drifting machine cancels out.

use std::collections::BTreeMap;
use std::io::{self, Write};

use engine::render::{GpuError, Layer};
use serde::Serialize;

use super::interval::{Estimate, median, stretches};
use super::measure::measure_frame;
use crate::app::Headless;
use crate::screens::bench::{Origin, Scene};

/// In milliseconds: of the GPU's own timing where it has one, and else of the whole frame.
#[derive(Serialize)]
pub(super) struct LayerCosts {
    scene: Scene,
    #[serde(flatten)]
    origin: Origin,
    frames: u32,
    whole_ms: Option<Estimate>,
    /// What leaving each out saves.
    layers: BTreeMap<&'static str, Option<Estimate>>,
}

impl LayerCosts {
    pub fn measure(host: &mut Headless, scene: Scene, frames: u32) -> Result<Self, GpuError> {
        // The last of a frame's times is of the whole.
        const WAYS: usize = Layer::ALL.len() + 1;
        let mut by_stretch: [Vec<f64>; WAYS] = Default::default();
        for length in stretches(frames) {
            let mut by_frame: [Vec<f64>; WAYS] = Default::default();
            for frame in 0..length as usize {
                host.tick();
                let mut times = [0.0; WAYS];
                // The first drawing after a tick uploads more, so they take turns at it.
                for way in (frame..frame + WAYS).map(|way| way % WAYS) {
                    host.app.hide_layers(Layer::ALL.get(way).copied().into_iter());
                    let time = measure_frame(host, false)?.time;
                    times[way] = time.gpu.unwrap_or(time.whole).as_secs_f64() * 1000.0;
                }
                let [without @ .., whole] = times;
                let savings = without.map(|time| whole - time).into_iter().chain([whole]);
                by_frame.iter_mut().zip(savings).for_each(|(all, saving)| all.push(saving));
            }
            by_stretch.iter_mut().zip(by_frame).for_each(|(all, times)| all.push(median(times)));
        }
        let [layers @ .., whole_ms] = by_stretch.map(|medians| Estimate::of(&medians));
        let layers = Layer::ALL.map(Layer::name).into_iter().zip(layers).collect();
        Ok(Self { scene, origin: Origin::of(host.app.world()), frames, whole_ms, layers })
    }

    pub fn print(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "{} frames on {}", self.frames, self.origin.adapter.description)?;
        writeln!(output, "What leaving a layer out saves, in ms, with its 95% interval.\n")?;
        let layers = Layer::ALL.map(|layer| (layer.name(), self.layers[layer.name()]));
        for (name, estimate) in layers.into_iter().chain([("whole frame", self.whole_ms)]) {
            match estimate {
                Some(Estimate { mean, error }) => {
                    writeln!(output, "{name:<16}{mean:>9.3} ± {error:.3}")?
                }
                None => writeln!(output, "{name:<16}  it takes two frames or more")?,
            }
        }
        Ok(())
    }
}
