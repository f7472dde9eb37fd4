//! Play through a server: its menu, its rooms, the player's profile and the leaderboards.

mod accounts;
mod action;
mod asking;
mod boards;
mod code;
mod lobby;
mod menu;
mod playing;
mod profile;
mod record;
mod report;
mod room;
mod server;
mod trouble;

pub use accounts::{Access, Accounts};
pub use menu::InternetScreen;
pub use room::RoomScreen;
pub use server::ServerScreen;
