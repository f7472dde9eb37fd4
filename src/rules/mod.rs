//! The games' rules: state and inputs go in, state and events come out.
//!
//! Nothing here touches a window, a clock, a file or a float, so every machine agrees to the bit.

mod chance;
mod checksum;
pub mod chess;
pub mod duel;
pub mod field;
mod invalid;
pub mod maze;
mod phrase;
pub mod puzzle;
mod ticks;

pub use chance::Chance;
pub use checksum::Checksum;
pub use invalid::{Invalid, within};
pub use phrase::{Phrase, fits};
pub use ticks::Ticks;
