//! Finds a short way to clear a board, and measures how hard a careless player finds it.

use common::Rng;
use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use crate::field::{Aim, Cell, CellSet, Colour, Field};
use crate::puzzle::{BALLISTICS, Board, Event, Outcome, Puzzle, SAFE_ROWS, SHOTS_PER_DESCENT};

/// In whole degrees that all reach one cell. A narrower gap is no fair thing to ask of a thumb.
const NARROWEST: usize = 3;
/// By then the ceiling has reached the line.
const MOST_SHOTS: u8 = SAFE_ROWS * SHOTS_PER_DESCENT;
const BOT_RUNS: u32 = 24;
/// How far the careless bot's hand strays, and how often it takes a shot that is not its best.
const SHAKE: u16 = 2 * Aim::PER_DEGREE as u16;
const BLUNDER_PERCENT: u8 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub swap: bool,
    pub degrees: i16,
}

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

/// How many positions the search keeps after each shot.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Quick enough to do as a level opens.
    Glance = 6,
    Thorough = 150,
}

fn shoot(puzzle: &mut Puzzle, swap: bool, aim: Aim, tell: impl FnMut(Event)) {
    if swap {
        puzzle.swap();
    }
    puzzle.fire(aim);
    puzzle.settle(tell);
}

fn after(puzzle: &Puzzle, swap: bool, aim: Aim) -> Puzzle {
    let mut puzzle = puzzle.clone();
    shoot(&mut puzzle, swap, aim, |_| {});
    puzzle
}

/// For each cell within fair reach, the middle of the widest run of aims that land there.
fn fair_aims(field: &Field, may_bank: bool) -> Vec<i16> {
    let flattest = BALLISTICS.flattest.0 / Aim::PER_DEGREE;
    let landing = |degrees: i16| {
        let mut is_allowed = true;
        let stop = BALLISTICS.trace(field, Aim::degrees(degrees), |_| is_allowed = may_bank);
        is_allowed.then(|| (degrees, field.landing_cell(stop)))
    };
    let landings: Vec<(i16, Option<Cell>)> =
        (flattest..=180 - flattest).filter_map(landing).collect();
    let mut runs = Vec::from_iter(
        landings.chunk_by(|one, other| one.1 == other.1).filter(|run| run.len() >= NARROWEST),
    );
    runs.sort_by_key(|run| (run[0].1, usize::MAX - run.len()));
    runs.dedup_by_key(|run| run[0].1);
    runs.iter().map(|run| run[run.len() / 2].0).collect()
}

/// Every fair shot, with what it leaves.
fn options(puzzle: &Puzzle, may_bank: bool) -> Vec<(Shot, Puzzle)> {
    let swaps = [false, true].into_iter().take(if puzzle.loaded == puzzle.next { 1 } else { 2 });
    let shots = fair_aims(puzzle.field(), may_bank)
        .into_iter()
        .flat_map(|degrees| swaps.clone().map(move |swap| Shot { swap, degrees }));
    shots.map(|shot| (shot, after(puzzle, shot.swap, Aim::degrees(shot.degrees)))).collect()
}

/// Roughly the work that is left. A group on the ceiling must be popped; any other may just fall.
fn burden(puzzle: &Puzzle) -> u32 {
    let field = puzzle.field();
    let crowding = 3u32.saturating_sub(puzzle.rows_left().into());
    let mut burden = field.occupied().len() + 8 * crowding;
    for colour in Colour::ALL {
        let mut rest = field.cells_where(|bubble| bubble.colour == colour);
        while let Some(first) = rest.iter().next() {
            let group = field.flood(CellSet::from(first), rest);
            burden += if group.len() == 1 { 2 } else { 1 } * if first.row == 0 { 8 } else { 3 };
            rest = rest - group;
        }
    }
    if puzzle.outcome() == Some(Outcome::Lost) { u32::MAX } else { burden }
}

/// A beam search. `None` does not prove that there is no way.
pub fn solve(board: &Board, effort: Effort, may_bank: bool) -> Option<Vec<Shot>> {
    let mut beam = vec![(Puzzle::new(board), Vec::new())];
    while !beam.is_empty() {
        let (mut reached, mut seen) = (Vec::new(), FnvHashSet::default());
        for (puzzle, path) in &beam {
            for (shot, next) in options(puzzle, may_bank) {
                let path = [&path[..], &[shot]].concat();
                match next.outcome() {
                    Some(Outcome::Cleared) => return Some(path),
                    None if seen.insert(next.checksum().0) => reached.push((next, path)),
                    _ => {}
                }
            }
        }
        reached.sort_by_cached_key(|(puzzle, _)| burden(puzzle));
        reached.truncate(effort as usize);
        beam = reached;
    }
    None
}

/// The search knows every colour to come, which a player does not.
pub fn par(solution: Option<&[Shot]>) -> u8 {
    solution.map_or(MOST_SHOTS, |shots| {
        (shots.len() + shots.len() / 3 + 1).min(MOST_SHOTS.into()) as u8
    })
}

/// `None` if it lost. It looks one shot ahead.
fn careless_shots(board: &Board, run: u32) -> Option<u8> {
    let (mut puzzle, mut rng) = (Puzzle::new(board), Rng::new(0, "careless", run));
    while puzzle.outcome().is_none() {
        let mut options = options(&puzzle, true);
        options.sort_by_cached_key(|(_, next)| burden(next));
        let choices = if rng.percent(BLUNDER_PERCENT) { 5 } else { 1 };
        let (shot, _) = rng.pick(options.iter().take(choices))?;
        puzzle =
            after(&puzzle, shot.swap, Aim(Aim::degrees(shot.degrees).0 + rng.spread(SHAKE) as i16));
    }
    (puzzle.outcome() == Some(Outcome::Cleared)).then_some(puzzle.shots())
}

pub fn rate(board: &Board) -> Option<Rating> {
    let solution = solve(board, Effort::Thorough, true)?;
    let (mut puzzle, mut largest_drop) = (Puzzle::new(board), 0);
    for shot in &solution {
        shoot(&mut puzzle, shot.swap, Aim::degrees(shot.degrees), |event| {
            if let Event::Landed { dropped, .. } = event {
                largest_drop = largest_drop.max(dropped);
            }
        });
    }
    let runs = Vec::from_iter((0..BOT_RUNS).map(|run| careless_shots(board, run)));
    Some(Rating {
        par: par(Some(&solution)),
        difficulty: runs.iter().map(|shots| u32::from(shots.unwrap_or(MOST_SHOTS))).sum::<u32>()
            * 10
            / BOT_RUNS,
        bot_win_percent: runs.iter().flatten().count() as u32 * 100 / BOT_RUNS,
        straight_shots: solve(board, Effort::Thorough, false).map(|shots| shots.len()),
        largest_drop,
        solution,
    })
}
