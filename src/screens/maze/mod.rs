//! Mortal Maze: its menus, a level as it is played, and what follows one.

mod band;
mod closing;
mod help;
mod level;
mod lineup;
mod menu;
mod options;
mod outcome;
mod rig;
mod save;
mod start;
mod theme;

pub use self::band::BandScreen;
pub use self::level::exhibition;
pub use self::menu::MenuScreen;
pub use self::rig::drawings;
pub use self::save::Save;
pub use self::start::{start, unsaved_level};
