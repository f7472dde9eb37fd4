//! Finds the display's beat in the times at which frames begin.
//!
//! A display shows frames at even steps, but the app is woken a millisecond or two early or late
//! for each. Moving things by the time of waking would show as a tremor.

use std::time::Duration;

/// The longer the memory, the less of the jitter gets through.
const LONGEST_MEMORY: u32 = 60;
/// A frame that is further off the beat than this share of it was missed, or the rate has changed.
const TOLERANCE: f64 = 0.45;

/// A least-squares line through the frames since the beat was last lost. Times are in seconds.
#[derive(Debug, Default)]
pub(super) struct Cadence {
    frames: u32,
    beat: f64,
    period: f64,
}

impl Cadence {
    /// The time to show, for a frame that begins at `now`.
    pub fn smooth(&mut self, now: Duration) -> Duration {
        let expected = self.beat + self.period;
        let error = now.as_secs_f64() - expected;
        let is_lost = self.frames >= 2 && error.abs() > TOLERANCE * self.period;
        self.frames = if is_lost { 1 } else { (self.frames + 1).min(LONGEST_MEMORY) };
        let frames = f64::from(self.frames);
        let weight = error / (frames * (frames + 1.0));
        self.beat = expected + (4.0 * frames - 2.0) * weight;
        self.period = if self.frames == 1 { 0.0 } else { self.period + 6.0 * weight };
        Duration::from_secs_f64(self.beat.max(0.0))
    }
}
