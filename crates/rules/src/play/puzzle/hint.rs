//! Finds the next shot for a player who is stuck, without holding up a frame.

use std::ops::ControlFlow;

use common::Ticks;

use super::solver::{Effort, Search, Shot};
use crate::puzzle::Puzzle;

const POSITIONS_PER_TICK: usize = 6;
/// After this, the best shot so far is given.
const PATIENCE: Ticks = Ticks(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Take(Shot),
    /// Every line that was tried loses.
    TurnBack,
}

#[derive(Default)]
pub struct Hinter {
    /// Positions from which a way is known, each with its next shot. A player who follows one hint
    /// after another is so kept on one way.
    known: Vec<(Puzzle, Shot)>,
    /// With the position that it began from, and the time that it has left.
    search: Option<(Search, Puzzle, Ticks)>,
}

impl Hinter {
    pub fn learn(&mut self, mut puzzle: Puzzle, way: &[Shot]) {
        for &shot in way {
            let next = shot.taken(&puzzle);
            self.known.push((std::mem::replace(&mut puzzle, next), shot));
        }
    }

    /// Call it on each tick until it answers.
    pub fn think(&mut self, puzzle: &Puzzle) -> Option<Advice> {
        if let Some(shot) = self.recall(puzzle) {
            return Some(Advice::Take(shot));
        }
        let going_on = self.search.take().filter(|(_, from, _)| from == puzzle);
        let begin = || (Search::new(puzzle.clone(), Effort::Hint), puzzle.clone(), PATIENCE);
        let (mut search, from, mut left) = going_on.unwrap_or_else(begin);
        let shot = match search.advance(POSITIONS_PER_TICK) {
            ControlFlow::Break(way) => {
                self.learn(from, &way.unwrap_or_default());
                self.recall(puzzle)
            }
            ControlFlow::Continue(()) if left.count_down() => search.lead(),
            ControlFlow::Continue(()) => {
                self.search = Some((search, from, left));
                return None;
            }
        };
        Some(shot.map_or(Advice::TurnBack, Advice::Take))
    }

    /// The player may have swapped the two bubbles since.
    fn recall(&self, puzzle: &Puzzle) -> Option<Shot> {
        let mut swapped = puzzle.clone();
        swapped.swap();
        self.known.iter().find_map(|&(ref known, shot)| match known {
            _ if known == puzzle => Some(shot),
            _ if *known == swapped => Some(Shot { swap: !shot.swap, ..shot }),
            _ => None,
        })
    }
}
