//! The ways out of a level, which its pause menu and its result share.

use super::Spot;
use crate::screens::{Route, Transition, World};

/// Forgets the attempt.
pub(super) fn afresh(spot: &Spot, world: &mut World) -> Route {
    world.saves.change_puzzles(|save| save.keep_attempt(spot.place(), None));
    Route::Puzzle(spot.clone())
}

pub(super) fn next(spot: &Spot, world: &World) -> Transition {
    spot.next(&world.packs).map_or_else(|| leave(spot), |next| Transition::Go(Route::Puzzle(next)))
}

pub(super) fn skip(spot: &Spot, world: &mut World) -> Transition {
    world.saves.change_puzzles(|save| save.skip(spot));
    next(spot, world)
}

pub(super) fn leave(spot: &Spot) -> Transition {
    Transition::Go(Route::Puzzles(spot.clone()))
}
