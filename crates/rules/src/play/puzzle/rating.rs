//! Sets a level's par, and measures how hard a careless player finds it.

use common::Rng;
use serde::{Deserialize, Serialize};

use super::solver::{Effort, Search, Shot, burden, options, shoot, solve};
use crate::field::Aim;
use crate::puzzle::{Board, Event, Outcome, Puzzle, SAFE_ROWS, SHOTS_PER_DESCENT};

/// By then the ceiling has reached the line.
const MOST_SHOTS: u8 = SAFE_ROWS * SHOTS_PER_DESCENT;
const BOT_RUNS: u32 = 24;
/// How far the careless bot's hand strays, and how often it takes a shot that is not its best.
const SHAKE: u16 = 2 * Aim::PER_DEGREE as u16;
const BLUNDER_PERCENT: u8 = 25;

/// What `reprieve levels solve` finds out about a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub par: u8,
    /// The careless bot's mean number of shots, in tenths. A loss counts as the most there can be.
    pub difficulty: u32,
    pub bot_win_percent: u32,
    /// How many the same search takes if no shot may touch a wall.
    pub straight_shots: Option<usize>,
    /// The most bubbles that one shot of the solution drops.
    pub largest_drop: u32,
    pub solution: Vec<Shot>,
}

/// The search knows every colour to come, which a player does not.
pub(super) fn par(board: &Board, solution: &[Shot]) -> u8 {
    let most = board.shot_limit.unwrap_or(MOST_SHOTS);
    (solution.len() + solution.len() / 3 + 1).min(most.into()) as u8
}

/// `None` if it lost. It looks one shot ahead.
fn careless_shots(board: &Board, run: u32) -> Option<u8> {
    let (mut puzzle, mut rng) = (Puzzle::new(board), Rng::new(0, "careless", run));
    while puzzle.outcome().is_none() {
        let mut options = options(&puzzle, true);
        options.sort_by_cached_key(|(_, next)| burden(next));
        let choices = if rng.percent(BLUNDER_PERCENT) { 5 } else { 1 };
        let (shot, _) = rng.pick(options.iter().take(choices))?;
        shoot(&mut puzzle, shot.swap, Aim(shot.aim().0 + rng.spread(SHAKE) as i16), |_| {});
    }
    (puzzle.outcome() == Some(Outcome::Cleared)).then_some(puzzle.shots())
}

pub fn rate(board: &Board) -> Option<Rating> {
    let solution = solve(board, Effort::Thorough)?;
    let (mut puzzle, mut largest_drop) = (Puzzle::new(board), 0);
    for shot in &solution {
        shoot(&mut puzzle, shot.swap, shot.aim(), |event| {
            if let Event::Landed { dropped, .. } = event {
                largest_drop = largest_drop.max(dropped);
            }
        });
    }
    let runs = Vec::from_iter((0..BOT_RUNS).map(|run| careless_shots(board, run)));
    Some(Rating {
        par: par(board, &solution),
        difficulty: runs.iter().map(|shots| u32::from(shots.unwrap_or(MOST_SHOTS))).sum::<u32>()
            * 10
            / BOT_RUNS,
        bot_win_percent: runs.iter().flatten().count() as u32 * 100 / BOT_RUNS,
        straight_shots: Search::new(Puzzle::new(board), Effort::Thorough)
            .without_walls()
            .finish()
            .map(|shots| shots.len()),
        largest_drop,
        solution,
    })
}
