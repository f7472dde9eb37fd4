//! The bubble shooter: the duel and its menus, versus, and the puzzles.

mod arenas;
pub mod art;
pub mod bubble;
mod cues;
pub mod duel;
mod game;
pub mod menus;
pub mod modes;
pub mod online;
mod powers;
pub mod progress;
mod puppet;
pub mod puzzle;
mod results;
pub mod rival;
mod route;
mod router;
mod shooter;
mod tracks;
mod twists;
pub mod waiting;

pub use self::game::{GAME, load_balance, load_descent, load_solo, load_twists};
pub use self::route::Route;
