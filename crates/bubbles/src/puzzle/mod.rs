//! The solo puzzles' screens: the picker, a level, its result, the editor, and players' own sets.

mod action;
mod caption;
mod ceiling;
mod designer;
mod drafts;
mod editor;
mod effects;
mod help;
mod hud;
mod import;
mod imported;
mod layout;
mod level;
mod level_ref;
mod outcome;
mod picker;
mod pieces;
mod save;
mod set_file;
mod thumbnail;
mod view;

pub use self::designer::DesignersSet;
pub use self::drafts::Drafts;
pub use self::editor::EditorScreen;
pub use self::import::import;
pub use self::imported::{Arrival, ImportedScreen};
pub(crate) use self::level::LevelScreen;
pub use self::level_ref::{LevelRef, Packs};
use self::level_ref::{arena, shipped};
pub use self::picker::PickerScreen;
pub use self::save::Save;
pub use self::set_file::read_level_file;
