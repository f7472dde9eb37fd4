//! Makes the screen that a route names.

use engine::{Resources, Screen, World};
use rules::duel::{Balance, TwistBook};
use rules::play::{Scenario, SoloBook};

use crate::duel::internet::InternetScreen;
use crate::duel::{DuelKind, DuelScreen, TutorialScreen, versus};
use crate::menus::LadderScreen;
use crate::{Route, modes, puzzle};

impl engine::Route for Route {
    fn open(self: Box<Self>, world: &mut World) -> Box<dyn Screen> {
        match *self {
            Self::Title => Box::new(engine::AppRoute::Title).open(world),
            Self::Ladder => Box::new(LadderScreen::new(world)),
            Self::Internet(options) => Box::new(InternetScreen(options)),
            Self::Duel(duel_kind) => match DuelScreen::start(duel_kind, world) {
                Some(duel) => Box::new(duel),
                None => modes::open_descent(world),
            },
            Self::Descent => modes::open_descent(world),
            Self::Lesson(passed) => match TutorialScreen::after(passed, world) {
                Some(lesson) => Box::new(lesson),
                None => Box::new(TutorialScreen::leave(world)).open(world),
            },
            Self::Together(series) => Box::new(versus::TogetherScreen::new(*series)),
            Self::Puzzle(level_ref) => Box::new(puzzle::LevelScreen::new(level_ref, world)),
            Self::Puzzles(level_ref) => Box::new(puzzle::PickerScreen::at(level_ref, world)),
        }
    }

    fn is_outdated(&self, old: &Resources, new: &Resources) -> bool {
        let Self::Duel(duel_kind) = self else { return false };
        old.differ_in::<Balance>(new)
            || old.differ_in::<SoloBook>(new)
            || old.differ_in::<TwistBook>(new)
            || (*duel_kind == DuelKind::Scenario && old.differ_in::<Option<Scenario>>(new))
    }
}
