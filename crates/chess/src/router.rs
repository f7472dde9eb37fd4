//! Makes the screen that a route names.

use engine::{Screen, World};

use crate::start::{go_on, start_free};
use crate::{MenuScreen, Route};

impl engine::Route for Route {
    fn open(self: Box<Self>, world: &mut World) -> Box<dyn Screen> {
        match *self {
            Self::Menu => Box::new(MenuScreen::new(world)),
            Self::Campaign(campaign, save_target) => go_on(*campaign, save_target, world),
            Self::FreeGame(lineup, start, save_target) => {
                start_free(lineup, *start, save_target, world)
            }
        }
    }
}
