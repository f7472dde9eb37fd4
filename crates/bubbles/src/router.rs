//! Makes the screen that a route names.

use engine::{Screen, World};

use crate::duel::{DuelScreen, TutorialScreen, versus};
use crate::menus::LadderScreen;
use crate::{Route, puzzle};

impl engine::Route for Route {
    fn open(self: Box<Self>, world: &mut World) -> Box<dyn Screen> {
        match *self {
            Self::Title => Box::new(engine::AppRoute::Title).open(world),
            Self::Ladder => Box::new(LadderScreen::new(world)),
            Self::Duel(duel_kind) => Box::new(DuelScreen::start(duel_kind, world)),
            Self::Lesson(passed) => match TutorialScreen::after(passed, world) {
                Some(lesson) => Box::new(lesson),
                None => Box::new(TutorialScreen::leave(world)).open(world),
            },
            Self::Together(series) => Box::new(versus::TogetherScreen::new(*series)),
            Self::Puzzle(level_ref) => Box::new(puzzle::LevelScreen::new(level_ref, world)),
            Self::Puzzles(level_ref) => Box::new(puzzle::PickerScreen::at(level_ref, world)),
        }
    }
}
