//! The records, in SQLite or PostgreSQL. One text of each query serves both.

mod boards;
mod database;
mod matches;
mod players;
mod scores;

pub use database::Store;
pub use players::{Account, Key};
