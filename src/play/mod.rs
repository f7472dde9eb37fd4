//! Steps the rules from whoever is playing: a person, a bot or a scenario's list of shots.

mod bot;
mod duel;
mod report;
mod scenario;
mod tally;
#[cfg(test)]
mod tests;

pub use bot::Level;
pub use duel::Duel;
pub use report::StateReport;
pub use scenario::Scenario;
pub use tally::{MatchRecord, Tally};
