//! Makes the screen that a route names.

use super::bench::BenchmarkScreen;
use super::duel::{self, TutorialScreen, versus};
use super::menus::{LadderScreen, SettingsScreen, TitleScreen};
use super::{Route, Screen, World, chess, maze, puzzle};

pub fn open(route: Route, world: &mut World) -> Box<dyn Screen> {
    match route {
        Route::Title => Box::new(TitleScreen),
        Route::Settings => Box::new(SettingsScreen),
        Route::Benchmark => Box::<BenchmarkScreen>::default(),
        Route::Ladder => Box::new(LadderScreen::new(world)),
        Route::Duel(matchup) => Box::new(duel::DuelScreen::start(matchup, world)),
        Route::Lesson(passed) => match TutorialScreen::after(passed) {
            Some(lesson) => Box::new(lesson),
            None => open(TutorialScreen::leave(world), world),
        },
        Route::Together(series) => Box::new(versus::TogetherScreen::new(*series)),
        Route::Puzzle(spot) => Box::new(puzzle::LevelScreen::new(spot, world)),
        Route::Puzzles(spot) => Box::new(puzzle::PickerScreen::at(spot, world)),
        Route::ChessMenu => Box::new(chess::MenuScreen::new(world)),
        Route::Campaign(campaign, berth) => chess::go_on(*campaign, berth, world),
        Route::FreeGame(lineup, start, berth) => chess::start_free(lineup, *start, berth, world),
        Route::MazeMenu(None) => Box::new(maze::MenuScreen::new(world)),
        Route::MazeMenu(Some(level)) => Box::new(maze::MenuScreen::at(&level, world)),
        Route::Band(level) => Box::new(maze::BandScreen::new(&level, world)),
        Route::MazeLevel { id, member, is_saved } => maze::start(&id, member, is_saved, world),
    }
}
