//! The solo puzzles' screens: the picker, a level, its result, and players' own sets.

mod help;
mod import;
mod imported;
mod layout;
mod level;
mod level_ref;
mod onward;
mod outcome;
mod picker;
mod save;
mod thumbnail;
mod view;

pub use self::import::{import, read_level_file};
pub use self::imported::ImportedScreen;
pub(crate) use self::level::LevelScreen;
pub use self::level_ref::{LevelRef, Packs};
use self::level_ref::{arena, shipped_number};
pub use self::picker::PickerScreen;
pub use self::save::Save;
