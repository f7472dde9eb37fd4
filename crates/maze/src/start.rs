//! Opens a level at its start.

use engine::{Screen, World};
use rules::play::maze::{Campaign, Run};

use crate::level::LevelScreen;
use crate::menu::MenuScreen;
use crate::{Route, Save};

/// It leaves no trace in the saves.
pub fn unsaved_level(id: &str, character: Option<&str>, world: &World) -> Route {
    let member = character.and_then(|id| world.get::<Campaign>().member(id));
    let member = member.unwrap_or(world.saves.get::<Save>().member(world.get::<Campaign>()));
    Route::Level { id: id.into(), member, is_saved: false }
}

/// The menu instead, if the level has been taken off the set list since it was chosen.
pub(super) fn start(id: &str, member: usize, is_saved: bool, world: &mut World) -> Box<dyn Screen> {
    let Some(run) = Run::new(world.get::<Campaign>(), id, member) else {
        return Box::new(MenuScreen::new(world));
    };
    if is_saved {
        Save::remember_member(id, run.member, world);
        world.saves.change(|save: &mut Save| save.run = None);
    }
    Box::new(LevelScreen::new(run, is_saved, world))
}
