//! Opens the screen on which the app was told to start.

use bubbles::Route;
use bubbles::duel::{DuelKind, ResultScreen, duel_help, versus};
use bubbles::menus::{QuickScreen, ReplaysScreen, StatsScreen};
use bubbles::modes::{AwardsScreen, DailyScreen, EndlessScreen};
use bubbles::puzzle::{self, LevelRef, Packs};
use engine::{AppRoute, Screen, World};
use rules::chess::Chapter;
use rules::duel::Balance;
use rules::play::maze::Campaign;

use super::{FirstScreen, Launch};
use crate::screens::CreditsScreen;
use crate::screens::bench::BenchmarkScreen;

impl FirstScreen {
    pub(super) fn of(launch: &Launch) -> Self {
        let implied = launch.scenario.as_ref().map(|_| Self::Duel);
        let implied = implied.or(launch.position.as_ref().map(|_| Self::Board));
        let implied = implied.or(launch.puzzle.map(|_| Self::Puzzle));
        let implied = implied.or(launch.levels.as_ref().map(|_| Self::Puzzles));
        let names_level = launch.map.is_some() || launch.level.is_some();
        let implied = implied.or(names_level.then_some(Self::Level));
        let implied = implied.or(launch.invitation.map(|_| Self::Join));
        launch.screen.or(implied).unwrap_or(Self::Title)
    }

    pub(super) fn open(self, launch: &Launch, world: &mut World) -> Box<dyn Screen> {
        let [first, second, third] = Chapter::ALL;
        match self {
            Self::Title => open(AppRoute::Title, world),
            Self::Duel | Self::Pause => open(Route::Duel(DuelKind::Scenario), world),
            Self::Tutorial => open(Route::Lesson(0), world),
            Self::Result => Box::new(ResultScreen::sample(world)),
            Self::Help => Box::new(duel_help()),
            Self::Ladder => open(Route::Ladder, world),
            Self::Quick => Box::new(QuickScreen),
            Self::Replays => Box::<ReplaysScreen>::default(),
            Self::Figures => Box::new(StatsScreen),
            Self::Settings => open(AppRoute::Settings, world),
            Self::Credits => Box::new(CreditsScreen::new(world)),
            Self::Benchmark => Box::<BenchmarkScreen>::default(),
            Self::Chess => open(chess::Route::Menu, world),
            Self::Board => open(chess::unsaved_game(launch.position.clone()), world),
            Self::Chapter1 => open(chess::unsaved_chapter(first, world), world),
            Self::Chapter2 => open(chess::unsaved_chapter(second, world), world),
            Self::Chapter3 => open(chess::unsaved_chapter(third, world), world),
            Self::Versus => Box::new(versus::MenuScreen::new(world)),
            Self::Together => versus::MenuScreen::new(world).start_together(world),
            Self::Host => Box::new(versus::HostScreen::new(
                world.get::<Balance>().rows.reference_arena,
                None,
                world,
            )),
            Self::Join => Box::new(versus::JoinScreen::new(launch.invitation)),
            Self::Internet => open(Route::Internet(None), world),
            Self::Endless => Box::<EndlessScreen>::default(),
            Self::Daily => Box::<DailyScreen>::default(),
            Self::Descent => open(Route::Descent, world),
            Self::Awards => Box::<AwardsScreen>::default(),
            Self::Puzzles => Box::new(puzzle::PickerScreen::new(world)),
            Self::Puzzle => {
                let chosen = launch
                    .puzzle
                    .and_then(|number| LevelRef::numbered(number, world.get::<Packs>()));
                let due = || world.saves.get::<puzzle::Save>().next_in(&world.get::<Packs>()[0]);
                open(Route::Puzzle(chosen.unwrap_or_else(due)), world)
            }
            Self::Editor => Box::new(puzzle::EditorScreen::latest(world)),
            Self::Platformer => open(maze::Route::Menu(None), world),
            Self::Level => {
                let id =
                    launch.map.as_ref().map(|_| Campaign::DESIGNERS).or(launch.level.as_deref());
                let character = launch.character.as_deref();
                open(
                    maze::unsaved_level(id.unwrap_or(Campaign::TEST_ROOM), character, world),
                    world,
                )
            }
        }
    }
}

pub(super) fn open(route: impl engine::Route, world: &mut World) -> Box<dyn Screen> {
    Box::new(route).open(world)
}
