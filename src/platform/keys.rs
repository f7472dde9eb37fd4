//! The key bindings. Keys are named by their place, with the W3C's codes.

use engine::render::Layer;
use engine::ui::{Key, Keystroke, Switch, Travel};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use winit::keyboard::KeyCode;

const BINDINGS: [(Key, &[KeyCode]); 21] = [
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
    (Key::ShowOverdraw, &[KeyCode::F4]),
    (Key::SwitchLayer(Layer::Sky), &[KeyCode::Digit1]),
    (Key::SwitchLayer(Layer::Scenery), &[KeyCode::Digit2]),
    (Key::SwitchLayer(Layer::Stamps), &[KeyCode::Digit3]),
    (Key::SwitchLayer(Layer::Quads), &[KeyCode::Digit4]),
    (Key::SwitchLayer(Layer::Particles), &[KeyCode::Digit5]),
    (Key::Restart, &[KeyCode::F5]),
    (Key::SlowMotion, &[KeyCode::F6]),
    (Key::SingleStep, &[KeyCode::F7]),
    (Key::RunFreely, &[KeyCode::F8]),
];

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a key; use a W3C code such as Space, Escape, ArrowLeft or KeyA")]
pub struct UnknownKey(String);

pub(super) fn key_of(code: KeyCode) -> Option<Key> {
    BINDINGS.iter().find(|(_, codes)| codes.contains(&code)).map(|&(key, _)| key)
}

/// Going down. It types what it would on a US keyboard with no shift.
pub fn key_named(name: &str) -> Result<Keystroke, UnknownKey> {
    let mut bound = BINDINGS.iter().flat_map(|(_, codes)| codes.iter().copied());
    let code = bound
        .find(|code| format!("{code:?}").eq_ignore_ascii_case(name))
        .or_else(|| KeyCode::deserialize(StrDeserializer::<Error>::new(name)).ok())
        .ok_or_else(|| UnknownKey(name.into()))?;
    let text = match name.to_lowercase().as_str() {
        "space" => Some(' '),
        name => {
            name.strip_prefix("key").or(name.strip_prefix("digit")).and_then(|it| it.parse().ok())
        }
    };
    Ok(Keystroke { switch: Switch(code as u32), travel: Travel::Down, key: key_of(code), text })
}
