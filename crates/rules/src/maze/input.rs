//! The buttons that are held during one tick. The rules notice presses for themselves.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input(u8);

impl Input {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const JUMP: Self = Self(4);
    pub const ATTACK: Self = Self(8);
    pub const SPECIAL: Self = Self(16);

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn has(self, button: Self) -> bool {
        self.0 & button.0 != 0
    }

    /// -1, 0 or 1.
    pub fn direction(self) -> i32 {
        i32::from(self.has(Self::RIGHT)) - i32::from(self.has(Self::LEFT))
    }
}
