//! The two seats, as whoever holds the device sees them.

use engine::render::Rgba;
use engine::ui::Message;
use engine::ui::palette::{MAGENTA, MARIGOLD, TURQUOISE};
use rules::duel::{Balance, Ending, Seat, State};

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

/// Why a match ended as it did, as it is told to the player.
pub(super) fn reason(state: &State, balance: &Balance) -> Message {
    let is_level = state.sides[PLAYER].gems == state.sides[RIVAL].gems;
    let key = match state.outcome.and_then(|it| Some((it.winner?, it.ending))) {
        None => "drawn",
        Some((PLAYER, Ending::FullField)) => "won-full-field",
        Some((PLAYER, _)) if is_level => "won-resets",
        Some((PLAYER, Ending::Gems)) => "won-gems",
        Some((PLAYER, Ending::Time)) => "won-time",
        Some((RIVAL, Ending::FullField)) => "lost-full-field",
        Some((RIVAL, _)) if is_level => "lost-resets",
        Some((RIVAL, Ending::Gems)) => "lost-gems",
        Some((RIVAL, Ending::Time)) => "lost-time",
    };
    Message::new(key).count(balance.gems.to_win)
}
