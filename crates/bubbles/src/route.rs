//! Names for the screens that are led back to, so that no two screens need import each other.

use rules::play::Series;

use crate::duel::DuelKind;
use crate::puzzle::LevelRef;

pub enum Route {
    Title,
    Ladder,
    Duel(DuelKind),
    /// Wherever its run stands.
    Descent,
    /// Of the tutorial, after this many that have been passed.
    Lesson(u8),
    /// The next duel of two players on one device.
    Together(Box<Series>),
    Puzzle(LevelRef),
    /// The picker, open at this level.
    Puzzles(LevelRef),
}
