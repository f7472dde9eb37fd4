//! A bot at one of the four levels, which thinks a slice at a time.

use common::{Rng, Ticks};

use super::order::MOST_PLIES;
use super::search::{Search, SearchOptions, SearchResult};
use crate::chess::{Balance, Move, MoveDetails, Position, Skill, legal_moves};

pub struct Opponent {
    skill: Skill,
    seed: u64,
    capture_percent: u8,
    positions_per_tick: u32,
    search: Search,
    /// Easy's move, and anyone's whose time runs out before the first move is judged.
    random_move: Option<Move>,
    /// `None` between turns.
    thought: Option<Ticks>,
}

impl Opponent {
    pub fn new(skill: Skill, balance: &Balance, seed: u64) -> Self {
        let depth = match skill {
            Skill::Easy | Skill::Medium => 1,
            Skill::Hard => 2,
            Skill::Death => MOST_PLIES as i8 / 2,
        };
        let is_careful = matches!(skill, Skill::Hard | Skill::Death);
        Self {
            skill,
            seed,
            capture_percent: balance.opponents.easy_capture_percent,
            positions_per_tick: balance.opponents.positions_per_tick,
            search: Search::new(SearchOptions {
                depth,
                is_careful,
                is_selective: skill == Skill::Death,
            }),
            random_move: None,
            thought: None,
        }
    }

    /// Its move depends on its seed and the position alone.
    /// It chooses among `only`, unless that is empty.
    pub fn begin(&mut self, position: &Position, only: &[Move]) {
        let board = position.board();
        let turn = board.fullmove_number().into();
        let mut rng = Rng::new(self.seed ^ board.hash(), "opponent", turn);
        let mut moves = legal_moves(board);
        moves.retain(|it| only.is_empty() || only.contains(it));
        let captures = moves.iter().filter(|&&it| MoveDetails::of(board, it).taken.is_some());
        let capture = rng.pick(captures).filter(|_| rng.percent(self.capture_percent));
        self.random_move = capture.or(rng.pick(moves.iter())).copied();
        self.search.begin(position, only, rng.seed());
    }

    /// Looks at that many more positions at most. False once it has nothing left to think about.
    pub fn advance(&mut self, positions: u32) -> bool {
        self.skill != Skill::Easy && self.search.advance(positions)
    }

    pub fn result(&self) -> SearchResult {
        let result = self.search.result();
        SearchResult { best: result.best.or(self.random_move), ..result }
    }

    pub fn expected_reply(&self) -> Option<Move> {
        self.search.expected_reply()
    }

    /// One tick of its turn. It moves after `thinking`, or sooner if Death has seen all she needs.
    pub fn tick(&mut self, position: &Position, thinking: Ticks) -> Option<Move> {
        /// Long enough for the player's own move to land.
        const SHORTEST: Ticks = Ticks(30);
        let Some(thought) = self.thought.map(|thought| thought + Ticks::ONE) else {
            self.thought = Some(Ticks::ZERO);
            self.begin(position, &[]);
            return None;
        };
        let has_more =
            self.advance(self.positions_per_tick) && legal_moves(position.board()).len() > 1;
        let is_early = self.skill == Skill::Death && !has_more && thought >= SHORTEST;
        self.thought = (thought < thinking && !is_early).then_some(thought);
        self.result().best.filter(|_| self.thought.is_none())
    }

    /// The position has changed under it.
    pub fn forget(&mut self) {
        self.thought = None;
    }
}
