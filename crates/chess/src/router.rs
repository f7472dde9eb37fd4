//! Makes the screen that a route names.

use engine::{Screen, World};

use crate::start::{go_on, start_free};
use crate::{MenuScreen, Route};

impl engine::Route for Route {
    fn open(self: Box<Self>, world: &mut World) -> Box<dyn Screen> {
        match *self {
            Self::Menu => Box::new(MenuScreen::new(world)),
            Self::Campaign(campaign, berth) => go_on(*campaign, berth, world),
            Self::FreeGame(lineup, start, berth) => start_free(lineup, *start, berth, world),
        }
    }
}
