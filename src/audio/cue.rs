//! The effects that a screen may ask for.

use serde::{Deserialize, Serialize};

/// Higher steps sound like this one, which puts a pop near 2.6 kHz.
pub const HIGHEST_STEP: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Tap,
    Fire,
    Bounce,
    Land,
    Pop,
    Drop,
    Swap,
    Refused,
    Gem,
    GemBlocked,
    Pearl,
    Row,
    Warning,
    Freeze,
    GemsLost,
    Dissolve,
    Shield,
    Count,
    Go,
    SuddenDeath,
    Victory,
    Defeat,
    Draw,
    Star,
    PowerAppeared,
    Armed,
    Lightning,
    Bomb,
    Ice,
    Laser,
    Rainbow,
    Triple,
    Threat,
    Foiled,
    Chaos,
    Stones,
    Stolen,
    Step,
    Capture,
    Check,
    Mate,
    Promotion,
    Dice,
    Return,
    Farewell,
    Speech,
    MicStand,
    Chord,
    Slap,
    Rimshot,
    Scream,
    Solo,
    Rumble,
    Crash,
    Jump,
    Dive,
    Slam,
    Hit,
    Kill,
    Hurt,
    Boing,
    Munch,
    Growl,
    Gate,
}

impl Cue {
    #[cfg(test)]
    #[rustfmt::skip]
    pub const ALL: [Self; 64] = [
        Self::Tap, Self::Fire, Self::Bounce, Self::Land, Self::Pop, Self::Drop, Self::Swap,
        Self::Refused, Self::Gem, Self::GemBlocked, Self::Pearl, Self::Row, Self::Warning,
        Self::Freeze, Self::GemsLost, Self::Dissolve, Self::Shield, Self::Count, Self::Go,
        Self::SuddenDeath, Self::Victory, Self::Defeat, Self::Draw, Self::Star, Self::PowerAppeared,
        Self::Armed, Self::Lightning, Self::Bomb, Self::Ice, Self::Laser, Self::Rainbow,
        Self::Triple, Self::Threat, Self::Foiled, Self::Chaos, Self::Stones, Self::Stolen,
        Self::Step, Self::Capture, Self::Check, Self::Mate, Self::Promotion, Self::Dice,
        Self::Return, Self::Farewell, Self::Speech,
        Self::MicStand, Self::Chord, Self::Slap, Self::Rimshot, Self::Scream, Self::Solo,
        Self::Rumble, Self::Crash, Self::Jump, Self::Dive, Self::Slam, Self::Hit,
        Self::Kill, Self::Hurt, Self::Boing, Self::Munch, Self::Growl, Self::Gate,
    ];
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
