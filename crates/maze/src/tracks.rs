//! This game's music under `assets/music/`.

use engine::audio::Track;

pub const METRO: Track = Track("metro");
pub const OFFICE: Track = Track("office");
pub const STADIUM: Track = Track("stadium");

pub const ALL: &[Track] = &[METRO, OFFICE, STADIUM];
