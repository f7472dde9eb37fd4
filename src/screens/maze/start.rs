//! Opens a level at its start.

use super::MenuScreen;
use super::level::LevelScreen;
use crate::play::maze::Run;
use crate::screens::{Route, Screen, World};

/// It leaves no trace in the saves.
pub fn unsaved_level(id: &str, character: Option<&str>, world: &World) -> Route {
    let member = character.and_then(|id| world.tour.member(id));
    let member = member.unwrap_or(world.saves.maze().member(&world.tour));
    Route::MazeLevel { id: id.into(), member, is_saved: false }
}

/// The menu instead, if the level has been taken off the set list since it was chosen.
pub fn start(id: &str, member: usize, is_saved: bool, world: &mut World) -> Box<dyn Screen> {
    let Some(run) = Run::new(&world.tour, id, member) else {
        return Box::new(MenuScreen::new(world));
    };
    if is_saved {
        // A level for one member alone does not change whom the player likes to be.
        let chosen =
            run.level.characters.is_empty().then(|| world.tour.band[run.member].id.clone());
        world.saves.change_maze(|save| {
            (save.run, save.character) = (None, chosen.or(save.character.take()))
        });
    }
    Box::new(LevelScreen::new(run, is_saved))
}
