//! The menus that lead to a duel, or look back on those that were played.

mod ladder;
mod quick;
mod replays;
mod road;
mod stats;

pub use self::ladder::LadderScreen;
pub use self::quick::QuickScreen;
pub use self::replays::ReplaysScreen;
pub use self::stats::StatsScreen;
