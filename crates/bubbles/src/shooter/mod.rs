//! What the duel and the puzzles have in common: aiming, the launcher, and bubbles as they go.

mod controls;
mod feat;
pub mod flashes;
pub mod labels;
pub mod launcher;
mod layout;
pub mod popping;
mod spray;

pub use controls::{Aiming, Controls};
pub use feat::{Feat, Impact};
pub use layout::{FRAME, LauncherLayout, PITCH, fit, line_under, well_of};
pub use spray::Spray;
