//! The leaderboards, and the proof that a score was played.

use std::iter;

use rules::duel::{Input, Seat};
use rules::play::{Day, Playback, Replay, SoloBook};
use serde::{Deserialize, Serialize};

use crate::{Name, PackedInput};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Board {
    Rating,
    Endless,
    Daily(Day),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub top: Vec<Row>,
    /// `None` if the player who asked is not on this board.
    pub own: Option<Row>,
    pub players: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// One more than the number of better scores.
    pub rank: u32,
    pub name: Name,
    pub score: u32,
    pub is_own: bool,
}

/// A solo game. It carries no figures and no field: the server deals those itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub board: Board,
    /// A day has its own, so this matters only to Endless.
    pub seed: u64,
    pub points: u32,
    /// Each input, and for how many ticks it was given.
    pub inputs: Vec<(PackedInput, u32)>,
}

impl Score {
    pub fn of(board: Board, replay: Replay) -> Self {
        let (playback, mut duel) = Playback::new(replay);
        let mut inputs: Vec<(PackedInput, u32)> = Vec::new();
        while !duel.is_over() && duel.state().tick < *playback.span().end() {
            let input = duel.step(playback.inputs(&duel))[Seat::First].into();
            match inputs.last_mut() {
                Some((held, ticks)) if *held == input => *ticks += 1,
                _ => inputs.push((input, 1)),
            }
        }
        let state = duel.state();
        Self { board, seed: state.seed(), points: state.sides[Seat::First].score, inputs }
    }

    /// Whether its inputs play to the end of a game with just these points. The game's clock bounds the work.
    pub fn is_true(&self, book: &SoloBook) -> bool {
        let mut duel = match self.board {
            Board::Rating => return false,
            Board::Endless => book.endless(self.seed, None),
            Board::Daily(day) => book.daily(day, None),
        };
        let runs = self.inputs.iter().map(|&(input, ticks)| (Input::from(input), ticks as usize));
        for input in runs.flat_map(|(input, ticks)| iter::repeat_n(input, ticks)) {
            if duel.is_over() {
                return false;
            }
            duel.step([Some(input), None]);
        }
        duel.is_over() && duel.state().sides[Seat::First].score == self.points
    }
}
