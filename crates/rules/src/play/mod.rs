//! Steps the rules from whoever is playing: a person, a bot, a scenario's shots or a replay.

mod bot;
pub mod chess;
mod duel;
mod level;
pub mod maze;
pub mod puzzle;
mod replay;
mod report;
mod scenario;
mod series;
mod stats;
mod tally;
#[cfg(test)]
mod tests;

pub use bot::Bot;
pub use duel::Duel;
pub use level::{Level, Rank};
pub use replay::{Playback, Replay};
pub use report::StateReport;
pub use scenario::Scenario;
pub use series::{Series, SeriesOptions};
pub use stats::Stats;
pub use tally::{MatchRecord, Tally};
