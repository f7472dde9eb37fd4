//! The chess opponents, and the two kinds of game that they play in.

mod active_game;
mod bot_run;
mod eval;
mod filter;
mod opponent;
mod order;
mod search;
mod transposition;
mod wordlists;

pub use active_game::{ActiveGame, FreeGame, Lineup};
pub use bot_run::{BotPlan, BotRun};
pub use filter::{is_writable, refused_word};
pub use opponent::Opponent;
pub use search::SearchResult;
