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
mod tile_runs;
mod traps;
mod validation;

pub use balance::{Balance, HeroStats};
pub use event::{Event, Events};
pub use geometry::{Facing, PX, Point, Subpixels, TILE, Zone};
pub use input::Input;
pub use level::{Chase, FoeKind, Level, Pickup, Sign, Spawn, Text, Theme, Tile};
pub use map::{Map, read_map};
pub use state::{
    Action, Context, Foe, Footing, Hero, Missile, Mode, Outcome, Pattern, Shape, State,
};
pub use step::step;
pub use traps::{Cycle, Lift, Trap, TrapKind};
