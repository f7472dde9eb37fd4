//! Mortal Maze: its menus, a level as it is played, and what follows one.

mod art;
mod assists;
mod band;
mod best_times;
mod closing;
mod cues;
mod game;
mod ghost;
mod help;
mod level;
mod lineup;
mod map_keys;
mod maps;
mod medal;
mod menu;
mod messages;
mod options;
mod outcome;
mod poster;
mod rig;
mod route;
mod router;
mod save;
mod skin;
mod start;
mod tracks;

pub use self::game::GAME;
pub use self::level::demo;
pub use self::map_keys::MapKeys;
pub use self::maps::{files_of_map, read_map_from_disk};
pub use self::route::Route;
pub use self::save::Save;
pub use self::start::unsaved_level;
