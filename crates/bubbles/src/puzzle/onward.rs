//! The ways out of a level, which its pause menu and its result share.

use engine::{Transition, World};

use super::{Save, Spot};
use crate::Route;
use crate::puzzle::Packs;

/// Forgets the attempt.
pub(super) fn afresh(spot: &Spot, world: &mut World) -> Route {
    world.saves.change(|save: &mut Save| save.keep_attempt(spot.place(), None));
    Route::Puzzle(spot.clone())
}

pub(super) fn next(spot: &Spot, world: &World) -> Transition {
    spot.next(world.get::<Packs>())
        .map_or_else(|| leave(spot), |next| Transition::go(Route::Puzzle(next)))
}

pub(super) fn skip(spot: &Spot, world: &mut World) -> Transition {
    world.saves.change(|save: &mut Save| save.skip(spot));
    next(spot, world)
}

pub(super) fn leave(spot: &Spot) -> Transition {
    Transition::go(Route::Puzzles(spot.clone()))
}
