//! The puzzles' packs of levels, and the solver that proves and rates them.

mod pack;
mod solver;

pub use pack::{Level, Pack, Rated, SHIPPED};
pub use solver::rate;
