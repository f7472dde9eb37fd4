//! Solo puzzles: reach a level's goal before the ceiling comes down. docs/puzzles.md has the rules.

mod board;
mod code;
mod level_set;
mod piece;
mod row;
mod sketch;
mod state;
mod stored;
#[cfg(test)]
mod tests;

pub use board::{Board, LevelError};
pub use code::share_code;
pub use level_set::{Diagnostic, Diagnostics, Entry, LevelSet, LevelWarning};
pub use piece::{GOALS, PIECES, Piece, is_goal};
pub use sketch::Sketch;
pub use state::{BALLISTICS, Event, Outcome, Puzzle, SHOTS_PER_DESCENT};

use std::ops::RangeInclusive;

use crate::field::Shape;

/// The rows that a bubble may be in, counted from where the ceiling starts.
pub const SAFE_ROWS: u8 = 12;
/// With the ceiling at the top. There is a row to lose in, and one between that and the launcher.
pub const SHAPE: Shape = Shape { columns: 8, rows: SAFE_ROWS + 2 };
/// What a level may allow.
pub const SHOT_LIMITS: RangeInclusive<u8> = 1..=99;

/// Three at par or under, two within half as many again, and one for any clearing. A level with no
/// par gives three. An undo or a hint forgoes the third.
pub fn stars(shots: u8, par: Option<u8>, is_helped: bool) -> u8 {
    let par = par.unwrap_or(u8::MAX);
    1 + u8::from(shots <= par && !is_helped)
        + u8::from(shots <= par.saturating_add(par.div_ceil(2)))
}
