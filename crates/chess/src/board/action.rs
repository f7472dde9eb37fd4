//! What the board can be asked to do, by its own buttons and by the cards that it opens.

use engine::actions;
use rules::chess::{Piece, Square};

actions! {
    pub enum BoardAction {
        Cancel = "cancel",
        Confirm = "confirm",
        Takeback = "takeback",
        Hint = "hint",
        Earlier = "earlier-move",
        Later = "later-move",
        Result = "result",
        Pause = "pause",
        Home = "home",
        Export = "export",
        Resign = "resign",
        GiveUp = "give-up",
        /// Never pressed: the board follows the touches on it.
        Square(square: Square) = "{square}",
        // The rest are replies from cards, and are no widgets of the board.
        Promote(piece: Piece) = "promote-{piece}",
        CancelPromotion = "cancel-promotion",
        Roll = "roll",
        LetGo = "let-go",
        EndVisit = "end-visit",
        Leave = "leave-board",
        /// The beaten Dead King's stone has been read.
        LeaveRevealed = "revealed",
    }
}
