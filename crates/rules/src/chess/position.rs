//! A board with enough of its past to say whether the game is over.

use std::iter;

use arrayvec::ArrayVec;
use common::Invalid;
use cozy_chess::{BitBoard, Board, Color, Move, Piece};
use serde::Serialize;

use super::Fen;

/// In plies.
const FIFTY_MOVES: u8 = 100;
/// A game has at most 218. A position that is set up may have fifteen queens.
const MOST_MOVES: usize = 15 * 27 + 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    Stalemate,
    InsufficientMaterial,
    FiftyMoves,
    Repetition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Mate { winner: Color },
    Resignation { winner: Color },
    Draw(Draw),
}

impl Verdict {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Mate { winner } | Self::Resignation { winner } => Some(winner),
            Self::Draw(_) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    board: Board,
    /// The boards before this one, back to the last capture or pawn move.
    earlier: Vec<Board>,
}

impl Position {
    pub fn new(board: Board) -> Self {
        Self { board, earlier: Vec::new() }
    }

    /// Refuses what [`Fen::parse`] would mend.
    pub fn parse(fen: &str) -> Result<Self, Invalid> {
        let Fen { board, dropped_rights } = Fen::parse(fen)?;
        dropped_rights.into_iter().next().map_or(Ok(Self::new(board)), Err)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Those that could come again, oldest first.
    pub fn earlier(&self) -> &[Board] {
        &self.earlier
    }

    /// The legal move that is written as in `e2e4`, `e7e8q` or `e1g1`.
    pub fn parse_move(&self, text: &str) -> Result<Move, Invalid> {
        let is_it = |&it: &Move| {
            let spellings = [self.spell(it), it.to_string()];
            spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(text))
        };
        legal_moves(&self.board).into_iter().find(is_it).ok_or_else(|| {
            Invalid::new(format_args!("move {text:?}"), format_args!("not legal in {}", self.board))
        })
    }

    /// As UCI writes it.
    pub fn spell(&self, chosen: Move) -> String {
        cozy_chess::util::display_uci_move(&self.board, chosen).to_string()
    }

    /// The move must be legal.
    pub fn play(&mut self, chosen: Move) {
        self.earlier.push(self.board.clone());
        self.board.play_unchecked(chosen);
        if self.board.halfmove_clock() == 0 {
            self.earlier.clear();
        } else if self.earlier.len() > FIFTY_MOVES.into() {
            self.earlier.remove(0);
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let board = &self.board;
        let has_move = board.generate_moves(|_| true);
        let showings = iter::once(board).chain(&self.earlier).filter(|it| it.same_position(board));
        let draw = match has_move {
            false if !board.checkers().is_empty() => {
                return Some(Verdict::Mate { winner: !board.side_to_move() });
            }
            false => Draw::Stalemate,
            true if lacks_mating_material(board) => Draw::InsufficientMaterial,
            true if board.halfmove_clock() >= FIFTY_MOVES => Draw::FiftyMoves,
            true if showings.count() >= 3 => Draw::Repetition,
            true => return None,
        };
        Some(Verdict::Draw(draw))
    }
}

pub fn legal_moves(board: &Board) -> ArrayVec<Move, MOST_MOVES> {
    let mut moves = ArrayVec::new();
    board.generate_moves(|found| {
        moves.extend(found);
        false
    });
    moves
}

/// Beside the kings there is one knight at most, or only bishops that share a colour of square.
pub fn lacks_mating_material(board: &Board) -> bool {
    let others = board.occupied() - board.pieces(Piece::King);
    let bishops = board.pieces(Piece::Bishop);
    let share_a_colour = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES]
        .iter()
        .any(|&squares| bishops.is_subset(squares));
    (others == bishops && share_a_colour)
        || (others.len() == 1 && others == board.pieces(Piece::Knight))
}
