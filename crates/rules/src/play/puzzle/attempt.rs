//! A player's go at a level, which can be taken back shot by shot.

use std::ops::Not;

use common::Invalid;
use serde::{Deserialize, Serialize};

use super::solver::shoot;
use crate::field::{Aim, Colour};
use crate::puzzle::{Board, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// The checksum of the level that it is at. Saves before version 3 have none.
    #[serde(default)]
    level: Option<u64>,
    /// Undo plays all but the last of them again.
    #[serde(default)]
    fired: Vec<(Colour, Aim)>,
    /// Where `fired` begins, if it is not at the level's start: those saves have no earlier shots.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<Box<Puzzle>>,
    /// By an undo or a hint.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_helped: bool,
}

impl Attempt {
    pub fn new(board: &Board) -> Self {
        let (puzzle, level) = (Puzzle::new(board), Some(board.checksum().0));
        Self { puzzle, level, fired: Vec::new(), origin: None, is_helped: false }
    }

    /// False once a designer has changed the level.
    pub fn is_at(&self, board: &Board) -> bool {
        self.level.is_none_or(|level| level == board.checksum().0)
    }

    /// False, with nothing done, unless the puzzle is ready.
    pub fn fire(&mut self, aim: Aim) -> bool {
        if self.puzzle.is_ready() {
            if self.fired.is_empty() && self.puzzle.shots() > 0 {
                self.origin = Some(Box::new(self.puzzle.clone()));
            }
            self.fired.push((self.puzzle.loaded, aim));
        }
        self.puzzle.fire(aim)
    }

    pub fn can_undo(&self) -> bool {
        !self.fired.is_empty()
    }

    /// Takes back the latest shot, even in flight. Its bubble is in the launcher again.
    pub fn undo(&mut self, board: &Board) {
        let Some((last, _)) = self.fired.pop() else { return };
        let mut puzzle = self.origin.as_deref().cloned().unwrap_or_else(|| Puzzle::new(board));
        for &(colour, aim) in &self.fired {
            let swap = puzzle.loaded != colour;
            shoot(&mut puzzle, swap, aim, |_| {});
        }
        if puzzle.loaded != last {
            puzzle.swap();
        }
        (self.puzzle, self.is_helped) = (puzzle, true);
    }

    /// For one that was loaded.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.origin
            .iter()
            .try_for_each(|it| it.validate().map_err(|fault| fault.under("origin")))?;
        self.puzzle.validate()
    }
}
