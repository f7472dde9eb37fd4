//! What a player's controls ask of a duel.

use common::Ticks;
use rules::duel::{Balance, Input, State};

use super::PLAYER;
use crate::shooter::Controls;

/// For the coming tick.
pub(super) fn take(controls: &mut Controls, state: &State, balance: &Balance) -> Input {
    let (side, ballistics) = (&state.sides[PLAYER], balance.ballistics());
    if state.is_frozen() || side.reset.suspends_play() {
        controls.wait(ballistics);
        return Input::aiming(controls.aiming(ballistics).aim);
    }
    controls.tick(ballistics, side.launcher.cooldown <= Ticks::ONE)
}
