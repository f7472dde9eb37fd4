//! Every game's rules, bots, solvers, replays and file formats. State and inputs go in; state and
//! events come out.
//!
//! Nothing here touches a window, a clock or a file, and no game is stepped with a float, so every
//! machine agrees to the bit.

pub mod chess;
pub mod duel;
pub mod field;
pub mod maze;
pub mod play;
pub mod puzzle;
#[cfg(test)]
mod tests;
