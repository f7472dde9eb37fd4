//! Duels between two people: on one device, or across a network.

mod host;
mod join;
mod lobby;
mod menu;
mod online;
mod round;
mod together;

pub use self::host::HostScreen;
pub use self::join::JoinScreen;
pub use self::menu::MenuScreen;
pub use self::together::TogetherScreen;
