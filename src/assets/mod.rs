//! The text files that the app reads: built into the binary, or from disk, and parsed the same way.

mod balance;
mod embedded;
mod file;
mod lore;
mod map;
mod object;
mod source;

pub use balance::parse_balance;
pub use embedded::{FONT, FONT_LICENCE, LIBRARY_CREDITS};
pub use file::{FileError, MOST_BYTES, TextFile};
pub use lore::load_lore;
pub use map::{Map, files_of_map, read_map, read_map_from_disk};
pub use object::Object;
pub use source::Source;
