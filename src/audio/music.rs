//! What a screen may ask the band to play.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Track {
    Title,
    Plaza,
    Cemetery,
    Canals,
    Desert,
    Underworld,
    Reeds,
    Belfry,
    Salon,
    Metro,
    Office,
    Stadium,
}

impl Track {
    pub const ALL: [Self; 12] = [
        Self::Title,
        Self::Plaza,
        Self::Cemetery,
        Self::Canals,
        Self::Desert,
        Self::Underworld,
        Self::Reeds,
        Self::Belfry,
        Self::Salon,
        Self::Metro,
        Self::Office,
        Self::Stadium,
    ];

    /// Under `assets/`.
    pub(super) fn file(self) -> &'static str {
        match self {
            Self::Title => "music/title.toml",
            Self::Plaza => "music/plaza.toml",
            Self::Cemetery => "music/cemetery.toml",
            Self::Canals => "music/canals.toml",
            Self::Desert => "music/desert.toml",
            Self::Underworld => "music/underworld.toml",
            Self::Reeds => "music/reeds.toml",
            Self::Belfry => "music/belfry.toml",
            Self::Salon => "music/salon.toml",
            Self::Metro => "music/metro.toml",
            Self::Office => "music/office.toml",
            Self::Stadium => "music/stadium.toml",
        }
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
    pub(super) fn pace(self) -> f64 {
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
