//! Awards for ways of playing, and the looks that they open.

mod earning;
mod list;
mod screen;
mod wardrobe;

pub use earning::observe_play;
pub(super) use earning::observe_run;
pub use list::{AWARDS, Play};
pub use screen::AwardsScreen;
