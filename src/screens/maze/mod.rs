//! Mortal Maze: its menus, a level as it is played, and what follows one.

mod band;
mod closing;
mod help;
mod level;
mod lineup;
mod menu;
mod options;
mod outcome;
mod rig;
mod save;
mod theme;

use self::band::BandScreen;
use self::level::LevelScreen;
pub use self::level::{Report, exhibition};
pub use self::menu::MenuScreen;
pub use self::rig::drawings;
pub use self::save::Save;
use super::{Screen, Transition, World};
use crate::play::maze::Run;

/// From its start, and leaving no trace in the saves.
pub fn unsaved_level(id: &str, character: Option<&str>, world: &mut World) -> Box<dyn Screen> {
    let member = character.and_then(|id| world.tour.member(id));
    start(id, member.unwrap_or(world.saves.maze().member(&world.tour)), false, world)
}

/// The menu instead, if the level has been taken off the set list since it was chosen.
fn start(id: &str, member: usize, is_saved: bool, world: &mut World) -> Box<dyn Screen> {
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

fn to_menu(world: &World) -> Transition {
    Transition::Open(Box::new(MenuScreen::new(world)))
}

/// To the choice of who plays the level after this one.
fn to_next(after: &str, world: &World) -> Transition {
    match world.tour.level_ids().skip_while(|&id| id != after).nth(1) {
        Some(next) => Transition::OpenOver(
            Box::new(BandScreen::new(next, world)),
            Box::new(MenuScreen::at(next, world)),
        ),
        None => to_menu(world),
    }
}
