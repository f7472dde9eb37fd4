//! Sums up measured frames. In JSON, fields are added and never renamed.

use std::time::Duration;

use engine::render::Adapter;
use engine::{Sample, World};
use serde::{Deserialize, Serialize};

/// What the figures were measured with.
#[derive(Clone, Debug, Serialize)]
pub struct Origin {
    #[serde(flatten)]
    pub adapter: Adapter,
    version: &'static str,
    /// `None` but for a release build from a git checkout.
    commit: Option<&'static str>,
    pub size: [u32; 2],
}

impl Origin {
    pub fn of(world: &World) -> Self {
        Self {
            adapter: world.adapter.clone(),
            version: env!("CARGO_PKG_VERSION"),
            commit: option_env!("REPRIEVE_COMMIT"),
            size: world.viewport.pixels.into(),
        }
    }
}

/// Counts are the most in any frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figures {
    pub frames: usize,
    pub frame_ms: Spread,
    pub cpu_ms: Spread,
    pub gpu_ms: Option<Spread>,
    pub draw_calls: usize,
    pub passes: usize,
    pub upload_bytes: usize,
    pub overdraw: f64,
    pub bubbles: usize,
    pub particles: usize,
}

impl Figures {
    pub fn of(samples: &[Sample]) -> Self {
        let times = || samples.iter().map(|sample| sample.time);
        let most = |of: fn(&Sample) -> usize| samples.iter().map(of).max().unwrap_or_default();
        Self {
            frames: samples.len(),
            frame_ms: Spread::of(times().map(|time| time.whole)).unwrap_or_default(),
            cpu_ms: Spread::of(times().map(|time| time.cpu)).unwrap_or_default(),
            gpu_ms: Spread::of(times().filter_map(|time| time.gpu)),
            draw_calls: most(|sample| sample.time.counts.draw_calls),
            passes: most(|sample| sample.time.counts.passes),
            upload_bytes: most(|sample| sample.time.counts.upload_bytes),
            overdraw: most(|sample| (sample.overdraw * 1000.0).round() as usize) as f64 / 1000.0,
            bubbles: most(|sample| sample.bubbles),
            particles: most(|sample| sample.particles),
        }
    }
}

/// In milliseconds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Spread {
    pub p50: f64,
    pub p99: f64,
    pub max: f64,
}

impl Spread {
    /// By nearest rank.
    pub fn of(times: impl Iterator<Item = Duration>) -> Option<Self> {
        let mut times = Vec::from_iter(times);
        times.sort_unstable();
        let at = |percent: usize| {
            let rank = (times.len() * percent).div_ceil(100).checked_sub(1)?;
            Some(times[rank].as_micros() as f64 / 1000.0)
        };
        Some(Self { p50: at(50)?, p99: at(99)?, max: at(100)? })
    }
}
