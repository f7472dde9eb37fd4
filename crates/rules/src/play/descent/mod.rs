//! The Descent: a run of duels down a branching map, with a relic after each.

mod book;
mod bot_run;
mod map;
mod report;
mod run;

pub use book::{Book, Family, Relic};
pub use bot_run::{BotRun, Chooser};
pub use map::{FLOORS, LANES, Map, Stop};
pub use run::{Offer, Run, Stage};
