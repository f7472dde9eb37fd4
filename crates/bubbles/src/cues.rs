//! This game's sound effects.

use engine::audio::Instrument::*;
use engine::audio::at;

engine::cues! {
    BOUNCE "bounce": [at(0, Bones, 2, 0.36), at(0, Bubble, 7, 0.13).from(-3, 10)],
    POP "pop": [at(0, Bubble, 0, 0.3).from(-9, 9), at(8, Marimba, 0, 0.15).held(0)],
    DROP "drop": [
        at(0, Flute, 0, 0.11).from(14, 110).held(220), at(60, Marimba, 4, 0.14),
        at(140, Marimba, 2, 0.14), at(220, Marimba, 0, 0.16), at(300, Bones, -2, 0.2),
    ],
    SWAP "swap": [at(0, Bubble, 2, 0.2).from(-5, 18), at(75, Bubble, 4, 0.2).from(5, 18)],
    GEM_BLOCKED "gem_blocked": [
        at(0, Glass, 7, 0.16).held(0), at(0, Guitar, -3, 0.3).held(30), at(90, Bones, -4, 0.3),
    ],
    PEARL "pearl": [at(0, Harp, 2, 0.22), at(60, Harp, 4, 0.22), at(120, Glass, 7, 0.2).from(-2, 40)],
    ROW "row": [
        at(0, Drum, -1, 0.36), at(0, Bones, -7, 0.2), at(55, Bones, -6, 0.2),
        at(110, Bones, -8, 0.22), at(170, Drum, -2, 0.42), at(170, Marimba, -3, 0.2),
    ],
    WARNING "warning": [
        at(0, Bell, 4, 0.26).held(0), at(0, Trumpet, -1, 0.14).held(80),
        at(190, Bell, 4, 0.26).held(0), at(190, Trumpet, -1, 0.14).held(80),
    ],
    GEMS_LOST "gems_lost": [
        at(0, Glass, 10, 0.18), at(90, Glass, 8, 0.18), at(180, Glass, 7, 0.18),
        at(270, Glass, 6, 0.18), at(360, Glass, 4, 0.2), at(470, Glass, 2, 0.22).from(2, 120),
    ],
    DISSOLVE "dissolve": [
        at(0, Wind, 4, 0.2).from(-20, 350).held(700), at(0, Harp, -3, 0.15), at(70, Harp, -1, 0.15),
        at(140, Harp, 0, 0.15), at(210, Harp, 2, 0.14), at(280, Harp, 4, 0.13),
        at(350, Harp, 5, 0.12), at(420, Harp, 7, 0.1),
    ],
    SHIELD "shield": [
        at(0, Organ, -2, 0.14).from(-5, 70).held(420), at(0, Organ, 1, 0.12).from(-5, 70).held(420),
        at(160, Glass, 8, 0.12),
    ],
    GREAT_CLEAR "great_clear": [
        at(0, Drum, -2, 0.36), at(0, Snare, 0, 0.2), at(110, Guitar, 2, 0.3).held(60), at(260, Guitar, 5, 0.34).held(200),
        at(260, Shaker, 2, 0.16),
    ],
    HUGE_CLEAR "huge_clear": [
        at(0, Blast, 0, 0.3).held(500), at(0, Drum, -4, 0.3), at(90, Trumpet, 2, 0.16).held(80),
        at(200, Trumpet, 4, 0.16).held(80), at(310, Trumpet, 7, 0.18).held(420), at(310, Bell, 9, 0.12),
    ],
    STREAK "streak": [at(0, Harp, 0, 0.2), at(70, Harp, 2, 0.22), at(70, Shaker, 0, 0.12)],
    PRESSURE_SENT "pressure_sent": [
        at(0, Wind, 6, 0.26).from(-16, 160).held(260), at(120, Trumpet, 2, 0.12).from(-4, 40).held(110),
    ],
    PRESSURE_COMING "pressure_coming": [
        at(0, Drum, -4, 0.34), at(0, Accordion, -1, 0.24).flat().held(130), at(210, Drum, -6, 0.3),
        at(210, Accordion, -2, 0.24).flat().held(160),
    ],
    TWIST "twist": [
        at(0, Trumpet, 0, 0.18).held(90), at(140, Trumpet, 0, 0.18).held(90), at(280, Drum, -2, 0.34),
        at(280, Trumpet, 4, 0.2).flat().held(520), at(280, Organ, -3, 0.12).held(520),
    ],
    LEVEL "level": [
        at(0, Marimba, 0, 0.24), at(100, Marimba, 2, 0.24), at(200, Marimba, 4, 0.26),
        at(300, Drum, -2, 0.3), at(300, Trumpet, 7, 0.16).held(260),
    ],
    BOON "boon": [at(120, Bell, 7, 0.14), at(190, Harp, 9, 0.18), at(260, Glass, 11, 0.12)],
    AWARD "award": [
        at(0, Trumpet, 4, 0.16).held(70), at(110, Trumpet, 4, 0.16).held(70),
        at(220, Trumpet, 7, 0.18).held(380), at(220, Bell, 11, 0.14),
    ],
    RELIC "relic": [
        at(0, Harp, 0, 0.2), at(80, Harp, 4, 0.2), at(160, Harp, 7, 0.2), at(260, Bell, 9, 0.16).held(300),
    ],
    BARGAIN "bargain": [
        at(0, Bell, -4, 0.28), at(0, Organ, -5, 0.14).held(700), at(260, Organ, -2, 0.14).flat().held(440),
        at(260, Bones, -3, 0.24),
    ],
    SUDDEN_DEATH "sudden_death": [
        at(0, Bell, -6, 0.32), at(0, Drum, -3, 0.36), at(0, Organ, -6, 0.16).held(1250),
        at(380, Bell, -3, 0.3).flat(), at(380, Drum, -3, 0.36),
        at(380, Organ, -3, 0.14).flat().held(870), at(760, Bell, -1, 0.32).held(800),
        at(760, Blast, -3, 0.26).held(800), at(760, Trumpet, -1, 0.18).held(490),
    ],
    POWER_APPEARED "power_appeared": [
        at(0, Glass, 3, 0.13), at(55, Glass, 6, 0.13), at(110, Glass, 4, 0.13),
        at(165, Glass, 8, 0.13), at(220, Glass, 11, 0.13),
    ],
    LIGHTNING "lightning": [
        at(0, Snare, 2, 0.42), at(0, Accordion, 4, 0.12).from(19, 25).held(90),
        at(35, Snare, 0, 0.34), at(85, Snare, 3, 0.4),
        at(110, Blast, 2, 0.4).from(14, 120).held(600),
    ],
    BOMB "bomb": [
        at(0, Blast, -4, 0.58).from(14, 90).held(1100), at(0, Drum, -5, 0.34).from(12, 35),
        at(0, Snare, -6, 0.2),
    ],
    ICE "ice": [
        at(0, Shaker, -3, 0.24), at(0, Glass, 13, 0.13), at(30, Glass, 11, 0.13),
        at(75, Glass, 14, 0.12), at(110, Shaker, -1, 0.16), at(130, Glass, 12, 0.12),
        at(200, Glass, 9, 0.1),
    ],
    LASER "laser": [
        at(0, Accordion, 0, 0.26).from(28, 75).held(300),
        at(0, Flute, 5, 0.14).from(19, 75).held(300),
    ],
    RAINBOW "rainbow": [
        at(0, Bell, 0, 0.12), at(60, Bell, 2, 0.12), at(120, Bell, 3, 0.12), at(180, Bell, 5, 0.12),
        at(240, Bell, 7, 0.12), at(300, Bell, 8, 0.12), at(360, Bell, 10, 0.14),
    ],
    TRIPLE "triple": [
        at(0, Guitar, 0, 0.34).from(7, 12).held(30), at(85, Guitar, 2, 0.34).from(7, 12).held(30),
        at(170, Guitar, 3, 0.38).from(7, 12).held(120),
    ],
    CHAOS "chaos": [
        at(0, Flute, 4, 0.16).from(-9, 50).held(70), at(45, Bones, 0, 0.2),
        at(90, Accordion, 0, 0.22).flat().from(9, 50).held(70),
        at(180, Flute, 7, 0.16).flat().from(-11, 50).held(70), at(225, Bones, -3, 0.2),
        at(270, Accordion, 2, 0.22).from(11, 50).held(70),
        at(360, Flute, 3, 0.16).flat().from(-7, 50).held(110), at(405, Bones, 2, 0.2),
    ],
    STOLEN "stolen": [
        at(0, Glass, 9, 0.18).held(0), at(0, Wind, 3, 0.2).from(-12, 80).held(120),
        at(150, Guitar, -1, 0.32).held(30), at(250, Guitar, -2, 0.32).held(30),
        at(350, Guitar, -3, 0.34).flat().held(110),
    ],
}
