//! Opens the screen on which the app was told to start.

use super::{FirstScreen, Launch};
use crate::play::maze::Tour;
use crate::rules::chess::Chapter;
use crate::screens::bench::BenchmarkScreen;
use crate::screens::{
    CreditsScreen, FiguresScreen, LadderScreen, Matchup, QuickScreen, ReplaysScreen, ResultScreen,
    Screen, SettingsScreen, TitleScreen, World, chess, duel_help, maze, puzzle, versus,
};

impl FirstScreen {
    pub(super) fn of(launch: &Launch) -> Self {
        let implied = launch.scenario.as_ref().map(|_| Self::Duel);
        let implied = implied.or(launch.position.as_ref().map(|_| Self::Board));
        let names_level = launch.map.is_some() || launch.level.is_some();
        let implied = implied.or(names_level.then_some(Self::Level));
        let implied = implied.or(launch.invitation.map(|_| Self::Join));
        launch.screen.or(implied).unwrap_or(Self::Title)
    }

    pub(super) fn open(self, launch: &Launch, world: &mut World) -> Box<dyn Screen> {
        let [first, second, third] = Chapter::ALL;
        match self {
            Self::Title => Box::new(TitleScreen),
            Self::Duel | Self::Pause => Matchup::Scenario.start(world),
            Self::Tutorial => Matchup::Tutorial.start(world),
            Self::Result => Box::new(ResultScreen::sample(world)),
            Self::Help => Box::new(duel_help()),
            Self::Ladder => Box::new(LadderScreen::new(world)),
            Self::Quick => Box::new(QuickScreen),
            Self::Replays => Box::<ReplaysScreen>::default(),
            Self::Figures => Box::new(FiguresScreen),
            Self::Settings => Box::new(SettingsScreen),
            Self::Credits => Box::new(CreditsScreen::new(world)),
            Self::Benchmark => Box::<BenchmarkScreen>::default(),
            Self::Chess => Box::new(chess::MenuScreen::new(world)),
            Self::Board => chess::unsaved_game(launch.position.clone(), world),
            Self::Chapter1 => chess::unsaved_chapter(first, world),
            Self::Chapter2 => chess::unsaved_chapter(second, world),
            Self::Chapter3 => chess::unsaved_chapter(third, world),
            Self::Versus => Box::new(versus::MenuScreen::new(world)),
            Self::Together => versus::MenuScreen::new(world).start_together(world),
            Self::Host => {
                Box::new(versus::HostScreen::new(world.balance.rows.reference_arena, world))
            }
            Self::Join => Box::new(versus::JoinScreen::new(launch.invitation)),
            Self::Puzzles => Box::new(puzzle::PickerScreen::new(world)),
            Self::Puzzle => Box::new(puzzle::LevelScreen::first(world)),
            Self::Platformer => Box::new(maze::MenuScreen::new(world)),
            Self::Level => {
                let id = launch.map.as_ref().map(|_| Tour::DESIGNERS).or(launch.level.as_deref());
                maze::unsaved_level(
                    id.unwrap_or(Tour::TEST_ROOM),
                    launch.character.as_deref(),
                    world,
                )
            }
        }
    }
}
