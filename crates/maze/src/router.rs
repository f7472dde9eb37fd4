//! Makes the screen that a route names.

use engine::{Resources, Screen, World};
use rules::play::maze::Campaign;

use crate::Route;
use crate::band::BandScreen;
use crate::menu::MenuScreen;
use crate::start::start;

impl engine::Route for Route {
    fn open(self: Box<Self>, world: &mut World) -> Box<dyn Screen> {
        match *self {
            Self::Menu(None) => Box::new(MenuScreen::new(world)),
            Self::Menu(Some(level)) => Box::new(MenuScreen::at(&level, world)),
            Self::Band(level) => Box::new(BandScreen::new(&level, world)),
            Self::Level { id, member, is_saved } => start(&id, member, is_saved, world),
        }
    }

    fn is_outdated(&self, old: &Resources, new: &Resources) -> bool {
        matches!(self, Self::Level { .. }) && old.differ_in::<Campaign>(new)
    }
}
