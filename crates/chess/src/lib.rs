//! Purgatory Chess: its menus, the board, the story, the dice and the Dead Kings.

mod art;
mod board;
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
mod roster;
mod route;
mod router;
mod save;
mod save_target;
mod start;
mod text_check;
mod tracks;
mod visit;

pub use self::board::exhibition;
pub use self::game::GAME;
pub use self::menu::MenuScreen;
use self::report::Report;
pub use self::route::Route;
pub use self::save::Save;
use self::save_target::SaveTarget;
pub use self::start::{unsaved_chapter, unsaved_game};
