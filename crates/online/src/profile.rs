//! Who a player is: what proves it, and what others see.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Name;

/// Made on the device, one for each server. It has no `Display`, and its `Debug` is blank.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    pub rating: Rating,
    /// Of rated matches.
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// In Glicko-2's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u16);

impl Rating {
    /// Where the second league starts, and each one after it.
    const PROMOTIONS: [u16; 4] = [1400, 1600, 1800, 2000];

    /// The number of the arena that it is named for, counted from 1.
    pub fn league(self) -> u8 {
        1 + Self::PROMOTIONS.iter().filter(|&&least| self.0 >= least).count() as u8
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self(1500)
    }
}
