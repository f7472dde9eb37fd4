//! The ways out of a level, which its pause menu and its result share.

use engine::{Transition, World};

use super::{LevelRef, Packs, Save};
use crate::Route;

/// Forgets the attempt.
pub(super) fn afresh(level_ref: &LevelRef, world: &mut World) -> Route {
    world.saves.change(|save: &mut Save| save.keep_attempt(level_ref.id(), None));
    Route::Puzzle(level_ref.clone())
}

pub(super) fn next(level_ref: &LevelRef, world: &World) -> Transition {
    level_ref
        .next(world.get::<Packs>())
        .map_or_else(|| leave(level_ref), |next| Transition::go(Route::Puzzle(next)))
}

pub(super) fn skip(level_ref: &LevelRef, world: &mut World) -> Transition {
    world.saves.change(|save: &mut Save| save.skip(level_ref));
    next(level_ref, world)
}

pub(super) fn leave(level_ref: &LevelRef) -> Transition {
    Transition::go(Route::Puzzles(level_ref.clone()))
}
