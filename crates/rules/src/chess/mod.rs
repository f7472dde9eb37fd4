//! Chess, and the campaign in which its white pieces are people. docs/chess.md gives the rules.
//!
//! cozy-chess generates the moves. It writes castling as the king taking its own rook.

mod army;
mod balance;
mod campaign;
mod cast;
mod chapter_board;
mod content;
mod dice;
mod fen;
mod game;
mod id;
mod king_pool;
mod kings;
mod move_details;
mod people;
mod pgn;
mod position;
mod purgatory;
mod story;
#[cfg(test)]
mod tests;
mod visit;

pub use balance::{Balance, Chapter, Skill};
pub use campaign::{Campaign, Phase};
pub use cast::{Cast, Character};
pub use content::{Content, load_content};
pub use cozy_chess::util::display_san_move;
pub use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};
pub use dice::{Dice, Modifiers};
pub use fen::Fen;
pub use game::{Game, PgnDate};
pub use king_pool::KingPool;
pub use kings::{DeadKing, Inscription, RunStats};
pub use move_details::MoveDetails;
pub use people::{Condition, Person, PersonSet};
pub use pgn::Tags;
pub use position::{Draw, Position, Verdict, lacks_mating_material, legal_moves};
pub use story::{Line, Mood, Rival, Scene, Speaker, Story};
pub use visit::{NoRollReason, Stage, Visit};
