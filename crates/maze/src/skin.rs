//! The art and the music of each theme.

use engine::audio::{Music, Tension};
use engine::kit::arena::Arena;
use engine::render::Rgba;
use engine::ui::Art;
use rules::maze::{FoeKind, Theme};

use crate::{art, tracks};

pub(super) struct Skin {
    pub arena: Arena,
    pub tiles: Art,
    pub props: Art,
    /// What moves to the beat, and the colour of its lights.
    pub show: Art,
    pub light: Rgba,
    /// The walker, the flyer and the thrower.
    foes: [Art; 3],
}

const METRO: Skin = Skin {
    arena: Arena {
        far: Some(art::FAR_METRO),
        track: tracks::METRO,
        art: art::METRO,
        colours: [0x0B1638, 0x24407A, 0x080F28],
    },
    tiles: art::METRO_TILES,
    props: art::METRO_PROPS,
    show: art::METRO_SHOW,
    light: Rgba::hex(0x22D3C5),
    foes: [art::METRO_WALKER, art::METRO_FLYER, art::METRO_THROWER],
};

const OFFICE: Skin = Skin {
    arena: Arena {
        far: Some(art::FAR_OFFICE),
        track: tracks::OFFICE,
        art: art::OFFICE,
        colours: [0x240A14, 0x6A2418, 0x16060C],
    },
    tiles: art::OFFICE_TILES,
    props: art::OFFICE_PROPS,
    show: art::OFFICE_SHOW,
    light: Rgba::hex(0xFFB020),
    foes: [art::OFFICE_WALKER, art::OFFICE_FLYER, art::OFFICE_THROWER],
};

const STADIUM: Skin = Skin {
    arena: Arena {
        far: Some(art::FAR_STADIUM),
        track: tracks::STADIUM,
        art: art::STADIUM,
        colours: [0x12061F, 0x54125A, 0x12061F],
    },
    tiles: art::STADIUM_TILES,
    props: art::STADIUM_PROPS,
    show: art::STADIUM_SHOW,
    light: Rgba::hex(0xFF3D8B),
    foes: [art::STADIUM_WALKER, art::STADIUM_FLYER, art::STADIUM_THROWER],
};

impl Skin {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Metro => &METRO,
            Theme::Office => &OFFICE,
            Theme::Stadium => &STADIUM,
        }
    }

    pub fn foe(&self, kind: FoeKind) -> Art {
        match kind {
            FoeKind::Walker => self.foes[0],
            FoeKind::Flyer => self.foes[1],
            FoeKind::Thrower => self.foes[2],
            FoeKind::Dummy => art::DUMMY,
            FoeKind::Bus => art::BUS,
            FoeKind::Supervisor => art::SUPERVISOR,
            FoeKind::Notary => art::NOTARY,
            FoeKind::Death => art::DEATH_ON_STAGE,
        }
    }

    pub fn music(&self, tension: Tension) -> Music {
        Music { track: self.arena.track, tension }
    }
}
