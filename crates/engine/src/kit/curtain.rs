//! The time from the end of play to the screen that follows it.

use common::Ticks;

use crate::World;

/// A card should not come up under a moving thumb, so the curtain waits for this much quiet.
const QUIET: Ticks = Ticks(40);
const LONGEST_DELAY: Ticks = Ticks(160);

#[derive(Clone, Copy, Debug, Default)]
pub struct Curtain {
    /// Since play ended.
    pub age: Ticks,
}

impl Curtain {
    /// True once `length` has passed and the player has stopped pressing, or should have.
    pub fn tick(&mut self, length: Ticks, world: &World) -> bool {
        self.age += Ticks::ONE;
        self.age >= length && (world.since_press >= QUIET || self.age >= length + LONGEST_DELAY)
    }
}
