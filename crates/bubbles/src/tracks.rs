//! This game's music under `assets/music/`.

use engine::audio::Track;

pub const PLAZA: Track = Track("plaza");
pub const CEMETERY: Track = Track("cemetery");
pub const CANALS: Track = Track("canals");
pub const DESERT: Track = Track("desert");
pub const UNDERWORLD: Track = Track("underworld");

pub const ALL: &[Track] = &[PLAZA, CEMETERY, CANALS, DESERT, UNDERWORLD];
