//! Has the solver look for a way through a draft, a little on each tick.

use std::ops::ControlFlow;

use engine::ui::Message;
use rules::play::puzzle::{Effort, Search, Shot};
use rules::puzzle::{Board, LevelError, Puzzle, Sketch};

const POSITIONS_PER_TICK: usize = 6;

enum Verdict {
    Unplayable(LevelError),
    Searching(Search),
    Solved(Vec<Shot>),
    Unsolved,
}

pub(super) struct Proof {
    /// What the verdict is about.
    sketch: Sketch,
    verdict: Verdict,
}

impl Proof {
    pub fn of(sketch: &Sketch) -> Self {
        let verdict = match Board::try_from(sketch.clone()) {
            Ok(board) => Verdict::Searching(Search::new(Puzzle::new(&board), Effort::Hint)),
            Err(error) => Verdict::Unplayable(error),
        };
        Self { sketch: sketch.clone(), verdict }
    }

    /// Starts again if the draft has changed.
    pub fn follow(&mut self, sketch: &Sketch) {
        if *sketch != self.sketch {
            *self = Self::of(sketch);
        }
    }

    pub fn tick(&mut self) {
        if let Verdict::Searching(search) = &mut self.verdict
            && let ControlFlow::Break(way) = search.advance(POSITIONS_PER_TICK)
        {
            self.verdict = way.map_or(Verdict::Unsolved, Verdict::Solved);
        }
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.verdict, Verdict::Searching(_))
    }

    pub fn way(&self) -> Option<&[Shot]> {
        if let Verdict::Solved(way) = &self.verdict { Some(way) } else { None }
    }

    pub fn summary(&self) -> Message {
        match &self.verdict {
            Verdict::Unplayable(LevelError::KeyOnCeiling) => "draft-key".into(),
            Verdict::Unplayable(_) => "draft-empty".into(),
            Verdict::Searching(_) => "hint-thinking".into(),
            Verdict::Solved(way) => Message::new("draft-solved").count(way.len() as u32),
            Verdict::Unsolved => "draft-unsolved".into(),
        }
    }
}
