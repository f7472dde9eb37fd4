//! What can be pressed in the editor, and what the screens over it may answer.

use std::fmt;

use engine::actions;
use rules::field::{Bubble, Colour};
use rules::puzzle::{PIECES, Piece};

/// What a touch paints. It keeps its colour while its piece has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub piece: Piece,
    pub colour: Colour,
}

impl Brush {
    pub const fn plain(colour: Colour) -> Self {
        Self { piece: PIECES[0], colour }
    }

    pub fn bubble(self) -> Bubble {
        Bubble::of(self.piece.kind, self.colour)
    }
}

impl fmt::Display for Brush {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.piece.name)
    }
}

actions! {
    pub enum EditorAction {
        Try = "try",
        /// Counted from 1.
        Slot(number: usize) = "brush-{number}",
        Palette = "palette",
        /// The palette's answer.
        Choose(brush: Brush) = "choose-{brush}",
        Rubber = "rubber",
        Mirror = "mirror",
        Undo = "undo-stroke",
        Details = "details",
        /// The answer of the details, once the player has confirmed it.
        Delete = "delete",
        Share = "share",
        /// Hands the arrow keys to the board.
        Board = "board",
        Back = "back",
    }
}
