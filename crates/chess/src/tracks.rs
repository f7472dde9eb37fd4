//! This game's music under `assets/music/`.

use engine::audio::Track;

pub const REEDS: Track = Track("reeds");
pub const BELFRY: Track = Track("belfry");
pub const SALON: Track = Track("salon");

pub const ALL: &[Track] = &[REEDS, BELFRY, SALON];
