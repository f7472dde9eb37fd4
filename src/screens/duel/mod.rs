//! The bubble duel's screens: the match itself, its pause menu, its result and its instructions.

mod board;
mod captions;
mod controls;
mod decor;
mod effects;
mod haptics;
mod help;
mod hud;
mod launcher;
mod layout;
mod notices;
mod pause;
mod result;
mod scene;
mod screen;
mod sparks;
mod status;

pub use help::HelpScreen;
pub use result::ResultScreen;
pub use screen::{DuelScreen, Matchup};

use crate::rules::duel::Seat;

/// The seat of whoever holds the device.
const PLAYER: Seat = Seat::First;
const RIVAL: Seat = PLAYER.rival();
