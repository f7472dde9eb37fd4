//! What a frame says in words, for a screen reader.

use super::Rect;

#[derive(Debug, Default)]
pub struct Transcript {
    /// In the order in which they were drawn.
    pub passages: Vec<Passage>,
    pub list: Option<ScrolledList>,
}

#[derive(Debug)]
pub struct Passage {
    pub text: String,
    /// In dp, as far as it is in view.
    pub area: Rect,
    pub kind: PassageKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassageKind {
    Text,
    /// It changes too often to be read out unasked.
    Counter,
    /// Of something that is shown without words.
    Description,
}

#[derive(Clone, Copy, Debug)]
pub struct ScrolledList {
    pub window: Rect,
    pub has_more_above: bool,
    pub has_more_below: bool,
}
