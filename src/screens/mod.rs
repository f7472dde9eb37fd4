//! What the player sees. A screen turns state into pictures, and input into transitions.

mod arena;
pub mod bench;
mod bubbles;
mod cast;
pub mod chess;
mod countdown;
mod curtain;
mod dial;
mod duel;
mod help;
pub mod maze;
mod menus;
mod night;
mod page;
mod progress;
mod prompt;
pub mod puzzle;
mod report;
mod route;
mod router;
mod saves;
mod screen;
mod sheet;
mod shooter;
mod world;

pub use self::duel::{Matchup, ResultScreen, duel_help, versus};
pub use self::menus::{CreditsScreen, FiguresScreen, QuickScreen, ReplaysScreen};
pub use self::progress::{Billing, Progress, Settings};
pub use self::report::GameReport;
pub use self::route::Route;
pub use self::router::open;
pub use self::saves::Saves;
pub use self::screen::{Moment, Screen, Transition, seconds};
pub use self::world::World;
