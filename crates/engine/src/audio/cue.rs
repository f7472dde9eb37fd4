//! The effects that a screen may ask for.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Instrument::*;
use super::{Stroke, at};

/// Higher steps sound like this one, which puts a pop near 2.6 kHz.
pub const HIGHEST_STEP: u8 = 12;

/// A short sound. Reports and data files know it by its name.
#[derive(Clone, Copy)]
pub struct Cue {
    pub name: &'static str,
    pub strokes: &'static [Stroke],
}

/// Declares a constant for each cue, from its name and its notes, and `ALL`, which lists them.
#[macro_export]
macro_rules! cues {
    ($($constant:ident $name:literal: $strokes:expr,)*) => {
        $(pub const $constant: $crate::audio::Cue = $crate::audio::Cue { name: $name, strokes: &$strokes };)*

        pub const ALL: &[$crate::audio::Cue] = &[$($crate::audio::Cue { name: $name, strokes: &$strokes },)*];
    };
}

/// Those that the games share.
impl Cue {
    cues! {
        TAP "tap": [at(0, Marimba, 3, 0.2).held(0), at(0, Bones, 1, 0.1)],
        FIRE "fire": [at(0, Bubble, -1, 0.26).from(14, 22), at(0, Wind, 1, 0.16).from(-9, 60).held(20)],
        LAND "land": [at(0, Drum, 4, 0.25), at(0, Bones, -5, 0.33)],
        REFUSED "refused": [at(0, Accordion, -3, 0.3).held(45), at(120, Accordion, -3, 0.3).flat().held(70)],
        GEM "gem": [at(0, Glass, 8, 0.2), at(70, Glass, 10, 0.24), at(70, Bell, 5, 0.14)],
        FREEZE "freeze": [
            at(0, Bell, -6, 0.34).held(1200), at(0, Bell, -1, 0.2).held(900), at(0, Drum, -4, 0.36),
            at(0, Wind, -4, 0.24).from(18, 200).held(700), at(40, Glass, 9, 0.12).from(5, 120),
        ],
        COUNT "count": [at(0, Marimba, -2, 0.36), at(0, Flute, 3, 0.12).held(90)],
        GO "go": [
            at(0, Trumpet, 0, 0.24).from(-2, 25).held(300),
            at(0, Trumpet, 2, 0.2).from(-2, 25).held(300), at(0, Marimba, 5, 0.2),
            at(0, Snare, -2, 0.2),
        ],
        VICTORY "victory": [
            at(0, Trumpet, -2, 0.28).held(80), at(130, Trumpet, 0, 0.28).held(80),
            at(260, Trumpet, 2, 0.28).held(80), at(390, Trumpet, 3, 0.26).held(190),
            at(390, Trumpet, 2, 0.16).held(190), at(390, Guitar, -5, 0.2),
            at(650, Trumpet, 4, 0.26).held(80), at(780, Trumpet, 3, 0.26).held(80),
            at(910, Trumpet, 5, 0.24).held(700), at(910, Trumpet, 2, 0.16).held(700),
            at(910, Snare, -2, 0.2), at(910, Bass, -15, 0.24).held(700),
            at(925, Guitar, -5, 0.16).held(700), at(940, Guitar, -2, 0.16).held(700),
            at(1040, Bell, 8, 0.1), at(1170, Bell, 10, 0.1),
        ],
        DEFEAT "defeat": [
            at(0, Guitar, 2, 0.36).held(260), at(280, Guitar, 1, 0.34).held(260),
            at(560, Guitar, 0, 0.34).held(260), at(840, Guitar, 0, 0.32).flat().held(320),
            at(1200, Guitar, -1, 0.3).held(900), at(1200, Bell, -6, 0.18).held(900),
            at(1230, Guitar, -3, 0.2).held(900), at(1260, Guitar, -5, 0.2).held(900),
        ],
        DRAW "draw": [
            at(0, Marimba, 3, 0.26), at(170, Marimba, 1, 0.26), at(340, Marimba, 3, 0.26),
            at(560, Accordion, 1, 0.18).held(500), at(560, Accordion, -2, 0.18).held(500),
        ],
        STAR "star": [
            at(0, Bell, 5, 0.28), at(0, Marimba, 0, 0.14), at(0, Shaker, 0, 0.12),
            at(110, Glass, 12, 0.1),
        ],
        ARMED "armed": [
            at(0, Bones, -1, 0.28), at(60, Bones, 1, 0.28),
            at(60, Accordion, 3, 0.22).from(-12, 45).held(200),
        ],
        THREAT "threat": [
            at(0, Trumpet, -6, 0.28).held(130), at(200, Trumpet, -6, 0.28).held(130),
            at(400, Trumpet, -3, 0.3).flat().from(-2, 60).held(320), at(400, Drum, -2, 0.3),
        ],
        FOILED "foiled": [
            at(0, Snare, -1, 0.26), at(0, Bell, 3, 0.2).held(0),
            at(110, Flute, 8, 0.18).from(-10, 45).held(170),
        ],
        STONES "stones": [
            at(0, Blast, -1, 0.3).held(30), at(0, Bones, -6, 0.4), at(130, Bones, -4, 0.36),
            at(130, Drum, 1, 0.26), at(230, Bones, -7, 0.4), at(300, Bones, -5, 0.3),
            at(410, Bones, -6, 0.34), at(410, Drum, 0, 0.3), at(470, Bones, -3, 0.18),
        ],
    }
}

impl PartialEq for Cue {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Cue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

impl Serialize for Cue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Effect {
    pub cue: Cue,
    /// Up a pentatonic scale, so that pops rise with the chain.
    pub step: u8,
    /// In seconds.
    pub delay: f32,
    /// On the rival's side, and so quieter.
    pub is_distant: bool,
}

/// At once, nearby, and at its own pitch.
impl From<Cue> for Effect {
    fn from(cue: Cue) -> Self {
        Self { cue, step: 0, delay: 0.0, is_distant: false }
    }
}
