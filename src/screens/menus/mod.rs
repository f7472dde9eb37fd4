//! The title, and the menus that it leads to.

mod credits;
mod figures;
mod ladder;
mod quick;
mod replays;
mod settings;
mod title;

pub use credits::CreditsScreen;
pub use figures::FiguresScreen;
pub use ladder::LadderScreen;
pub use quick::QuickScreen;
pub use replays::ReplaysScreen;
pub use settings::SettingsScreen;
pub use title::TitleScreen;
