//! Alpha-beta that deepens step by step. Its stack is a list, so it can stop after any position
//! and go on in the next frame, with no thread and no allocation.

use super::eval::{self, Score};
use super::order::{self, Candidate, MOST_PLIES, MoveOrder};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::chess::{Board, Move, Piece, Position, lacks_mating_material};

/// Less the plies that lead to it.
const MATE: Score = 30_000;
const ANY_MATE: Score = MATE - MOST_PLIES as Score;
/// Judgements are blurred by less than this, so that no two games need be alike.
const BLUR: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SearchOptions {
    /// In plies.
    pub depth: i8,
    /// Whether it plays captures out past its depth, and judges more than the tables.
    pub is_careful: bool,
    /// Whether it looks further into checks, and less far into what seems hopeless.
    pub is_selective: bool,
}

/// The best so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct SearchResult {
    pub best: Option<Move>,
    /// In hundredths of a pawn.
    pub score: Score,
    /// The plies that have been searched in full.
    pub depth: i8,
    pub positions: u64,
}

impl SearchResult {
    /// In moves; negative for the side that is mated.
    pub fn mate_in(self) -> Option<i32> {
        let moves = (MATE - self.score.abs() + 1) / 2;
        (self.score.abs() >= ANY_MATE).then_some(moves * self.score.signum())
    }

    /// Whether it would have seen a mate in so many moves, which pruning may hide until the search
    /// is well past it.
    pub fn is_past(self, moves: u64) -> bool {
        self.depth as u64 >= moves.saturating_mul(4).saturating_add(2)
    }
}

/// What a node has asked of its child. Each but the last is a cheap test that may spare the next.
#[derive(Clone, Copy, Debug)]
enum Probe {
    /// Whether the position is good enough even without a move.
    Pass,
    /// Whether a move beats the best, at so many plies less than is due.
    Scout(Candidate, i8),
    Full(Candidate),
}

#[derive(Clone, Debug)]
struct Node {
    board: Board,
    /// At 0 or less, only captures and escapes from check are tried.
    depth: i8,
    alpha: Score,
    beta: Score,
    /// As it stands, with no search.
    static_eval: Score,
    score: Score,
    /// The move that raised alpha, if any has.
    best: Option<Move>,
    /// Where its untried moves start in the shared list. They run to the end of it.
    first_candidate: usize,
    tried: u16,
    probe: Option<Probe>,
}

pub(super) struct Search {
    options: SearchOptions,
    salt: u64,
    root: Board,
    /// The moves that may be tried at the root; all of them, if there are none here.
    root_moves: Vec<Move>,
    nodes: Vec<Node>,
    candidates: Vec<Candidate>,
    /// Of the game's earlier boards, and then of the nodes.
    keys: Vec<u64>,
    /// From a child that has finished, as its own side sees it.
    answer: Option<Score>,
    table: TranspositionTable,
    order: MoveOrder,
    result: SearchResult,
    is_done: bool,
}

impl Search {
    pub fn new(options: SearchOptions) -> Self {
        Self {
            options,
            salt: 0,
            root: Board::default(),
            root_moves: Vec::new(),
            nodes: Vec::with_capacity(MOST_PLIES),
            candidates: Vec::with_capacity(MOST_PLIES * 64),
            keys: Vec::with_capacity(MOST_PLIES + 128),
            answer: None,
            table: TranspositionTable::new(),
            order: MoveOrder::new(),
            result: SearchResult::default(),
            is_done: true,
        }
    }

    /// Nothing is kept from the last search, so that a restart of the app changes no move.
    pub fn begin(&mut self, position: &Position, root_moves: &[Move], salt: u64) {
        root_moves.clone_into(&mut self.root_moves);
        self.nodes.clear();
        self.candidates.clear();
        self.keys.clear();
        self.keys.extend(position.earlier().iter().map(Board::hash));
        self.table.clear();
        self.order.clear();
        (self.root, self.salt, self.answer) = (position.board().clone(), salt, None);
        (self.result, self.is_done) = (SearchResult::default(), false);
    }

    pub fn result(&self) -> SearchResult {
        self.result
    }

    /// The answer that it expects to the best move.
    pub fn expected_reply(&self) -> Option<Move> {
        let mut board = self.root.clone();
        board.play_unchecked(self.result.best?);
        self.table.probe(board.hash())?.best.filter(|&reply| board.is_legal(reply))
    }

    /// Looks at that many more positions, or up to the end of a depth. False once it is done.
    pub fn advance(&mut self, positions: u32) -> bool {
        let end = self.result.positions + u64::from(positions);
        while !self.is_done && self.result.positions < end {
            match (self.nodes.is_empty(), self.answer.take()) {
                (true, None) => self.open(self.root.clone(), self.result.depth + 1, -MATE, MATE),
                (true, Some(score)) => {
                    self.finish_depth(score);
                    break;
                }
                (false, None) => self.try_next_move(),
                (false, Some(score)) => self.take_answer(-score),
            }
        }
        !self.is_done
    }

    fn finish_depth(&mut self, score: Score) {
        let result = &mut self.result;
        (result.score, result.depth) = (score, result.depth + 1);
        self.is_done = result.depth >= self.options.depth
            || result.best.is_none()
            || result.mate_in().is_some_and(|moves| result.is_past(moves.unsigned_abs().into()));
    }

    /// Answers for `board` at once if it can, and otherwise makes it the top node.
    fn open(&mut self, board: Board, depth: i8, alpha: Score, beta: Score) {
        self.result.positions += 1;
        let (ply, is_checked) = (self.nodes.len(), !board.checkers().is_empty());
        let depth = if is_checked && self.options.is_selective { depth.max(0) + 1 } else { depth };
        let first_candidate = self.candidates.len();
        let mut node = Node {
            depth,
            alpha,
            beta,
            static_eval: self.evaluate(&board),
            score: -MATE,
            best: None,
            first_candidate,
            tried: 0,
            probe: None,
            board,
        };
        let known = self.table.probe(node.board.hash());
        if let Some(score) = self.shortcut(&node, known).filter(|_| ply > 0) {
            self.answer = Some(score);
            return;
        }
        if depth <= 0 && !is_checked {
            (node.score, node.alpha) = (node.static_eval, alpha.max(node.static_eval));
            order::list_loud(&node.board, &mut self.candidates);
        } else {
            let expected = if ply == 0 { self.result.best } else { known.and_then(|it| it.best) };
            self.order.list_all(&node.board, ply, expected, &mut self.candidates);
        }
        if ply == 0 && !self.root_moves.is_empty() {
            self.candidates.retain(|candidate| self.root_moves.contains(&candidate.play));
        }
        let may_pass = self.may_pass(&node);
        self.keys.push(node.board.hash());
        self.nodes.push(node);
        if may_pass {
            self.probe(Probe::Pass);
        }
    }

    fn evaluate(&self, board: &Board) -> Score {
        let score = if self.options.is_careful { eval::full(board) } else { eval::quick(board) };
        score + ((board.hash() ^ self.salt) % BLUR) as Score
    }

    /// The node's score, if it needs no search.
    fn shortcut(&self, node: &Node, known: Option<Entry>) -> Option<Score> {
        let &Node { ref board, depth, alpha, beta, static_eval, .. } = node;
        let (ply, is_checked) = (self.nodes.len() as Score, !board.checkers().is_empty());
        if (depth >= 0 || is_checked) && !board.generate_moves(|_| true) {
            return Some(if is_checked { ply - MATE } else { 0 });
        }
        let mut recent = self.keys.iter().rev().take(board.halfmove_clock().into());
        if board.halfmove_clock() >= 100
            || recent.any(|&key| key == board.hash())
            || lacks_mating_material(board)
        {
            return Some(0);
        }
        if ply as usize == MOST_PLIES - 1 || (depth <= 0 && !self.options.is_careful) {
            return Some(static_eval);
        }
        let is_scout = beta - alpha == 1;
        if let Some(entry) = known.filter(|entry| is_scout && entry.depth >= depth) {
            let score = with_mate_moved(entry.score.into(), -ply);
            if entry.settles(score, alpha, beta) {
                return Some(score);
            }
        }
        let is_far_ahead = self.options.is_selective
            && is_scout
            && depth <= 4
            && beta.abs() < ANY_MATE
            && static_eval - 90 * Score::from(depth) >= beta;
        (!is_checked && (is_far_ahead || depth <= 0) && static_eval >= beta).then_some(static_eval)
    }

    /// With only pawns left, having to move may itself be the harm.
    fn may_pass(&self, node: &Node) -> bool {
        let board = &node.board;
        let officers = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        self.options.is_selective
            && node.depth >= 3
            && node.beta - node.alpha == 1
            && (node.beta..ANY_MATE).contains(&node.static_eval)
            && node.beta > -ANY_MATE
            && board.checkers().is_empty()
            && officers.len() > 1
    }

    fn try_next_move(&mut self) {
        let Some(node) = self.nodes.last_mut() else { return };
        let untried = node.first_candidate..self.candidates.len();
        let Some(index) = untried.max_by_key(|&index| self.candidates[index].promise) else {
            return self.close();
        };
        let candidate = self.candidates.swap_remove(index);
        let is_calm = node.board.checkers().is_empty();
        if is_calm && node.depth <= 0 && node.static_eval + candidate.gain + 200 < node.alpha {
            return;
        }
        node.tried += 1;
        let is_late = self.options.is_selective
            && is_calm
            && node.depth >= 3
            && node.tried > 3
            && candidate.is_unremarkable();
        let probe = match node.tried {
            _ if node.depth <= 0 => Probe::Full(candidate),
            1 => Probe::Full(candidate),
            _ if is_late => Probe::Scout(candidate, 1 + i8::from(node.tried > 8) + node.depth / 8),
            _ => Probe::Scout(candidate, 0),
        };
        self.probe(probe);
    }

    fn probe(&mut self, probe: Probe) {
        let Some(node) = self.nodes.last_mut() else { return };
        node.probe = Some(probe);
        let (mut board, alpha) = (node.board.clone(), node.alpha);
        let (less, beta) = match probe {
            Probe::Pass => {
                board = board.null_move().unwrap_or(board);
                // No repetition reaches across a pass.
                board.set_halfmove_clock(0);
                (2 + node.depth / 4, node.beta)
            }
            Probe::Scout(candidate, less) => {
                board.play_unchecked(candidate.play);
                (if board.checkers().is_empty() { less } else { 0 }, alpha + 1)
            }
            Probe::Full(candidate) => {
                board.play_unchecked(candidate.play);
                (0, node.beta)
            }
        };
        let depth = if node.depth > 0 { (node.depth - 1 - less).max(0) } else { -1 };
        self.open(board, depth, -beta, -alpha);
    }

    fn take_answer(&mut self, score: Score) {
        let ply = self.nodes.len() - 1;
        let node = &mut self.nodes[ply];
        let candidate = match node.probe {
            Some(Probe::Pass) if score >= node.beta => {
                node.score = node.beta;
                return self.close();
            }
            Some(Probe::Pass) | None => return,
            Some(Probe::Scout(candidate, 1..)) if score > node.alpha => {
                return self.probe(Probe::Scout(candidate, 0));
            }
            Some(Probe::Scout(candidate, _)) if score > node.alpha && score < node.beta => {
                return self.probe(Probe::Full(candidate));
            }
            Some(Probe::Scout(candidate, _) | Probe::Full(candidate)) => candidate,
        };
        node.score = node.score.max(score);
        if score > node.alpha {
            (node.alpha, node.best) = (score, Some(candidate.play));
            if ply == 0 {
                (self.result.best, self.result.score) = (node.best, score);
            }
        }
        if score >= node.beta {
            if candidate.gain == 0 && node.depth > 0 {
                self.order.credit(candidate.play, ply, node.depth);
            }
            self.close();
        }
    }

    fn close(&mut self) {
        let Some(Node { board, depth, beta, score, best, first_candidate, .. }) = self.nodes.pop()
        else {
            return;
        };
        self.keys.pop();
        self.candidates.truncate(first_candidate);
        if depth > 0 {
            let bound = match best {
                _ if score >= beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
                None => Bound::AtMost,
            };
            let score = with_mate_moved(score, self.nodes.len() as Score) as i16;
            self.table.store(Entry { key: board.hash(), score, bound, depth, best });
        }
        self.answer = Some(score);
    }
}

/// The same score, with a mate in it that many plies nearer.
fn with_mate_moved(score: Score, plies: Score) -> Score {
    if score.abs() >= ANY_MATE { score + score.signum() * plies } else { score }
}
