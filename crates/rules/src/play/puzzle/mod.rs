//! The puzzles' packs of levels, a player's attempt at one, and the solver that proves and rates them.

mod attempt;
mod hint;
mod pack;
mod rating;
mod solver;

pub use attempt::Attempt;
pub use hint::{Advice, Hinter};
pub use pack::{Level, Pack, Rated, SHIPPED, Shipped, elided};
pub use rating::rate;
pub use solver::{Effort, Search, Shot, solve};
