//! Turns the host's time into whole ticks, and the fraction of one that is left over.

use std::time::Duration;

use common::Ticks;

/// Time is counted in nanoseconds times ticks a second, so that a tick is a whole number of them.
const TICK: u64 = 1_000_000_000;
/// A sixtieth of a second is no whole number of nanoseconds, so a tick is due one nanosecond early.
const ROUNDING: u64 = Ticks::PER_SECOND as u64;
/// After a longer stall the game loses time, rather than running on unseen.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
const SLOW_MOTION_DIVISOR: u64 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Pace {
    #[default]
    Normal,
    Slow,
    /// Ticks come one at a time, on request.
    Held,
}

#[derive(Debug, Default)]
pub(super) struct Clock {
    last: Duration,
    owed: u64,
    ticks: u64,
    pace: Pace,
    is_stopped: bool,
}

impl Clock {
    pub fn advance_to(&mut self, now: Duration) {
        if std::mem::take(&mut self.is_stopped) {
            self.last = now;
        }
        let elapsed = now.saturating_sub(self.last).min(LONGEST_FRAME);
        let earned = elapsed.as_nanos() as u64 * u64::from(Ticks::PER_SECOND);
        self.owed += match self.pace {
            Pace::Normal => earned,
            Pace::Slow => earned / SLOW_MOTION_DIVISOR,
            Pace::Held => 0,
        };
        self.last = now;
    }

    /// The time from here to the next advance does not count.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub fn skip_to(&mut self, now: Duration) {
        self.last = now;
    }

    pub fn take_tick(&mut self) -> bool {
        let is_due = self.owed + ROUNDING >= TICK;
        if is_due {
            self.owed = self.owed.saturating_sub(TICK);
            self.ticks += 1;
        }
        is_due
    }

    /// From 0 to 1, once the ticks that are due have been taken.
    pub fn blend(&self) -> f32 {
        (self.owed % TICK) as f32 / TICK as f32
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn seconds_at_tick(&self) -> f64 {
        self.ticks as f64 / f64::from(Ticks::PER_SECOND)
    }

    pub fn seconds(&self) -> f64 {
        self.seconds_at_tick() + f64::from(self.blend()) / f64::from(Ticks::PER_SECOND)
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn toggle_slow_motion(&mut self) {
        self.pace = if self.pace == Pace::Slow { Pace::Normal } else { Pace::Slow };
    }

    pub fn step_once(&mut self) {
        self.pace = Pace::Held;
        self.owed += TICK;
    }

    pub fn run_freely(&mut self) {
        self.pace = Pace::Normal;
    }
}
