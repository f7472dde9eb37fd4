//! One tick's orders for a launcher.

use serde::{Deserialize, Serialize};

use super::Aim;

/// What a person, a bot or a recording asks for in one tick. Every value is legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Clamped to the launcher's range.
    pub aim: Aim,
    /// Comes before a shot in the same tick.
    pub swap: bool,
    pub fire: bool,
}

impl Input {
    pub fn aiming(aim: Aim) -> Self {
        Self { aim, swap: false, fire: false }
    }

    pub fn firing(aim: Aim) -> Self {
        Self { aim, swap: false, fire: true }
    }
}
