//! Duels between two people: on one device, or across a network.

mod host;
mod join;
mod menu;
mod online;
mod round;
mod together;

pub use self::host::HostScreen;
pub use self::join::JoinScreen;
pub use self::menu::MenuScreen;
pub use self::online::Report;
use crate::net::Setback;

/// The key of its message.
fn explain(setback: Setback) -> &'static str {
    match setback {
        Setback::Version => "setback-version",
        Setback::Rules => "setback-rules",
        Setback::Code => "setback-code",
        Setback::Taken => "setback-taken",
        Setback::Silence => "setback-silence",
    }
}
