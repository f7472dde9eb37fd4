//! The app's own screens, to which any game may lead.

use crate::{Route, Screen, World};

#[derive(Clone, Copy, Debug)]
pub enum AppRoute {
    Title,
    Settings,
}

/// Opens them. The app puts it among the resources, since the engine cannot import the app.
pub struct AppScreens(pub fn(AppRoute) -> Box<dyn Screen>);

impl Route for AppRoute {
    fn open(self: Box<Self>, world: &mut World) -> Box<dyn Screen> {
        world.get::<AppScreens>().0(*self)
    }
}
