//! What a screen may ask the band to play.

use serde::{Deserialize, Serialize};

/// A piece of music, by the name of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Track(pub &'static str);

impl Track {
    pub const TITLE: Self = Self("title");

    /// Under `assets/`.
    pub fn file(self) -> String {
        format!("music/{}.toml", self.0)
    }
}

/// Each level is faster than the one before, and adds parts to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tension {
    #[default]
    Calm,
    Warned,
    Danger,
    SuddenDeath,
}

impl Tension {
    /// As a multiple of the written tempo.
    pub fn pace(self) -> f64 {
        match self {
            Self::Calm => 1.0,
            Self::Warned => 1.06,
            Self::Danger => 1.14,
            Self::SuddenDeath => 1.25,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Music {
    pub track: Track,
    pub tension: Tension,
}
