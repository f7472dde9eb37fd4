//! The screens that belong to no one game.

pub mod bench;
mod credits;
mod document;
mod privacy;
mod settings;
mod title;

use engine::{AppRoute, Screen};

pub use self::credits::CreditsScreen;
use self::settings::SettingsScreen;
use self::title::TitleScreen;

pub fn open(route: AppRoute) -> Box<dyn Screen> {
    match route {
        AppRoute::Title => Box::new(TitleScreen),
        AppRoute::Settings => Box::new(SettingsScreen),
    }
}
