//! Keystrokes become input. A meaning is held for as long as any of its keys is.

use arrayvec::ArrayVec;
use engine::ui::{Input, Key, Keystroke, Switch, Travel};

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    /// More than there are fingers.
    held: ArrayVec<(Switch, Key), 16>,
}

impl Keyboard {
    /// A key types if the screen takes text, and otherwise does what it means.
    pub fn strike(&mut self, stroke: Keystroke, is_typing: bool) -> Option<Input> {
        if stroke.travel != Travel::Up
            && is_typing
            && let Some(letter) = stroke.text
        {
            return Some(Input::Text(letter));
        }
        let key = stroke.key?;
        if stroke.travel == Travel::Repeat {
            let may_repeat = key == Key::SingleStep || (is_typing && key == Key::Erase);
            return may_repeat.then_some(Input::KeyDown(key));
        }
        self.held.retain(|held| *held != (stroke.switch, key));
        if stroke.travel == Travel::Up {
            return self.held.iter().all(|held| held.1 != key).then_some(Input::KeyUp(key));
        }
        _ = self.held.try_push((stroke.switch, key));
        Some(Input::KeyDown(key))
    }
}
