//! This game's music under `assets/music/`.

use engine::audio::Track;

pub(super) const REEDS: Track = Track("reeds");
pub(super) const BELFRY: Track = Track("belfry");
pub(super) const SALON: Track = Track("salon");

pub(super) const ALL: &[Track] = &[REEDS, BELFRY, SALON];
