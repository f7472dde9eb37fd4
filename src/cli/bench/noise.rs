//! Whether two runs differ by more than the machine does by itself.
//!
//! Both runs draw the same frames, so they are compared stretch by stretch. That misses a machine that was
//! slower throughout, so a fixed piece of arithmetic is timed too, and any change in it counts as noise.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::thread;

use engine::Sample;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::interval::{Estimate, median};
use crate::screens::bench::Figures;

/// Where the memory of a process happens to lie moves its times by about this share.
const LEAST_NOISE: f64 = 0.05;

/// Medians, in milliseconds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Stretch {
    frame_ms: f64,
    cpu_ms: f64,
    gpu_ms: Option<f64>,
    yardstick_ms: f64,
}

impl Stretch {
    /// Of frames that have just been drawn.
    pub fn after(samples: &[Sample]) -> Self {
        let Figures { frame_ms, cpu_ms, gpu_ms, .. } = Figures::of(samples);
        let (frame_ms, cpu_ms, gpu_ms) = (frame_ms.p50, cpu_ms.p50, gpu_ms.map(|it| it.p50));
        Self { frame_ms, cpu_ms, gpu_ms, yardstick_ms: yardstick_ms() }
    }
}

/// It keeps several cores busy, as a software driver does.
fn yardstick_ms() -> f64 {
    let work = || {
        let mut row = [1.0_f32; 1024];
        for _ in 0..20_000 {
            black_box(&mut row).iter_mut().for_each(|it| *it = *it * 0.5 + 0.25);
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(4);
    let start = Instant::now();
    thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
    start.elapsed().as_secs_f64() * 1000.0
}

/// What `--json` printed.
#[derive(Serialize, Deserialize)]
pub(super) struct Run {
    #[serde(flatten)]
    pub figures: Figures,
    /// 0.1.0 kept none.
    #[serde(default)]
    pub stretches: Vec<Stretch>,
}

/// Of the median.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Change {
    pub percent: f64,
    pub noise_percent: f64,
    pub is_noise: bool,
}

/// Each is `None` if it was not measured, or if the runs differ in length.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Changes {
    pub frame_ms: Option<Change>,
    pub cpu_ms: Option<Change>,
    pub gpu_ms: Option<Change>,
}

impl Changes {
    pub fn between(before: &Run, now: &Run) -> Self {
        let change = |whole: fn(&Figures) -> Option<f64>, part: fn(&Stretch) -> Option<f64>| {
            let pairs = before.stretches.iter().zip(&now.stretches);
            let growth = |of: &dyn Fn(&Stretch) -> Option<f64>| {
                pairs.clone().map(|(a, b)| Some((of(b)? / of(a)?).ln())).collect::<Option<Vec<_>>>()
            };
            let machine = median(growth(&|it| Some(it.yardstick_ms))?);
            let noise = Estimate::of(&growth(&part)?)?.error + machine.abs() + LEAST_NOISE;
            let ratio = whole(&now.figures)? / whole(&before.figures)?;
            (before.figures.frames == now.figures.frames && noise.is_finite()).then(|| Change {
                percent: (ratio - 1.0) * 100.0,
                noise_percent: noise.exp_m1() * 100.0,
                is_noise: ratio.ln().abs() <= noise,
            })
        };
        Self {
            frame_ms: change(|it| Some(it.frame_ms.p50), |it| Some(it.frame_ms)),
            cpu_ms: change(|it| Some(it.cpu_ms.p50), |it| Some(it.cpu_ms)),
            gpu_ms: change(|it| Some(it.gpu_ms?.p50), |it| it.gpu_ms),
        }
    }
}
