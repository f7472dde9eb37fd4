//! Names for the screens that are led back to, so that no two screens need import each other.

use super::chess::Berth;
use super::duel::Matchup;
use super::puzzle::Spot;
use crate::play::Series;
use crate::play::chess::Lineup;
use crate::rules::chess::{Board, Campaign};

pub enum Route {
    Title,
    Settings,
    Benchmark,
    Ladder,
    Duel(Matchup),
    /// Of the tutorial, after this many that have been passed.
    Lesson(u8),
    /// The next duel of two players on one device.
    Together(Box<Series>),
    Puzzle(Spot),
    /// The picker, open at this level.
    Puzzles(Spot),
    ChessMenu,
    /// Saves it, and shows where it stands.
    Campaign(Box<Campaign>, Berth),
    FreeGame(Lineup, Box<Board>, Berth),
    /// Open at this level, or else at the one that is due.
    MazeMenu(Option<String>),
    /// The choice of who plays this level.
    Band(String),
    /// From its start. `member` is a place in the band.
    MazeLevel {
        id: String,
        member: usize,
        is_saved: bool,
    },
}
