//! Guesses which moves are best, since alpha-beta is only fast when it tries those first.

use cozy_chess::{BitBoard, Rank, get_pawn_attacks};

use super::eval::{MATERIAL, Score};
use crate::chess::{Board, Move, Piece, Square};

pub(super) const MOST_PLIES: usize = 64;

const EXPECTED: i32 = 4 << 20;
const CAPTURE: i32 = 3 << 20;
const KILLER: i32 = 2 << 20;
const MOST_MERIT: i32 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub play: Move,
    pub promise: i32,
    /// The material that it wins at once.
    pub gain: Score,
}

impl Candidate {
    /// Nothing speaks for it but its record elsewhere.
    pub fn is_unremarkable(self) -> bool {
        self.promise < KILLER
    }
}

pub(super) struct MoveOrder {
    /// For each ply, the quiet moves that last refuted something there.
    killers: [[Option<Move>; 2]; MOST_PLIES],
    /// By a quiet move's two squares.
    merit: Vec<i32>,
}

fn merit_index(play: Move) -> usize {
    play.from as usize * Square::NUM + play.to as usize
}

impl MoveOrder {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MOST_PLIES], merit: vec![0; Square::NUM * Square::NUM] }
    }

    pub fn clear(&mut self) {
        self.killers.fill([None; 2]);
        self.merit.fill(0);
    }

    pub fn credit(&mut self, quiet: Move, ply: usize, depth: i8) {
        let merit = &mut self.merit[merit_index(quiet)];
        *merit = (*merit + i32::from(depth).pow(2)).min(MOST_MERIT);
        let killers = &mut self.killers[ply];
        if killers[0] != Some(quiet) {
            *killers = [Some(quiet), killers[0]];
        }
    }

    pub fn list_all(
        &self,
        board: &Board,
        ply: usize,
        best: Option<Move>,
        list: &mut Vec<Candidate>,
    ) {
        board.generate_moves(|moves| {
            list.extend(moves.into_iter().map(|play| {
                let loud = loud(board, moves.piece, play);
                let promise = match loud.gain {
                    _ if best == Some(play) => EXPECTED,
                    0 if self.killers[ply].contains(&Some(play)) => KILLER,
                    0 => self.merit[merit_index(play)],
                    _ => loud.promise,
                };
                Candidate { promise, ..loud }
            }));
            false
        });
    }
}

/// Captures and promotions, less those that give an officer for a pawn's recapture.
pub(super) fn list_loud(board: &Board, list: &mut Vec<Candidate>) {
    let side = board.side_to_move();
    let (enemies, last_rank) = (board.colors(!side), Rank::Eighth.relative_to(side).bitboard());
    let guards = board.colored_pieces(!side, Piece::Pawn);
    board.generate_moves(|mut moves| {
        moves.to &= enemies | if moves.piece == Piece::Pawn { last_rank } else { BitBoard::EMPTY };
        let is_sound = |it: &Candidate| {
            it.gain + 50 >= MATERIAL[moves.piece as usize]
                || guards.is_disjoint(get_pawn_attacks(it.play.to, side))
        };
        let plays = moves.into_iter().filter(|it| it.promotion.is_none_or(|it| it == Piece::Queen));
        list.extend(plays.map(|play| loud(board, moves.piece, play)).filter(is_sound));
        false
    });
}

/// The greatest victim comes first, and then the least attacker.
fn loud(board: &Board, piece: Piece, play: Move) -> Candidate {
    let is_capture = board.colors(!board.side_to_move()).has(play.to);
    let victim = if is_capture { board.piece_on(play.to) } else { None };
    let gain = [victim, play.promotion].iter().flatten().map(|&it| MATERIAL[it as usize]).sum();
    Candidate { play, gain, promise: CAPTURE + 8 * gain - piece as i32 }
}
