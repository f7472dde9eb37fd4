//! Solo puzzles: clear the board before the ceiling comes down. docs/puzzles.md has the rules.

mod board;
mod level_set;
mod row;
mod state;
mod stored;

pub use board::{Board, LevelError};
pub use level_set::{Diagnostic, Diagnostics, Entry, LevelSet, LevelWarning};
pub use state::{BALLISTICS, Event, Outcome, Puzzle, SHOTS_PER_DESCENT};

use crate::field::Shape;

/// The rows that a bubble may be in, counted from where the ceiling starts.
pub const SAFE_ROWS: u8 = 12;
/// With the ceiling at the top. There is a row to lose in, and one between that and the launcher.
pub const SHAPE: Shape = Shape { columns: 8, rows: SAFE_ROWS + 2 };

/// Three at par or under, two within half as many again, and one for any clearing.
pub fn stars(shots: u8, par: u8) -> u8 {
    1 + u8::from(shots <= par) + u8::from(shots <= par.saturating_add(par.div_ceil(2)))
}
