//! What every game in Reprieve is built on: drawing, widgets, sound, saves, the network and the
//! [`Screen`] trait. It knows no game. A game describes itself with a [`Game`].

mod app_route;
pub mod audio;
mod game;
pub mod kit;
pub mod net;
pub mod render;
mod report;
mod resources;
pub mod save;
mod screen;
mod settings;
mod source;
pub mod ui;
mod world;

pub use chrono::{Datelike, NaiveDate as Date};

pub use self::app_route::{AppRoute, AppScreens};
pub use self::game::{Game, Tile};
pub use self::report::GameReport;
pub use self::resources::Resources;
pub use self::screen::{AnyUi, Hud, Moment, Route, Sample, Screen, Transition, Ui, seconds};
pub use self::settings::{Preferences, Settings};
pub use self::source::Source;
pub use self::world::{Traits, World};
