//! The menus that lead to a duel, or look back on those that were played.

mod figures;
mod ladder;
mod quick;
mod replays;

pub use self::figures::FiguresScreen;
pub use self::ladder::LadderScreen;
pub use self::quick::QuickScreen;
pub use self::replays::ReplaysScreen;
