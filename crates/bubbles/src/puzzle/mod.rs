//! The solo puzzles' screens: the picker, a level, its result, and players' own sets.

mod help;
mod import;
mod imported;
mod layout;
mod level;
mod onward;
mod outcome;
mod picker;
mod save;
mod show;
mod spot;
mod thumbnail;

pub use self::import::{import, read_level_file};
pub use self::imported::ImportedScreen;
pub use self::level::LevelScreen;
pub use self::picker::PickerScreen;
pub use self::save::Save;
pub use self::spot::{Packs, Spot};
use self::spot::{arena, shipped_number};
