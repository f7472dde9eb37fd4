//! The screens that belong to no one game.

pub mod bench;
mod card;
mod credits;
mod device;
mod document;
mod privacy;
mod settings;
mod title;
mod transfer;

use engine::{AppRoute, Screen};

pub use self::card::Card;
pub use self::credits::CreditsScreen;
use self::settings::SettingsScreen;
use self::title::TitleScreen;
pub use self::transfer::offer_import;

pub fn open(route: AppRoute) -> Box<dyn Screen> {
    match route {
        AppRoute::Title => Box::new(TitleScreen),
        AppRoute::Settings => Box::new(SettingsScreen),
    }
}
