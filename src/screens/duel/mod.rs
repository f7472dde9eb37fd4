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
mod picture;
mod power_effects;
mod power_status;
mod replay;
mod result;
mod save;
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
pub use result::ResultScreen;
pub use save::Suspended;
pub use scene::Overlay;
use screen::DuelScreen;
pub use show::Show;
pub use tutorial::TutorialScreen;
pub use waiting::continue_waiting;

use crate::render::Rgba;
use crate::rules::duel::Seat;
use crate::ui::palette::{MAGENTA, MARIGOLD, TURQUOISE};

/// The seat of whoever holds the device.
const PLAYER: Seat = Seat::First;
const RIVAL: Seat = PLAYER.rival();

/// The key and the colour of a match's result, as the player hears it.
pub fn verdict(winner: Option<Seat>) -> (&'static str, Rgba) {
    match winner {
        Some(PLAYER) => ("victory", MARIGOLD),
        Some(RIVAL) => ("defeat", MAGENTA),
        None => ("draw", TURQUOISE),
    }
}
