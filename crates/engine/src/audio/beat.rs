//! Where the music has got to, for pictures that move with it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use common::Ticks;

/// The count goes round after so many beats. Whatever moves with it should repeat within them.
const CYCLE: f32 = 8.0;

/// It keeps time by itself, so that it goes on with no speaker, and is set right by what is heard.
#[derive(Clone, Copy, Debug, Default)]
pub struct Beat {
    count: f32,
    per_tick: f32,
}

impl Beat {
    /// In beats, `blend` of a tick from now.
    pub fn at(self, blend: f32) -> f32 {
        self.count + self.per_tick * blend
    }

    pub fn tick(&mut self, beats_per_second: f32) {
        self.count = self.at(1.0) % CYCLE;
        self.per_tick = beats_per_second / Ticks::PER_SECOND as f32;
    }

    /// A little at a time, since the sound is made a buffer at a time and a jump would show.
    pub fn follow(&mut self, heard: f32) {
        let lag = (heard - self.count + CYCLE / 2.0).rem_euclid(CYCLE) - CYCLE / 2.0;
        self.count = (self.count + (0.1 * lag).clamp(-0.02, 0.05)).rem_euclid(CYCLE);
    }
}

/// The count, as the audio side hands it over. It is NaN while no music plays.
#[derive(Clone)]
pub(super) struct SharedCount(Arc<AtomicU32>);

impl SharedCount {
    pub fn new() -> Self {
        Self(Arc::new(f32::NAN.to_bits().into()))
    }

    pub fn set(&self, count: Option<f32>) {
        self.0.store(count.unwrap_or(f32::NAN).to_bits(), Ordering::Relaxed);
    }

    pub fn get(&self) -> Option<f32> {
        Some(f32::from_bits(self.0.load(Ordering::Relaxed))).filter(|count| !count.is_nan())
    }
}
