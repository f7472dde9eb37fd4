//! A hex field of bubbles hanging from a ceiling, and the shots that fly into it.

mod aim;
mod bubble;
mod burst;
mod cell;
mod flight;
mod grid;
mod input;
mod notation;
mod point;
mod power;
mod stored;

pub use aim::Aim;
pub use bubble::{Bubble, Colour, Gem, Kind, Twin};
pub use burst::{Burst, Removal};
pub use cell::{Cell, CellSet, MOST_COLUMNS, MOST_ROWS};
pub use flight::{Ballistics, DIAMETER, Flight, ROW_PITCH};
pub use grid::{Field, Shape};
pub use input::Input;
pub use point::Point;
pub use power::{Attack, Blast, Charge, Power, PowerEffect, Timing};
