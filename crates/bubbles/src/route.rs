//! Names for the screens that are led back to, so that no two screens need import each other.

use online::Options;
use rules::play::Series;

use crate::duel::DuelKind;
use crate::puzzle::LevelRef;

pub enum Route {
    Title,
    Ladder,
    /// With the options of the rooms that it opens, if they are not the usual ones.
    Internet(Option<Options>),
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
