//! Names for the screens that are led back to, so that no two screens need import each other.

use rules::play::Series;

use crate::duel::Matchup;
use crate::puzzle::Spot;

pub enum Route {
    Title,
    Ladder,
    Duel(Matchup),
    /// Of the tutorial, after this many that have been passed.
    Lesson(u8),
    /// The next duel of two players on one device.
    Together(Box<Series>),
    Puzzle(Spot),
    /// The picker, open at this level.
    Puzzles(Spot),
}
