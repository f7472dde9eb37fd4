//! What a person does, in the same terms from a window or from a script.

use glam::Vec2;

use crate::render::Layer;

/// Tells one touch from another for as long as it lasts. Ids are reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finger(pub u64);

impl Finger {
    /// The mouse, while its main button is held.
    pub const MOUSE: Self = Self(u64::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the touch away. It must not act as a release.
    Cancel,
}

/// What a key means. The platform holds the bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Confirm,
    /// The next widget, or the next bubble.
    Cycle,
    Back,
    /// The last letter, or the last move.
    Erase,
    Attack,
    Special,
    ShowFrameTimes,
    ShowOverdraw,
    SwitchLayer(Layer),
    Restart,
    SlowMotion,
    SingleStep,
    RunFreely,
}

/// Tells apart the keys and buttons that share a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch(pub u32);

impl Switch {
    /// One that has no code, as Android's Back or a letter that a script types.
    pub const UNNAMED: Self = Self(u32::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Down,
    /// It has been held down, which only types and erases.
    Repeat,
    Up,
}

/// A key moving: what it means in play, and what it types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub switch: Switch,
    pub travel: Travel,
    pub key: Option<Key>,
    pub text: Option<char>,
}

impl Keystroke {
    pub const UNNAMED: Self =
        Self { switch: Switch::UNNAMED, travel: Travel::Down, key: None, text: None };
}

/// Positions are pixels on their way into the app, and dp from there on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Touch {
        finger: Finger,
        phase: Phase,
        at: Vec2,
    },
    /// The mouse moved with no button held.
    Hover(Vec2),
    /// The mouse's wheel, by this distance down a list.
    Wheel(f32),
    /// The mouse's other button.
    SecondaryClick,
    KeyDown(Key),
    KeyUp(Key),
    /// Only for a screen that takes text.
    Text(char),
}

impl Input {
    /// With its position, if it has one, in another space.
    pub fn mapped(self, map: impl FnOnce(Vec2) -> Vec2) -> Self {
        match self {
            Self::Touch { finger, phase, at } => Self::Touch { finger, phase, at: map(at) },
            Self::Hover(at) => Self::Hover(map(at)),
            other => other,
        }
    }
}
