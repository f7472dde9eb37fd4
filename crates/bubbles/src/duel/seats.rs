//! The two seats, as whoever holds the device sees them.

use engine::render::Rgba;
use engine::ui::palette::{MAGENTA, MARIGOLD, TURQUOISE};
use rules::duel::Seat;

pub(super) const PLAYER: Seat = Seat::First;
pub(super) const RIVAL: Seat = PLAYER.rival();

/// The key and the colour of a match's result, as the player hears it.
pub fn verdict(winner: Option<Seat>) -> (&'static str, Rgba) {
    match winner {
        Some(PLAYER) => ("victory", MARIGOLD),
        Some(RIVAL) => ("defeat", MAGENTA),
        None => ("draw", TURQUOISE),
    }
}
