//! A seeded random number generator that is the same on every machine and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};

use crate::checksum::{Checksum, Digest, Sum};

/// A PCG32 generator, stored as two plain numbers so that saves do not depend on a crate's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng {
    state: u64,
    stream: u64,
}

impl Rng {
    /// The generator for one `purpose` of a seed; `index` numbers the entries of a sequence.
    pub fn new(seed: u64, purpose: &str, index: u32) -> Self {
        let key = Checksum::of(&(seed, (purpose.as_bytes(), index))).0;
        let generator = Pcg32::new(key, key.rotate_left(32));
        Self { state: generator.state(), stream: generator.stream() }
    }

    fn next(&mut self) -> u32 {
        let mut generator = Pcg32::from_state(self.state, self.stream);
        let value = generator.next_u32();
        self.state = generator.state();
        value
    }

    /// A number in `0..bound`, from exactly one draw. The bias is at most `bound` in 2^32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `-limit..=limit`.
    pub fn spread(&mut self, limit: u16) -> i32 {
        self.below(2 * u32::from(limit) + 1) as i32 - i32::from(limit)
    }

    pub fn percent(&mut self, odds: u8) -> bool {
        self.below(100) < u32::from(odds)
    }

    /// One of the items. Draws nothing when there are none.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        match items.clone().count() as u32 {
            0 => None,
            count => items.nth(self.below(count) as usize),
        }
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        u64::from(self.next()) << 32 | u64::from(self.next())
    }
}

impl Digest for Rng {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.state).add(&self.stream);
    }
}
