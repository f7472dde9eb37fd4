//! Purgatory Chess: its menus, the board, the story, the dice and the Dead Kings.

mod art;
mod berth;
mod board;
mod company;
mod cues;
mod dialogue;
mod dice;
mod ending;
mod export;
mod faces;
mod free;
mod game;
mod help;
mod kings;
mod menu;
mod messages;
mod options;
mod promotion;
mod report;
mod result;
mod route;
mod router;
mod save;
mod start;
mod text_check;
mod tracks;
mod visit;

pub use self::berth::Berth;
pub use self::board::exhibition;
pub use self::game::GAME;
pub use self::menu::MenuScreen;
use self::report::Report;
pub use self::route::Route;
pub use self::save::Save;
pub use self::start::{unsaved_chapter, unsaved_game};
