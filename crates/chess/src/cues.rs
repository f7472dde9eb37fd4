//! This game's sound effects.

use engine::audio::Instrument::*;
use engine::audio::at;

engine::cues! {
    STEP "step": [at(0, Drum, 7, 0.24), at(0, Marimba, -4, 0.22).held(0), at(0, Bones, -1, 0.2)],
    CAPTURE "capture": [
        at(0, Snare, -4, 0.24), at(0, Bones, -3, 0.34), at(70, Bones, 3, 0.26),
        at(125, Bones, 0, 0.2), at(0, Guitar, -6, 0.22).held(120),
    ],
    CHECK "check": [at(0, Trumpet, 1, 0.22).held(60), at(110, Trumpet, 4, 0.24).flat().held(200)],
    MATE "mate": [
        at(0, Drum, -3, 0.36), at(0, Organ, 0, 0.14).held(260), at(0, Organ, 3, 0.12).held(260),
        at(340, Drum, -4, 0.4), at(340, Organ, -5, 0.16).held(600),
        at(340, Organ, -2, 0.14).held(600), at(340, Bell, -5, 0.24).held(700),
    ],
    PROMOTION "promotion": [
        at(0, Flute, 0, 0.16).held(60), at(80, Flute, 2, 0.16).held(60),
        at(160, Flute, 3, 0.16).held(60), at(240, Flute, 5, 0.18).held(320), at(240, Harp, 7, 0.2),
    ],
    DICE "dice": [
        at(0, Bones, 4, 0.3), at(60, Bones, 1, 0.26), at(130, Bones, 5, 0.3), at(210, Bones, 2, 0.3),
        at(310, Bones, 4, 0.28), at(430, Bones, 0, 0.3), at(580, Bones, 3, 0.28),
        at(760, Bones, 1, 0.36), at(0, Shaker, -2, 0.14), at(210, Shaker, -2, 0.12),
    ],
    RETURN "return": [
        at(0, Bubble, -2, 0.2).from(-7, 40), at(90, Bubble, 1, 0.2).from(-7, 40),
        at(180, Bubble, 3, 0.2).from(-7, 40), at(300, Harp, 5, 0.24).held(600),
        at(330, Harp, 7, 0.2).held(600), at(360, Harp, 8, 0.18).held(600),
    ],
    FAREWELL "farewell": [
        at(0, Bell, -3, 0.26).held(900), at(120, Flute, 4, 0.14).held(260),
        at(440, Flute, 2, 0.14).held(260), at(760, Flute, -1, 0.15).held(500),
    ],
    SPEECH "speech": [at(0, Flute, 1, 0.2).from(2, 15).held(25)],
}
