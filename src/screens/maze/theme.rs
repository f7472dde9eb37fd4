//! How each chapter's song dresses its levels.

use crate::audio::{Music, Tension, Track};
use crate::rules::maze::{Kind, Theme};
use crate::screens::arena::Arena;
use crate::ui::Art;

pub(super) struct Dress {
    pub arena: Arena,
    pub tiles: Art,
    pub props: Art,
    /// The walker, the flyer and the thrower.
    foes: [Art; 3],
}

const METRO: Dress = Dress {
    arena: Arena { track: Track::Metro, art: Art::Metro, colours: [0x0B1638, 0x24407A, 0x080F28] },
    tiles: Art::MetroTiles,
    props: Art::MetroProps,
    foes: [Art::MetroWalker, Art::MetroFlyer, Art::MetroThrower],
};

const OFFICE: Dress = Dress {
    arena: Arena {
        track: Track::Office,
        art: Art::Office,
        colours: [0x240A14, 0x6A2418, 0x16060C],
    },
    tiles: Art::OfficeTiles,
    props: Art::OfficeProps,
    foes: [Art::OfficeWalker, Art::OfficeFlyer, Art::OfficeThrower],
};

const STADIUM: Dress = Dress {
    arena: Arena {
        track: Track::Stadium,
        art: Art::Stadium,
        colours: [0x12061F, 0x54125A, 0x12061F],
    },
    tiles: Art::StadiumTiles,
    props: Art::StadiumProps,
    foes: [Art::StadiumWalker, Art::StadiumFlyer, Art::StadiumThrower],
};

impl Dress {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Metro => &METRO,
            Theme::Office => &OFFICE,
            Theme::Stadium => &STADIUM,
        }
    }

    pub fn foe(&self, kind: Kind) -> Art {
        match kind {
            Kind::Walker => self.foes[0],
            Kind::Flyer => self.foes[1],
            Kind::Thrower => self.foes[2],
            Kind::Dummy => Art::Dummy,
            Kind::Bus => Art::Bus,
            Kind::Supervisor => Art::Supervisor,
            Kind::Notary => Art::Notary,
            Kind::Death => Art::DeathOnStage,
        }
    }

    pub fn music(&self, tension: Tension) -> Music {
        Music { track: self.arena.track, tension }
    }
}
