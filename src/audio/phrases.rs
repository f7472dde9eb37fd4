//! Each cue as a few notes on one pentatonic scale, so that any two are in tune together.

use super::cue::Cue;
use super::instrument::Instrument::{self, *};
use super::pitch::Pitch;
use super::voices::Glide;

/// One note of a cue. Times are in seconds.
pub struct Stroke {
    pub start: f32,
    pub instrument: Instrument,
    pub level: f32,
    pub seconds: f32,
    pub glide: Glide,
    degree: i16,
    semitones: i16,
}

/// Degrees 0 to 4 are C5, D5, E5, G5 and A5. At -2 a drum or a noise has its natural pitch.
const fn at(milliseconds: u16, instrument: Instrument, degree: i16, level: f32) -> Stroke {
    let start = milliseconds as f32 / 1000.0;
    Stroke { start, instrument, level, seconds: 0.2, glide: Glide::NONE, degree, semitones: 0 }
}

impl Stroke {
    pub fn pitch(&self, step: u8) -> Pitch {
        Pitch::pentatonic(self.degree + i16::from(step)).up(self.semitones)
    }

    const fn held(self, milliseconds: u16) -> Self {
        Self { seconds: milliseconds as f32 / 1000.0, ..self }
    }

    const fn from(self, semitones: i8, milliseconds: u16) -> Self {
        let glide = Glide { semitones: semitones as f32, seconds: milliseconds as f32 / 1000.0 };
        Self { glide, ..self }
    }

    /// A semitone under the scale, for bad news.
    const fn flat(self) -> Self {
        Self { semitones: -1, ..self }
    }
}

/// A constant block gives each list a static lifetime.
macro_rules! phrases {
    ($($cue:ident: $strokes:expr,)*) => {
        pub fn phrase(cue: Cue) -> &'static [Stroke] {
            match cue {
                $(Cue::$cue => const { &$strokes },)*
            }
        }
    };
}

phrases! {
    Tap: [at(0, Marimba, 3, 0.2).held(0), at(0, Bones, 1, 0.1)],
    Fire: [at(0, Bubble, -1, 0.26).from(14, 22), at(0, Wind, 1, 0.16).from(-9, 60).held(20)],
    Bounce: [at(0, Bones, 2, 0.36), at(0, Bubble, 7, 0.13).from(-3, 10)],
    Land: [at(0, Drum, 4, 0.25), at(0, Bones, -5, 0.33)],
    Pop: [at(0, Bubble, 0, 0.3).from(-9, 9), at(8, Marimba, 0, 0.15).held(0)],
    Drop: [
        at(0, Flute, 0, 0.11).from(14, 110).held(220), at(60, Marimba, 4, 0.14),
        at(140, Marimba, 2, 0.14), at(220, Marimba, 0, 0.16), at(300, Bones, -2, 0.2),
    ],
    Swap: [at(0, Bubble, 2, 0.2).from(-5, 18), at(75, Bubble, 4, 0.2).from(5, 18)],
    Refused: [at(0, Accordion, -3, 0.3).held(45), at(120, Accordion, -3, 0.3).flat().held(70)],
    Gem: [at(0, Glass, 8, 0.2), at(70, Glass, 10, 0.24), at(70, Bell, 5, 0.14)],
    GemBlocked: [
        at(0, Glass, 7, 0.16).held(0), at(0, Guitar, -3, 0.3).held(30), at(90, Bones, -4, 0.3),
    ],
    Pearl: [at(0, Harp, 2, 0.22), at(60, Harp, 4, 0.22), at(120, Glass, 7, 0.2).from(-2, 40)],
    Row: [
        at(0, Drum, -1, 0.36), at(0, Bones, -7, 0.2), at(55, Bones, -6, 0.2),
        at(110, Bones, -8, 0.22), at(170, Drum, -2, 0.42), at(170, Marimba, -3, 0.2),
    ],
    Warning: [
        at(0, Bell, 4, 0.26).held(0), at(0, Trumpet, -1, 0.14).held(80),
        at(190, Bell, 4, 0.26).held(0), at(190, Trumpet, -1, 0.14).held(80),
    ],
    Freeze: [
        at(0, Bell, -6, 0.34).held(1200), at(0, Bell, -1, 0.2).held(900), at(0, Drum, -4, 0.36),
        at(0, Wind, -4, 0.24).from(18, 200).held(700), at(40, Glass, 9, 0.12).from(5, 120),
    ],
    GemsLost: [
        at(0, Glass, 10, 0.18), at(90, Glass, 8, 0.18), at(180, Glass, 7, 0.18),
        at(270, Glass, 6, 0.18), at(360, Glass, 4, 0.2), at(470, Glass, 2, 0.22).from(2, 120),
    ],
    Dissolve: [
        at(0, Wind, 4, 0.2).from(-20, 350).held(700), at(0, Harp, -3, 0.15), at(70, Harp, -1, 0.15),
        at(140, Harp, 0, 0.15), at(210, Harp, 2, 0.14), at(280, Harp, 4, 0.13),
        at(350, Harp, 5, 0.12), at(420, Harp, 7, 0.1),
    ],
    Shield: [
        at(0, Organ, -2, 0.14).from(-5, 70).held(420), at(0, Organ, 1, 0.12).from(-5, 70).held(420),
        at(160, Glass, 8, 0.12),
    ],
    Count: [at(0, Marimba, -2, 0.36), at(0, Flute, 3, 0.12).held(90)],
    Go: [
        at(0, Trumpet, 0, 0.24).from(-2, 25).held(300),
        at(0, Trumpet, 2, 0.2).from(-2, 25).held(300), at(0, Marimba, 5, 0.2),
        at(0, Snare, -2, 0.2),
    ],
    SuddenDeath: [
        at(0, Bell, -6, 0.32), at(0, Drum, -3, 0.36), at(0, Organ, -6, 0.16).held(1250),
        at(380, Bell, -3, 0.3).flat(), at(380, Drum, -3, 0.36),
        at(380, Organ, -3, 0.14).flat().held(870), at(760, Bell, -1, 0.32).held(800),
        at(760, Blast, -3, 0.26).held(800), at(760, Trumpet, -1, 0.18).held(490),
    ],
    Victory: [
        at(0, Trumpet, -2, 0.28).held(80), at(130, Trumpet, 0, 0.28).held(80),
        at(260, Trumpet, 2, 0.28).held(80), at(390, Trumpet, 3, 0.26).held(190),
        at(390, Trumpet, 2, 0.16).held(190), at(390, Guitar, -5, 0.2),
        at(650, Trumpet, 4, 0.26).held(80), at(780, Trumpet, 3, 0.26).held(80),
        at(910, Trumpet, 5, 0.24).held(700), at(910, Trumpet, 2, 0.16).held(700),
        at(910, Snare, -2, 0.2), at(910, Bass, -15, 0.24).held(700),
        at(925, Guitar, -5, 0.16).held(700), at(940, Guitar, -2, 0.16).held(700),
        at(1040, Bell, 8, 0.1), at(1170, Bell, 10, 0.1),
    ],
    Defeat: [
        at(0, Guitar, 2, 0.36).held(260), at(280, Guitar, 1, 0.34).held(260),
        at(560, Guitar, 0, 0.34).held(260), at(840, Guitar, 0, 0.32).flat().held(320),
        at(1200, Guitar, -1, 0.3).held(900), at(1200, Bell, -6, 0.18).held(900),
        at(1230, Guitar, -3, 0.2).held(900), at(1260, Guitar, -5, 0.2).held(900),
    ],
    Draw: [
        at(0, Marimba, 3, 0.26), at(170, Marimba, 1, 0.26), at(340, Marimba, 3, 0.26),
        at(560, Accordion, 1, 0.18).held(500), at(560, Accordion, -2, 0.18).held(500),
    ],
    Star: [
        at(0, Bell, 5, 0.28), at(0, Marimba, 0, 0.14), at(0, Shaker, 0, 0.12),
        at(110, Glass, 12, 0.1),
    ],
    PowerAppeared: [
        at(0, Glass, 3, 0.13), at(55, Glass, 6, 0.13), at(110, Glass, 4, 0.13),
        at(165, Glass, 8, 0.13), at(220, Glass, 11, 0.13),
    ],
    Armed: [
        at(0, Bones, -1, 0.28), at(60, Bones, 1, 0.28),
        at(60, Accordion, 3, 0.22).from(-12, 45).held(200),
    ],
    Lightning: [
        at(0, Snare, 2, 0.42), at(0, Accordion, 4, 0.12).from(19, 25).held(90),
        at(35, Snare, 0, 0.34), at(85, Snare, 3, 0.4),
        at(110, Blast, 2, 0.4).from(14, 120).held(600),
    ],
    Bomb: [
        at(0, Blast, -4, 0.58).from(14, 90).held(1100), at(0, Drum, -5, 0.34).from(12, 35),
        at(0, Snare, -6, 0.2),
    ],
    Ice: [
        at(0, Shaker, -3, 0.24), at(0, Glass, 13, 0.13), at(30, Glass, 11, 0.13),
        at(75, Glass, 14, 0.12), at(110, Shaker, -1, 0.16), at(130, Glass, 12, 0.12),
        at(200, Glass, 9, 0.1),
    ],
    Laser: [
        at(0, Accordion, 0, 0.26).from(28, 75).held(300),
        at(0, Flute, 5, 0.14).from(19, 75).held(300),
    ],
    Rainbow: [
        at(0, Bell, 0, 0.12), at(60, Bell, 2, 0.12), at(120, Bell, 3, 0.12), at(180, Bell, 5, 0.12),
        at(240, Bell, 7, 0.12), at(300, Bell, 8, 0.12), at(360, Bell, 10, 0.14),
    ],
    Triple: [
        at(0, Guitar, 0, 0.34).from(7, 12).held(30), at(85, Guitar, 2, 0.34).from(7, 12).held(30),
        at(170, Guitar, 3, 0.38).from(7, 12).held(120),
    ],
    Threat: [
        at(0, Trumpet, -6, 0.28).held(130), at(200, Trumpet, -6, 0.28).held(130),
        at(400, Trumpet, -3, 0.3).flat().from(-2, 60).held(320), at(400, Drum, -2, 0.3),
    ],
    Foiled: [
        at(0, Snare, -1, 0.26), at(0, Bell, 3, 0.2).held(0),
        at(110, Flute, 8, 0.18).from(-10, 45).held(170),
    ],
    Chaos: [
        at(0, Flute, 4, 0.16).from(-9, 50).held(70), at(45, Bones, 0, 0.2),
        at(90, Accordion, 0, 0.22).flat().from(9, 50).held(70),
        at(180, Flute, 7, 0.16).flat().from(-11, 50).held(70), at(225, Bones, -3, 0.2),
        at(270, Accordion, 2, 0.22).from(11, 50).held(70),
        at(360, Flute, 3, 0.16).flat().from(-7, 50).held(110), at(405, Bones, 2, 0.2),
    ],
    Stones: [
        at(0, Blast, -1, 0.3).held(30), at(0, Bones, -6, 0.4), at(130, Bones, -4, 0.36),
        at(130, Drum, 1, 0.26), at(230, Bones, -7, 0.4), at(300, Bones, -5, 0.3),
        at(410, Bones, -6, 0.34), at(410, Drum, 0, 0.3), at(470, Bones, -3, 0.18),
    ],
    Stolen: [
        at(0, Glass, 9, 0.18).held(0), at(0, Wind, 3, 0.2).from(-12, 80).held(120),
        at(150, Guitar, -1, 0.32).held(30), at(250, Guitar, -2, 0.32).held(30),
        at(350, Guitar, -3, 0.34).flat().held(110),
    ],
    Step: [at(0, Drum, 7, 0.24), at(0, Marimba, -4, 0.22).held(0), at(0, Bones, -1, 0.2)],
    Capture: [
        at(0, Snare, -4, 0.24), at(0, Bones, -3, 0.34), at(70, Bones, 3, 0.26),
        at(125, Bones, 0, 0.2), at(0, Guitar, -6, 0.22).held(120),
    ],
    Check: [at(0, Trumpet, 1, 0.22).held(60), at(110, Trumpet, 4, 0.24).flat().held(200)],
    Mate: [
        at(0, Drum, -3, 0.36), at(0, Organ, 0, 0.14).held(260), at(0, Organ, 3, 0.12).held(260),
        at(340, Drum, -4, 0.4), at(340, Organ, -5, 0.16).held(600),
        at(340, Organ, -2, 0.14).held(600), at(340, Bell, -5, 0.24).held(700),
    ],
    Promotion: [
        at(0, Flute, 0, 0.16).held(60), at(80, Flute, 2, 0.16).held(60),
        at(160, Flute, 3, 0.16).held(60), at(240, Flute, 5, 0.18).held(320), at(240, Harp, 7, 0.2),
    ],
    Dice: [
        at(0, Bones, 4, 0.3), at(60, Bones, 1, 0.26), at(130, Bones, 5, 0.3), at(210, Bones, 2, 0.3),
        at(310, Bones, 4, 0.28), at(430, Bones, 0, 0.3), at(580, Bones, 3, 0.28),
        at(760, Bones, 1, 0.36), at(0, Shaker, -2, 0.14), at(210, Shaker, -2, 0.12),
    ],
    Return: [
        at(0, Bubble, -2, 0.2).from(-7, 40), at(90, Bubble, 1, 0.2).from(-7, 40),
        at(180, Bubble, 3, 0.2).from(-7, 40), at(300, Harp, 5, 0.24).held(600),
        at(330, Harp, 7, 0.2).held(600), at(360, Harp, 8, 0.18).held(600),
    ],
    Farewell: [
        at(0, Bell, -3, 0.26).held(900), at(120, Flute, 4, 0.14).held(260),
        at(440, Flute, 2, 0.14).held(260), at(760, Flute, -1, 0.15).held(500),
    ],
    Speech: [at(0, Flute, 1, 0.2).from(2, 15).held(25)],
    MicStand: [at(0, Wind, 5, 0.22).from(-10, 50).held(60), at(40, Lead, 4, 0.12).from(-5, 30).held(60)],
    Chord: [at(0, Fuzz, -11, 0.34).held(130), at(0, Shaker, -4, 0.1)],
    Slap: [at(0, Bass, -9, 0.4).from(5, 25).held(120), at(0, Guitar, -4, 0.24).from(7, 15).held(60)],
    Rimshot: [at(0, Snare, 1, 0.26), at(70, Snare, -3, 0.3), at(70, Drum, 2, 0.2)],
    Scream: [
        at(0, Lead, 7, 0.16).from(-12, 110).held(650), at(0, Lead, 7, 0.12).flat().from(-9, 140).held(650),
        at(0, Wind, 2, 0.16).held(600),
    ],
    Solo: [
        at(0, Lead, -1, 0.2).held(45), at(55, Lead, 0, 0.2).held(45), at(110, Lead, 2, 0.2).held(45),
        at(165, Lead, 3, 0.2).held(45), at(220, Lead, 4, 0.2).held(45), at(275, Snare, 3, 0.3),
        at(275, Lead, 5, 0.2).from(-3, 90).held(420),
    ],
    Rumble: [
        at(0, Fuzz, -14, 0.34).from(12, 220).held(800), at(0, Drum, -2, 0.3), at(260, Drum, -3, 0.3),
        at(520, Drum, -4, 0.3),
    ],
    Crash: [
        at(0, Snare, -2, 0.24), at(60, Drum, 3, 0.26), at(120, Drum, 0, 0.26),
        at(190, Cymbal, -2, 0.4).held(700), at(380, Cymbal, 0, 0.3).held(600),
    ],
    Jump: [at(0, Accordion, 1, 0.2).from(-12, 35).held(70)],
    Dive: [at(0, Lead, -7, 0.16).from(22, 110).held(200)],
    Slam: [at(0, Drum, -1, 0.4), at(0, Cymbal, -7, 0.16).held(120), at(0, Fuzz, -13, 0.18).held(90)],
    Hit: [at(0, Snare, -7, 0.36), at(0, Bones, -8, 0.24), at(0, Marimba, -6, 0.2).from(9, 20).held(0)],
    Kill: [
        at(0, Blast, 3, 0.24).held(60), at(50, Bones, 6, 0.26), at(100, Bones, 3, 0.26),
        at(160, Bones, 5, 0.22), at(0, Bubble, 3, 0.18).from(-14, 30),
    ],
    Hurt: [at(0, Lead, -2, 0.2).flat().held(70), at(90, Lead, -5, 0.22).flat().from(4, 60).held(150)],
    Boing: [at(0, Drum, 5, 0.24), at(10, Organ, 2, 0.2).from(-17, 90).held(220)],
    Munch: [
        at(0, Shaker, -6, 0.26), at(110, Shaker, -7, 0.26), at(240, Marimba, 1, 0.2), at(320, Marimba, 4, 0.22),
    ],
    Growl: [at(0, Fuzz, -9, 0.26).flat().from(-7, 160).held(380), at(0, Blast, -6, 0.14).held(300)],
    Gate: [at(0, Cymbal, -10, 0.26).held(80), at(130, Bell, -8, 0.3).flat().held(300), at(130, Drum, -3, 0.3)],
}
