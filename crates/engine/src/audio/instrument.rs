//! What each instrument is made of: sine partials and bands of noise.

use std::ops::RangeInclusive;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Instrument {
    Marimba,
    Bell,
    Glass,
    Guitar,
    Harp,
    Bass,
    Bubble,
    Trumpet,
    Accordion,
    Flute,
    Organ,
    Bones,
    Drum,
    Shaker,
    Snare,
    Wind,
    Blast,
    /// An overdriven guitar's power chord, named by its root.
    Fuzz,
    Lead,
    Cymbal,
}

/// A multiple of the pitch, its level, and the seconds in which it falls to 1/e at G4.
pub type Mode = (f32, f32, f32);

pub enum Tone {
    /// A bar, a bell or a skin, which rings in modes that need not be harmonics.
    Struck(&'static [Mode]),
    /// A string, plucked `at` a fraction of its length. Harmonic n is 1/n^`slope` as loud.
    Plucked { at: f32, slope: f32, decay: f32 },
    /// It lasts as long as it is held. A second rank of harmonics, `beat` Hz sharp, thickens it.
    Held { harmonics: &'static [f32], swell: f32, beat: f32 },
    /// Held too, on the harmonics of half its pitch.
    Overdriven(&'static [f32]),
}

/// Times are in seconds.
#[derive(Clone, Copy)]
pub struct Noise {
    pub hertz: f32,
    pub level: f32,
    pub swell: f32,
    pub decay: f32,
}

pub struct Recipe {
    pub tone: Tone,
    pub noise: Option<Noise>,
    /// One sample is made for the G of each.
    pub octaves: RangeInclusive<i16>,
}

/// How a note is played, in seconds.
#[derive(Clone, Copy)]
pub struct Touch {
    pub attack: f32,
    pub release: f32,
    /// As a fraction of the pitch.
    pub vibrato: f32,
}

const MARIMBA: &[Mode] =
    &[(1.0, 1.0, 0.2), (2.0, 0.07, 0.12), (4.0, 0.42, 0.06), (9.9, 0.14, 0.018)];
const BELL: &[Mode] = &[
    (1.0, 1.0, 0.42),
    (1.004, 0.3, 0.36),
    (2.0, 0.55, 0.3),
    (3.0, 0.28, 0.2),
    (4.16, 0.24, 0.12),
    (5.43, 0.16, 0.07),
    (6.8, 0.1, 0.04),
];
const GLASS: &[Mode] =
    &[(1.0, 1.0, 0.3), (1.007, 0.45, 0.25), (2.32, 0.4, 0.12), (4.25, 0.25, 0.05)];
const BUBBLE: &[Mode] = &[(1.0, 1.0, 0.07), (2.0, 0.22, 0.04), (3.0, 0.08, 0.02)];
const BONES: &[Mode] =
    &[(2.0, 1.0, 0.018), (3.1, 0.6, 0.012), (5.5, 0.55, 0.008), (8.3, 0.3, 0.005)];
/// The upper modes are strong, since a phone cannot sound the lower ones.
const DRUM: &[Mode] = &[
    (0.25, 1.0, 0.08),
    (0.4, 0.55, 0.06),
    (0.57, 0.45, 0.045),
    (0.89, 0.5, 0.035),
    (1.31, 0.45, 0.025),
];
const SNARE: &[Mode] = &[(0.5, 0.5, 0.03), (0.87, 0.4, 0.025)];
const BLAST: &[Mode] = &[(0.16, 0.5, 0.16), (0.27, 0.3, 0.12)];

const TRUMPET: &[f32] = &[0.7, 1.0, 0.95, 0.7, 0.5, 0.33, 0.22, 0.14, 0.09, 0.05, 0.03];
const ACCORDION: &[f32] = &[1.0, 0.5, 0.7, 0.3, 0.4, 0.18, 0.2, 0.09, 0.1, 0.04];
const FLUTE: &[f32] = &[1.0, 0.3, 0.14, 0.04, 0.02];
const ORGAN: &[f32] = &[1.0, 0.8, 0.4, 0.45, 0.05, 0.2, 0.0, 0.14];

/// Distortion mixes a root and its fifth into all the harmonics of the octave below the root, so these
/// are of half the pitch. The root's and the fifth's own stand out, and a cabinet lifts the middle.
const FUZZ: &[f32] = &[
    0.35, 1.0, 0.9, 0.6, 0.4, 0.75, 0.3, 0.5, 0.55, 0.45, 0.25, 0.6, 0.22, 0.36, 0.42, 0.34, 0.2,
    0.46, 0.18, 0.3, 0.32, 0.26, 0.14, 0.34, 0.12, 0.2, 0.22, 0.18, 0.09, 0.2, 0.07, 0.12, 0.12,
    0.09, 0.05, 0.1,
];
const LEAD: &[f32] = &[1.0, 0.45, 0.8, 0.4, 0.62, 0.3, 0.42, 0.18, 0.22, 0.1, 0.1, 0.05];
const CYMBAL: &[Mode] =
    &[(8.9, 0.2, 0.2), (11.3, 0.2, 0.16), (13.7, 0.16, 0.18), (17.1, 0.14, 0.12)];

impl Instrument {
    pub const ALL: [Self; 20] = {
        use Instrument::*;
        [
            Marimba, Bell, Glass, Guitar, Harp, Bass, Bubble, Trumpet, Accordion, Flute, Organ,
            Bones, Drum, Shaker, Snare, Wind, Blast, Fuzz, Lead, Cymbal,
        ]
    };

    pub fn recipe(self) -> Recipe {
        use Tone::{Held, Plucked, Struck};
        let noise = |hertz, level, swell, decay| Some(Noise { hertz, level, swell, decay });
        let knock = |hertz, level| noise(hertz, level, 0.0005, 0.006);
        let (tone, noise, octaves) = match self {
            Self::Marimba => (Struck(MARIMBA), knock(1800.0, 0.2), 3..=6),
            Self::Bell => (Struck(BELL), knock(3500.0, 0.15), 4..=6),
            Self::Glass => (Struck(GLASS), None, 5..=7),
            Self::Guitar => {
                (Plucked { at: 0.17, slope: 1.0, decay: 0.42 }, knock(2400.0, 0.12), 3..=5)
            }
            Self::Harp => (Plucked { at: 0.31, slope: 1.5, decay: 0.36 }, None, 3..=5),
            Self::Bass => (Plucked { at: 0.13, slope: 1.1, decay: 0.2 }, knock(700.0, 0.1), 2..=2),
            Self::Bubble => (Struck(BUBBLE), knock(2500.0, 0.15), 4..=6),
            Self::Trumpet => (Held { harmonics: TRUMPET, swell: 0.008, beat: 0.0 }, None, 3..=5),
            Self::Accordion => {
                (Held { harmonics: ACCORDION, swell: 0.004, beat: 4.0 }, None, 4..=6)
            }
            Self::Flute => {
                let breath = noise(2200.0, 0.1, 0.01, 0.025);
                (Held { harmonics: FLUTE, swell: 0.014, beat: 0.0 }, breath, 4..=6)
            }
            Self::Organ => (Held { harmonics: ORGAN, swell: 0.006, beat: 2.0 }, None, 3..=5),
            Self::Bones => (Struck(BONES), knock(2600.0, 0.4), 4..=4),
            Self::Drum => (Struck(DRUM), knock(1300.0, 0.5), 4..=4),
            Self::Shaker => (Struck(&[]), noise(5500.0, 1.0, 0.008, 0.022), 4..=4),
            Self::Snare => (Struck(SNARE), noise(2800.0, 0.7, 0.0005, 0.045), 4..=4),
            Self::Wind => (Struck(&[]), noise(1300.0, 1.0, 0.12, 0.18), 4..=4),
            Self::Blast => (Struck(BLAST), noise(650.0, 1.0, 0.002, 0.2), 4..=4),
            Self::Fuzz => (Tone::Overdriven(FUZZ), knock(2000.0, 0.5), 2..=3),
            Self::Lead => {
                (Held { harmonics: LEAD, swell: 0.003, beat: 2.0 }, knock(2400.0, 0.3), 4..=5)
            }
            Self::Cymbal => (Struck(CYMBAL), noise(5200.0, 0.6, 0.001, 0.22), 4..=4),
        };
        Recipe { tone, noise, octaves }
    }

    pub fn touch(self) -> Touch {
        let (attack, release, vibrato) = match self {
            Self::Marimba | Self::Harp => (0.0015, 0.4, 0.0),
            Self::Bell | Self::Glass => (0.0015, 0.9, 0.0),
            Self::Guitar | Self::Bass => (0.002, 0.09, 0.0),
            Self::Trumpet => (0.006, 0.06, 0.008),
            Self::Accordion => (0.006, 0.04, 0.0),
            Self::Flute => (0.01, 0.09, 0.006),
            Self::Organ => (0.02, 0.14, 0.0),
            Self::Bubble | Self::Bones | Self::Drum | Self::Shaker | Self::Snare => {
                (0.001, 0.25, 0.0)
            }
            Self::Fuzz => (0.002, 0.03, 0.0),
            Self::Lead => (0.003, 0.05, 0.012),
            Self::Cymbal => (0.001, 0.5, 0.0),
            Self::Wind | Self::Blast => (0.002, 0.12, 0.0),
        };
        Touch { attack, release, vibrato }
    }
}
