//! Finds a short way to win a level, a few positions at a time if need be.

use std::ops::ControlFlow;

use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use crate::field::{Aim, Cell, CellSet, Colour, Field, Kind};
use crate::puzzle::{BALLISTICS, Board, Event, Outcome, Puzzle};

/// In whole degrees that all reach one cell. A narrower gap is no fair thing to ask of a thumb.
const NARROWEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub swap: bool,
    pub degrees: i16,
}

impl Shot {
    pub fn aim(self) -> Aim {
        Aim::degrees(self.degrees)
    }

    /// What it leaves of `puzzle`.
    pub fn taken(self, puzzle: &Puzzle) -> Puzzle {
        let mut puzzle = puzzle.clone();
        shoot(&mut puzzle, self.swap, self.aim(), |_| {});
        puzzle
    }
}

/// How many positions the search keeps after each shot.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Quick enough to do as a level opens.
    Glance = 6,
    /// Done within a second, between frames.
    Hint = 12,
    Thorough = 150,
}

pub(super) fn shoot(puzzle: &mut Puzzle, swap: bool, aim: Aim, tell: impl FnMut(Event)) {
    if swap {
        puzzle.swap();
    }
    puzzle.fire(aim);
    puzzle.settle(tell);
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
pub(super) fn options(puzzle: &Puzzle, may_bank: bool) -> Vec<(Shot, Puzzle)> {
    let swaps = [false, true].into_iter().take(if puzzle.loaded == puzzle.next { 1 } else { 2 });
    let shots = fair_aims(puzzle.field(), may_bank)
        .into_iter()
        .flat_map(|degrees| swaps.clone().map(move |swap| Shot { swap, degrees }));
    shots.map(|shot| (shot, shot.taken(puzzle))).collect()
}

/// Roughly the work that is left.
pub(super) fn burden(puzzle: &Puzzle) -> u32 {
    let field = puzzle.field();
    let crowding = 8 * 3u32.saturating_sub(puzzle.rows_left().into());
    let work = match puzzle.outcome() {
        Some(Outcome::Lost) => return u32::MAX,
        Some(Outcome::Cleared) => return 0,
        None if puzzle.has_goals() => clutter(field) / 2 + remoteness(field, puzzle.wanted()),
        None => clutter(field),
    };
    // A power in hand is work that is as good as done.
    (work + crowding).saturating_sub(6 * u32::from(puzzle.charge().is_some())).max(1)
}

/// A group on the ceiling must be popped; any other may just fall.
fn clutter(field: &Field) -> u32 {
    let mut clutter = field.occupied().len() + 8 * field.holding(|kind| kind == Kind::Ice).len();
    for colour in Colour::ALL {
        let mut rest = field.matching(colour);
        while let Some(first) = rest.iter().next() {
            let group = field.flood(CellSet::from(first), rest);
            clutter += if group.len() == 1 { 2 } else { 1 } * if first.row == 0 { 8 } else { 3 };
            rest = rest - group;
        }
    }
    clutter
}

/// Each goal counts, and so does each layer of bubbles between it and the open air. A key counts
/// for all that holds it up.
fn remoteness(field: &Field, goals: CellSet) -> u32 {
    let (mut reached, mut remoteness) = (field.open(), 24 * goals.len());
    while !(goals - reached).is_empty() && !reached.is_empty() {
        remoteness += 4 * (goals - reached).len();
        reached = field.grown(reached);
    }
    let keys = field.holding(|kind| kind == Kind::Key);
    let holding = field.flood(keys, field.occupied()).top_rows(keys.lowest_row().unwrap_or(0));
    remoteness + holding.len() + 3 * holding.top_rows(1).len()
}

/// A position, and the shots that lead to it.
type Line = (Puzzle, Vec<Shot>);

/// A beam search. That it finds no way does not prove that there is none.
pub struct Search {
    effort: Effort,
    may_bank: bool,
    /// Those yet to be looked at, the best last.
    beam: Vec<Line>,
    /// What lies one shot on from the others, each with its burden, the best first.
    reached: Vec<(u32, Line)>,
    seen: FnvHashSet<u64>,
}

impl Search {
    pub fn new(puzzle: Puzzle, effort: Effort) -> Self {
        let (reached, seen) = Default::default();
        Self { effort, may_bank: true, beam: vec![(puzzle, Vec::new())], reached, seen }
    }

    pub(super) fn without_walls(self) -> Self {
        Self { may_bank: false, ..self }
    }

    /// Looks at this many positions at most. It breaks with the way, or with `None` if it has found none.
    pub fn advance(&mut self, positions: usize) -> ControlFlow<Option<Vec<Shot>>> {
        for _ in 0..positions {
            if self.beam.is_empty() {
                self.beam.extend(self.reached.drain(..).rev().map(|(_, line)| line));
                self.seen.clear();
            }
            let Some((puzzle, path)) = self.beam.pop() else { return ControlFlow::Break(None) };
            for (shot, next) in options(&puzzle, self.may_bank) {
                let path = || [&path[..], &[shot]].concat();
                match next.outcome() {
                    Some(Outcome::Cleared) => return ControlFlow::Break(Some(path())),
                    None if self.seen.insert(next.checksum().0) => self.keep(next, path),
                    _ => {}
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn keep(&mut self, puzzle: Puzzle, path: impl Fn() -> Vec<Shot>) {
        let burden = burden(&puzzle);
        let place = self.reached.partition_point(|&(other, _)| other <= burden);
        if place < self.effort as usize {
            self.reached.truncate(self.effort as usize - 1);
            self.reached.insert(place, (burden, (puzzle, path())));
        }
    }

    /// The first shot towards the best position so far.
    pub(super) fn lead(&self) -> Option<Shot> {
        let (_, path) = self.reached.first().map(|(_, line)| line).or(self.beam.last())?;
        path.first().copied()
    }

    pub(super) fn finish(mut self) -> Option<Vec<Shot>> {
        self.advance(usize::MAX).break_value().flatten()
    }
}

pub fn solve(board: &Board, effort: Effort) -> Option<Vec<Shot>> {
    Search::new(Puzzle::new(board), effort).finish()
}
