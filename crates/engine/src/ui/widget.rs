//! The things on a screen that can be touched. Scripts and tests find them by id.

use arrayvec::ArrayVec;

use super::{Action, Art, Message, WidgetId};
use crate::render::Rect;

/// The least width and height of anything that is touched, in dp.
pub const TARGET: f32 = 48.0;

/// In the order that Tab visits them. The first is what Enter presses when nothing has the focus.
pub type Widgets<A = ()> = ArrayVec<Widget<A>, 72>;

/// `A` is its screen's type of action, or `()` where screens of any type are handled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Widget<A = ()> {
    pub id: WidgetId,
    /// `None` for a surface.
    pub action: Option<A>,
    pub label: Message,
    pub area: Rect,
    pub look: Look,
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

impl<A> Widget<A> {
    pub fn new(action: A, area: Rect, look: Look) -> Self
    where
        A: Action,
    {
        Self { id: action.id(), action: Some(action), label: action.key().into(), area, look }
    }

    /// Its id is also the key of its label.
    pub fn surface(id: &'static str, area: Rect) -> Self {
        Self { id: id.into(), action: None, label: id.into(), area, look: Look::Surface }
    }

    pub fn labelled(self, label: impl Into<Message>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// The same widget, for a screen whose actions include this one's.
    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Widget<B> {
        let Self { id, action, label, area, look } = self;
        Widget { id, action: action.map(wrap), label, area, look }
    }
}
