//! The key bindings. Keys are named by their place, with the W3C's codes.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use winit::keyboard::KeyCode;

use crate::ui::{Key, Keystroke};

const BINDINGS: [(Key, &[KeyCode]); 15] = [
    (Key::Left, &[KeyCode::ArrowLeft, KeyCode::KeyA]),
    (Key::Right, &[KeyCode::ArrowRight, KeyCode::KeyD]),
    (Key::Up, &[KeyCode::ArrowUp, KeyCode::KeyW]),
    (Key::Down, &[KeyCode::ArrowDown, KeyCode::KeyS]),
    (Key::Confirm, &[KeyCode::Space, KeyCode::Enter, KeyCode::NumpadEnter]),
    (Key::Cycle, &[KeyCode::Tab]),
    (Key::Back, &[KeyCode::Escape, KeyCode::KeyP, KeyCode::BrowserBack]),
    (Key::Erase, &[KeyCode::Backspace]),
    (Key::Attack, &[KeyCode::KeyX, KeyCode::KeyJ]),
    (Key::Special, &[KeyCode::KeyC, KeyCode::KeyK]),
    (Key::ShowFrameTimes, &[KeyCode::F3]),
    (Key::Restart, &[KeyCode::F5]),
    (Key::SlowMotion, &[KeyCode::F6]),
    (Key::SingleStep, &[KeyCode::F7]),
    (Key::RunFreely, &[KeyCode::F8]),
];

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a key; use a W3C code such as Space, Escape, ArrowLeft or KeyA")]
pub struct UnknownKey(String);

pub(super) fn key_of(code: KeyCode) -> Option<Key> {
    bound(|candidate| *candidate == code)
}

/// It types what it would on a US keyboard with no shift.
pub fn key_named(name: &str) -> Result<Keystroke, UnknownKey> {
    let key = bound(|code| format!("{code:?}").eq_ignore_ascii_case(name));
    if key.is_none() {
        KeyCode::deserialize(StrDeserializer::<Error>::new(name))
            .map_err(|_| UnknownKey(name.into()))?;
    }
    let text = match name.to_lowercase().as_str() {
        "space" => Some(' '),
        name => {
            name.strip_prefix("key").or(name.strip_prefix("digit")).and_then(|it| it.parse().ok())
        }
    };
    Ok(Keystroke { key, text, is_repeat: false })
}

fn bound(is_it: impl Fn(&KeyCode) -> bool) -> Option<Key> {
    BINDINGS.iter().find(|(_, codes)| codes.iter().any(&is_it)).map(|&(key, _)| key)
}
