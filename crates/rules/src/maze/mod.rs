//! Mortal Maze, the platformer. docs/maze.md gives the rules. Nothing in it is left to chance.

mod balance;
mod bosses;
mod combat;
mod event;
mod fingerprint;
mod foes;
mod geometry;
mod harm;
mod input;
mod level;
mod map;
mod missiles;
mod movement;
mod state;
mod step;
mod terrain;
#[cfg(test)]
mod tests;
mod traps;

pub use balance::{Balance, Figures};
pub use event::{Event, Events};
pub use geometry::{Facing, Fine, PX, Point, TILE, Zone};
pub use input::Input;
pub use level::{Chase, Kind, Level, Pickup, Sign, Spawn, Theme, Tile};
pub use map::{Map, read_map};
pub use state::{Action, Foe, Footing, Hero, Missile, Mode, Outcome, Pattern, Shape, Stage, State};
pub use step::step;
pub use traps::{Beat, Lift, Trap, TrapKind};
