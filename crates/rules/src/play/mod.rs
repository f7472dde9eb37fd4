//! Steps the rules from whoever is playing: a person, a bot, a scenario's shots or a replay.

mod bot;
pub mod chess;
pub mod descent;
mod duel;
mod level;
mod match_record;
pub mod maze;
mod news;
mod playback;
pub mod puzzle;
mod replay;
mod report;
mod review;
mod scenario;
mod series;
mod solo;
mod stats;
mod tally;
#[cfg(test)]
mod tests;

pub use bot::Bot;
pub use duel::Duel;
pub use level::{Level, Rank};
pub use match_record::MatchRecord;
pub use news::EventFilter;
pub use playback::Playback;
pub use replay::Replay;
pub use report::StateReport;
pub use review::{Advice, BestShot, Mark, MarkKind, Review};
pub use scenario::Scenario;
pub use series::{Series, SeriesOptions};
pub use solo::{Day, SoloBook};
pub use stats::Stats;
pub use tally::{SideTally, Tally};
