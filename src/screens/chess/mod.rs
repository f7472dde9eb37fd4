//! Purgatory Chess: its menus, the board, the story, the dice and the Dead Kings.

mod berth;
mod board;
mod company;
mod dialogue;
mod dice;
mod ending;
mod export;
mod faces;
mod free;
mod help;
mod kings;
mod menu;
mod options;
mod promotion;
mod report;
mod result;
mod save;
mod start;
mod visit;

pub use self::berth::Berth;
pub use self::board::exhibition;
pub use self::menu::MenuScreen;
use self::report::Report;
pub use self::save::Save;
pub use self::start::{go_on, start_free, unsaved_chapter, unsaved_game};
