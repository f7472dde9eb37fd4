//! The few small things that both the rules and the engine need, so that neither depends on the other.

pub mod checksum;
mod file;
mod invalid;
mod object;
mod phrase;
mod rng;
mod ticks;

pub use checksum::Checksum;
pub use file::{Assets, FileError, MOST_BYTES, TextFile};
pub use invalid::{Invalid, within};
pub use object::Object;
pub use phrase::{Phrase, fits};
pub use rng::Rng;
pub use ticks::Ticks;
