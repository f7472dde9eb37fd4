//! What a player's controls ask of a duel.

use common::Ticks;
use rules::duel::{Balance, Input, State};

use super::PLAYER;
use crate::shooter::Controls;

/// A solo game is long, and its replay has no room for an aim in every tick. Only a shot's aim matters
/// to the rules, and the player's launcher is drawn from the controls.
const SOLO_AIM_INTERVAL: Ticks = Ticks(12);

/// For the coming tick.
pub(super) fn take(controls: &mut Controls, state: &State, balance: &Balance) -> Input {
    let input = ask(controls, state, balance);
    let is_due = input.fire || state.tick.0.is_multiple_of(SOLO_AIM_INTERVAL.0);
    let held = state.sides[PLAYER].launcher.aim;
    if balance.solo.is_some() && !is_due { Input { aim: held, ..input } } else { input }
}

fn ask(controls: &mut Controls, state: &State, balance: &Balance) -> Input {
    let (side, ballistics) = (&state.sides[PLAYER], balance.ballistics());
    if state.is_frozen() || side.reset.suspends_play() {
        controls.wait(ballistics);
        return Input::aiming(controls.aiming(ballistics).aim);
    }
    controls.tick(ballistics, side.launcher.cooldown <= Ticks::ONE)
}
