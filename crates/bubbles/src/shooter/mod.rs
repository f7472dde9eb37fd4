//! What the duel and the puzzles have in common: aiming, the launcher, and bubbles as they go.

mod controls;
pub mod launcher;
pub mod popping;
mod spray;
mod stand;

pub use controls::{Aiming, Controls};
pub use spray::Spray;
pub use stand::{FRAME, PITCH, Stand, fit, well_of};
