//! The things on a screen that can be touched. Scripts and tests find them by id.

use arrayvec::ArrayVec;

use super::{Art, Message};
use crate::render::Rect;

/// The least width and height of anything that is touched, in dp.
pub const TARGET: f32 = 48.0;

/// In focus order. The first is what Enter presses when nothing has the focus.
pub type Widgets = ArrayVec<Widget, 72>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Widget {
    pub id: &'static str,
    pub label: Message,
    pub area: Rect,
    pub look: Look,
    /// Going back from the first button passes over these, to the last that is not one.
    pub is_extra: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The button that a screen leads with.
    Primary(Art),
    Secondary(Art),
    /// A round button that shows no label.
    Icon(Art),
    /// A row with a switch at its end, which is on or off.
    Switch(Art, bool),
    /// A button that its screen draws.
    Custom,
    /// No button: its screen follows the touches on it.
    Surface,
}

impl Widget {
    /// Its id is also the key of its label.
    pub fn new(id: &'static str, area: Rect, look: Look) -> Self {
        Self { id, label: Message::new(id), area, look, is_extra: false }
    }

    /// For one that joins a screen whose order of keys players and scripts already know.
    pub fn extra(self) -> Self {
        Self { is_extra: true, ..self }
    }

    pub fn labelled(self, label: impl Into<Message>) -> Self {
        Self { label: label.into(), ..self }
    }
}
