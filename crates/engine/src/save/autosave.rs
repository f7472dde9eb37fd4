//! When a game that is being played is next saved.

use common::Ticks;

/// The most play that a kill with no warning can cost.
const INTERVAL: Ticks = Ticks(5 * Ticks::PER_SECOND);

#[derive(Clone, Copy, Debug, Default)]
pub struct Autosave {
    played: Ticks,
}

impl Autosave {
    /// For each tick of play. True when a save is due.
    pub fn tick(&mut self) -> bool {
        self.played += Ticks::ONE;
        self.played.0.is_multiple_of(INTERVAL.0)
    }
}
