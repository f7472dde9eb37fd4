//! The level editor: the shelf of drafts, the board that is painted, its palette and its details.

mod action;
mod details;
mod easel;
mod layout;
mod palette;
mod proof;
mod screen;
mod shelf;

pub use self::screen::EditorScreen;
pub(super) use self::shelf::ShelfScreen;
