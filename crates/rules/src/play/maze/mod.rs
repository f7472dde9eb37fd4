//! Plays Mortal Maze: its band and its levels, a run through one, and a search for such a run.

mod migration;
mod route;
mod run;
mod solver;
mod tape;
mod tour;

pub use run::{Run, SavedRun};
pub use solver::solve;
pub use tape::{Attempt, Tape};
pub use tour::{Chapter, Flourish, Member, Tour};
