//! The screens on which the app can be told to start.

use super::Launch;
use crate::play::maze::Tour;
use crate::rules::chess::Chapter;
use crate::screens::bench::BenchmarkScreen;
use crate::screens::{
    FiguresScreen, LadderScreen, Matchup, QuickScreen, ReplaysScreen, ResultScreen, Screen,
    SettingsScreen, TitleScreen, World, chess, duel_help, maze, puzzle, versus,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FirstScreen {
    Title,
    Duel,
    Pause,
    Result,
    Help,
    Tutorial,
    Ladder,
    Quick,
    Replays,
    Figures,
    Settings,
    Benchmark,
    Chess,
    Board,
    #[value(name = "chapter-1")]
    Chapter1,
    #[value(name = "chapter-2")]
    Chapter2,
    #[value(name = "chapter-3")]
    Chapter3,
    Platformer,
    Level,
    Versus,
    Together,
    Host,
    Join,
    Puzzles,
    Puzzle,
}

impl FirstScreen {
    pub(super) fn of(launch: &Launch) -> Self {
        let implied = launch.scenario.as_ref().map(|_| Self::Duel);
        let implied = implied.or(launch.position.as_ref().map(|_| Self::Board));
        let names_level = launch.map.is_some() || launch.level.is_some();
        let implied = implied.or(names_level.then_some(Self::Level));
        let implied = implied.or(launch.invitation.map(|_| Self::Join));
        launch.screen.or(implied).unwrap_or(Self::Title)
    }

    /// With whether it is a menu, which has the title behind it.
    pub(super) fn open(self, launch: &Launch, world: &mut World) -> (Box<dyn Screen>, bool) {
        let [first, second, third] = Chapter::ALL;
        match self {
            Self::Title => (Box::new(TitleScreen), false),
            Self::Duel | Self::Pause => (Matchup::Scenario.start(world), false),
            Self::Tutorial => (Matchup::Tutorial.start(world), false),
            Self::Result => (Box::new(ResultScreen::sample(world)), false),
            Self::Help => (Box::new(duel_help()), true),
            Self::Ladder => (Box::new(LadderScreen::new(world)), true),
            Self::Quick => (Box::new(QuickScreen), true),
            Self::Replays => (Box::<ReplaysScreen>::default(), true),
            Self::Figures => (Box::new(FiguresScreen), true),
            Self::Settings => (Box::new(SettingsScreen), true),
            Self::Benchmark => (Box::<BenchmarkScreen>::default(), true),
            Self::Chess => (Box::new(chess::MenuScreen::new(world)), true),
            Self::Board => (chess::unsaved_game(launch.position.clone(), world), false),
            Self::Chapter1 => (chess::unsaved_chapter(first, world), false),
            Self::Chapter2 => (chess::unsaved_chapter(second, world), false),
            Self::Chapter3 => (chess::unsaved_chapter(third, world), false),
            Self::Versus => (Box::new(versus::MenuScreen::new(world)), true),
            Self::Together => (versus::MenuScreen::new(world).start_together(world), false),
            Self::Host => {
                (Box::new(versus::HostScreen::new(world.balance.rows.reference_arena, world)), true)
            }
            Self::Join => (Box::new(versus::JoinScreen::new(launch.invitation)), true),
            Self::Puzzles => (Box::new(puzzle::PickerScreen::new(world)), true),
            Self::Puzzle => (Box::new(puzzle::LevelScreen::first(world)), false),
            Self::Platformer => (Box::new(maze::MenuScreen::new(world)), true),
            Self::Level => {
                let id = launch.map.as_ref().map(|_| Tour::DESIGNERS).or(launch.level.as_deref());
                (
                    maze::unsaved_level(
                        id.unwrap_or(Tour::TEST_ROOM),
                        launch.character.as_deref(),
                        world,
                    ),
                    false,
                )
            }
        }
    }
}
