//! This game's sound effects.

use engine::audio::Instrument::*;
use engine::audio::{Cue, at};

engine::cues! {
    MIC_STAND "mic_stand": [at(0, Wind, 5, 0.22).from(-10, 50).held(60), at(40, Lead, 4, 0.12).from(-5, 30).held(60)],
    CHORD "chord": [at(0, Fuzz, -11, 0.34).held(130), at(0, Shaker, -4, 0.1)],
    SLAP "slap": [at(0, Bass, -9, 0.4).from(5, 25).held(120), at(0, Guitar, -4, 0.24).from(7, 15).held(60)],
    RIMSHOT "rimshot": [at(0, Snare, 1, 0.26), at(70, Snare, -3, 0.3), at(70, Drum, 2, 0.2)],
    SCREAM "scream": [
        at(0, Lead, 7, 0.16).from(-12, 110).held(650), at(0, Lead, 7, 0.12).flat().from(-9, 140).held(650),
        at(0, Wind, 2, 0.16).held(600),
    ],
    SOLO "solo": [
        at(0, Lead, -1, 0.2).held(45), at(55, Lead, 0, 0.2).held(45), at(110, Lead, 2, 0.2).held(45),
        at(165, Lead, 3, 0.2).held(45), at(220, Lead, 4, 0.2).held(45), at(275, Snare, 3, 0.3),
        at(275, Lead, 5, 0.2).from(-3, 90).held(420),
    ],
    RUMBLE "rumble": [
        at(0, Fuzz, -14, 0.34).from(12, 220).held(800), at(0, Drum, -2, 0.3), at(260, Drum, -3, 0.3),
        at(520, Drum, -4, 0.3),
    ],
    CRASH "crash": [
        at(0, Snare, -2, 0.24), at(60, Drum, 3, 0.26), at(120, Drum, 0, 0.26),
        at(190, Cymbal, -2, 0.4).held(700), at(380, Cymbal, 0, 0.3).held(600),
    ],
    JUMP "jump": [at(0, Accordion, 1, 0.2).from(-12, 35).held(70)],
    DIVE "dive": [at(0, Lead, -7, 0.16).from(22, 110).held(200)],
    SLAM "slam": [at(0, Drum, -1, 0.4), at(0, Cymbal, -7, 0.16).held(120), at(0, Fuzz, -13, 0.18).held(90)],
    HIT "hit": [at(0, Snare, -7, 0.36), at(0, Bones, -8, 0.24), at(0, Marimba, -6, 0.2).from(9, 20).held(0)],
    KILL "kill": [
        at(0, Blast, 3, 0.24).held(60), at(50, Bones, 6, 0.26), at(100, Bones, 3, 0.26),
        at(160, Bones, 5, 0.22), at(0, Bubble, 3, 0.18).from(-14, 30),
    ],
    HURT "hurt": [at(0, Lead, -2, 0.2).flat().held(70), at(90, Lead, -5, 0.22).flat().from(4, 60).held(150)],
    BOING "boing": [at(0, Drum, 5, 0.24), at(10, Organ, 2, 0.2).from(-17, 90).held(220)],
    MUNCH "munch": [
        at(0, Shaker, -6, 0.26), at(110, Shaker, -7, 0.26), at(240, Marimba, 1, 0.2), at(320, Marimba, 4, 0.22),
    ],
    GROWL "growl": [at(0, Fuzz, -9, 0.26).flat().from(-7, 160).held(380), at(0, Blast, -6, 0.14).held(300)],
    GATE "gate": [at(0, Cymbal, -10, 0.26).held(80), at(130, Bell, -8, 0.3).flat().held(300), at(130, Drum, -3, 0.3)],
}

/// As `band.toml` names it.
pub fn named(name: &str) -> Option<Cue> {
    ALL.iter().chain(Cue::ALL).copied().find(|cue| cue.name == name)
}
