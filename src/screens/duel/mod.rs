//! The bubble duel's screens: the match itself, its pause menu, its result, its replay and its lessons.

mod board;
mod captions;
mod card;
mod decor;
mod effects;
mod haptics;
mod help;
mod hud;
mod launcher;
mod layout;
mod matchup;
mod notices;
mod orders;
mod pause;
mod power_effects;
mod power_status;
mod replay;
mod result;
mod scene;
mod screen;
mod show;
mod sounds;
mod sparks;
mod status;
mod tutorial;
pub mod versus;
mod waiting;

pub use help::duel_help;
pub use matchup::Matchup;
pub use replay::ReplayScreen;
pub use result::{ResultScreen, verdict};
use screen::DuelScreen;
pub use show::{Overlay, Show};
pub use tutorial::TutorialScreen;
pub use waiting::continue_waiting;

use crate::rules::duel::Seat;

/// The seat of whoever holds the device.
const PLAYER: Seat = Seat::First;
const RIVAL: Seat = PLAYER.rival();
