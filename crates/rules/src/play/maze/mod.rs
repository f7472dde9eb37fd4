//! Plays Mortal Maze: its band and its levels, a run through one, a search for such a run, and a
//! bot that makes mistakes.

mod bot;
mod campaign;
mod distance_field;
mod input_log;
mod migration;
mod run;
mod saved_run;
mod solver;

pub use bot::{BotRun, Fate};
pub use campaign::{Campaign, Chapter, Medal, Member, SpecialEffect};
pub use input_log::{InputLog, Replay};
pub use migration::map_of_old_time;
pub use run::{Assists, Run};
pub use saved_run::SavedRun;
pub use solver::solve;
