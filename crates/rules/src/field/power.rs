//! The powers that a bubble can hold.

use common::checksum::{Digest, Sum};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Lightning,
    Bomb,
    Freeze,
    Laser,
    Rainbow,
    Triple,
    Chaos,
    Block,
    Steal,
}

/// When and on whom a power acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    AtOnce,
    NextShot,
    OnRival,
}

impl Power {
    pub const ALL: [Self; 9] = [
        Self::Lightning,
        Self::Bomb,
        Self::Freeze,
        Self::Laser,
        Self::Rainbow,
        Self::Triple,
        Self::Chaos,
        Self::Block,
        Self::Steal,
    ];

    pub fn name(self) -> &'static str {
        ["lightning", "bomb", "freeze", "laser", "rainbow", "triple", "chaos", "block", "steal"]
            [self as usize]
    }

    pub fn timing(self) -> Timing {
        match self {
            Self::Lightning | Self::Bomb | Self::Freeze => Timing::AtOnce,
            Self::Laser | Self::Rainbow | Self::Triple => Timing::NextShot,
            Self::Chaos | Self::Block | Self::Steal => Timing::OnRival,
        }
    }
}

impl Digest for Power {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&(*self as u8));
    }
}
