//! The five arenas of the duel.

use engine::kit::arena::Arena;

use crate::{art, tracks};

const ARENAS: [Arena; COUNT as usize] = [
    Arena {
        track: tracks::PLAZA,
        art: art::PLAZA,
        far: Some(art::FAR_PLAZA),
        colours: [0x1B1035, 0x3A1659, 0x150A2A],
    },
    Arena {
        track: tracks::CEMETERY,
        art: art::CEMETERY,
        far: Some(art::FAR_CEMETERY),
        colours: [0x0B1638, 0x24407A, 0x080F28],
    },
    Arena {
        track: tracks::CANALS,
        art: art::CANALS,
        far: Some(art::FAR_CANALS),
        colours: [0x05202B, 0x0F5257, 0x0A3A44],
    },
    Arena {
        track: tracks::DESERT,
        art: art::DESERT,
        far: Some(art::FAR_DESERT),
        colours: [0x2A0F2E, 0x7A3326, 0x1A0819],
    },
    Arena {
        track: tracks::UNDERWORLD,
        art: art::UNDERWORLD,
        far: Some(art::FAR_UNDERWORLD),
        colours: [0x12061F, 0x5C0F4A, 0x220830],
    },
];

pub const COUNT: u8 = 5;

/// Counted from 1.
pub fn numbered(number: u8) -> Arena {
    ARENAS[usize::from(number.clamp(1, COUNT) - 1)]
}

/// The key of a numbered one's name.
pub fn name(number: u8) -> &'static str {
    ["arena-plaza", "arena-cemetery", "arena-canals", "arena-desert", "arena-underworld"]
        [usize::from(number.clamp(1, COUNT) - 1)]
}
