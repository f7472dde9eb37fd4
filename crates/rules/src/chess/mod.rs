//! Chess, and the campaign in which its white pieces are people. docs/chess.md gives the rules.
//!
//! cozy-chess generates the moves. It writes castling as the king taking its own rook.

mod army;
mod balance;
mod campaign;
mod cast;
mod dice;
mod fen;
mod game;
mod id;
mod kings;
mod load;
mod pantheon;
mod people;
mod pgn;
mod position;
mod purgatory;
mod story;
mod stride;
mod table;
#[cfg(test)]
mod tests;
mod visit;

pub use balance::{Balance, Chapter, Skill};
pub use campaign::{Campaign, Lore, Phase};
pub use cast::{Cast, Identity};
pub use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};
pub use dice::{Dice, Modifiers};
pub use fen::Fen;
pub use game::Game;
pub use kings::{DeadKing, Figures, Inscription};
pub use load::load_lore;
pub use pantheon::Pantheon;
pub use people::{Circumstance, Company, Person};
pub use pgn::Tags;
pub use position::{Draw, Position, Verdict, lacks_mating_material, legal_moves};
pub use story::{Host, Line, Scene, Speaker, Story};
pub use stride::Stride;
pub use visit::{Doom, Stage, Visit};
