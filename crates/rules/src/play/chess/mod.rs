//! The chess opponents, and the two kinds of game that a player can sit down to.

mod bot_run;
mod filter;
mod judge;
mod memory;
mod opponent;
mod order;
mod search;
mod sitting;
mod wordlists;

pub use bot_run::{BotRun, Plan};
pub use filter::{is_writable, refused_word};
pub use opponent::Opponent;
pub use search::Finding;
pub use sitting::{FreeGame, Lineup, Sitting};
