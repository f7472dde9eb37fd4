//! What a quiet position is worth to the side that is to move, in hundredths of a pawn.

use std::ops::{AddAssign, Sub};

use cozy_chess::{
    BitBoard, Rank, get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves,
};

use crate::chess::{Board, Color, Piece, Square};

pub(super) type Score = i32;

/// In the order of [`Piece::ALL`].
pub(super) const MATERIAL: [Score; Piece::NUM] = [100, 315, 325, 500, 950, 0];
/// How far each piece keeps the game from being an ending, and their sum at the start.
const BULK: [Score; Piece::NUM] = [0, 1, 1, 2, 4, 0];
const FULL_BULK: Score = 24;
/// By rank, from a pawn's own side.
const PASSED_PAWN: [Score; Rank::NUM] = [0, 8, 12, 24, 46, 80, 130, 0];
const TEMPO: Score = 10;

/// With all the pieces on the board, and with none.
#[derive(Clone, Copy, Default)]
struct TaperedScore(Score, Score);

impl AddAssign for TaperedScore {
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

impl Sub for TaperedScore {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

/// For White, by piece and square.
static TABLES: [[TaperedScore; Square::NUM]; Piece::NUM] = {
    let mut tables = [[TaperedScore(0, 0); Square::NUM]; Piece::NUM];
    let mut index = 0;
    while index < Piece::NUM * Square::NUM {
        let (piece, square) = (index / Square::NUM, index % Square::NUM);
        let TaperedScore(early, late) =
            placement(Piece::ALL[piece], square as Score % 8, square as Score / 8);
        tables[piece][square] = TaperedScore(MATERIAL[piece] + early, MATERIAL[piece] + late);
        index += 1;
    }
    tables
};

const fn placement(piece: Piece, file: Score, rank: Score) -> TaperedScore {
    // From 0 at an edge to 3 in the middle.
    let across = if file < 4 { file } else { 7 - file };
    let along = if rank < 4 { rank } else { 7 - rank };
    let (central, is_at_home) = (across + along - 3, (rank == 0) as Score);
    match piece {
        Piece::Pawn => {
            let claims_centre = (across == 3 && rank >= 3) as Score;
            TaperedScore(
                (rank - 1) * (2 * across - 1) + 12 * claims_centre - 8,
                3 * (rank - 1) * rank / 2,
            )
        }
        Piece::Knight => TaperedScore(10 * central + 2 * rank - 6 * is_at_home - 6, 8 * central),
        Piece::Bishop => TaperedScore(4 * central - 14 * is_at_home + 6, 4 * central),
        Piece::Rook => TaperedScore(4 * across + 20 * (rank == 6) as Score - 10, 2 * rank + 15),
        Piece::Queen => TaperedScore(central, 6 * central),
        Piece::King => TaperedScore([22, 32, 8, -8][across as usize] - 24 * rank, 11 * central),
    }
}

/// Material and the tables alone.
pub(super) fn quick(board: &Board) -> Score {
    weigh(board, |side| placed(board, side))
}

/// Pawn structure, freedom and the kings' safety too.
pub(super) fn full(board: &Board) -> Score {
    let of = |side| {
        let mut score = placed(board, side);
        score += pawns(board, side);
        score += officers(board, side);
        score
    };
    weigh(board, of) + TEMPO
}

fn weigh(board: &Board, of: impl Fn(Color) -> TaperedScore) -> Score {
    let side = board.side_to_move();
    let TaperedScore(early, late) = of(side) - of(!side);
    let bulk = |piece: Piece| BULK[piece as usize] * board.pieces(piece).len() as Score;
    let bulk = Piece::ALL.map(bulk).iter().sum::<Score>().min(FULL_BULK);
    let score = (early * bulk + late * (FULL_BULK - bulk)) / FULL_BULK;

    let leader = if score > 0 { side } else { !side };
    if !board.colored_pieces(leader, Piece::Pawn).is_empty() && board.colors(!leader).len() > 1 {
        return score;
    }
    let heavy = board.pieces(Piece::Pawn) | board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    if board.colors(leader).len() <= 2 && board.colors(leader).is_disjoint(heavy) {
        // One knight or bishop cannot mate.
        return score / 16;
    }
    // Mating a cornered king needs the other king near.
    let [own, other] = [leader, !leader].map(|it| board.king(it));
    let apart = (own.file() as usize).abs_diff(other.file() as usize)
        + (own.rank() as usize).abs_diff(other.rank() as usize);
    score + score.signum() * (14 - apart as Score) * 12 * Score::from(score.abs() > 350)
}

fn placed(board: &Board, side: Color) -> TaperedScore {
    let mut score = TaperedScore::default();
    for piece in Piece::ALL {
        for square in board.colored_pieces(side, piece) {
            score += TABLES[piece as usize][square.relative_to(side) as usize];
        }
    }
    score
}

fn pawns(board: &Board, side: Color) -> TaperedScore {
    // As White sees them.
    let upright = |pawns: BitBoard| if side == Color::White { pawns } else { pawns.flip_ranks() };
    let [own, others] = [side, !side].map(|it| upright(board.colored_pieces(it, Piece::Pawn)));
    let mut score = TaperedScore::default();
    for square in own {
        let (file, beside) = (square.file().bitboard(), square.file().adjacent());
        let ahead = BitBoard(u64::MAX << 8 << (8 * square.rank() as u32));
        if others.is_disjoint((file | beside) & ahead) {
            let bonus = PASSED_PAWN[square.rank() as usize];
            score += TaperedScore(bonus / 2, bonus);
        }
        if own.is_disjoint(beside) {
            score += TaperedScore(-10, -12);
        }
        if !own.is_disjoint(file & ahead) {
            score += TaperedScore(-10, -20);
        }
    }
    let shelter = get_king_moves(board.king(side).relative_to(side)) & own;
    score += TaperedScore(11 * shelter.len().min(3) as Score, 0);
    score
}

fn officers(board: &Board, side: Color) -> TaperedScore {
    let (occupied, own) = (board.occupied(), board.colors(side));
    let around_king = get_king_moves(board.king(!side));
    let (mut score, mut menace) = (TaperedScore::default(), 0);
    for (piece, usual_reach, TaperedScore(early, late)) in [
        (Piece::Knight, 5, TaperedScore(3, 3)),
        (Piece::Bishop, 6, TaperedScore(4, 4)),
        (Piece::Rook, 6, TaperedScore(2, 4)),
        (Piece::Queen, 12, TaperedScore(1, 2)),
    ] {
        for square in board.colored_pieces(side, piece) {
            let attacks = match piece {
                Piece::Knight => get_knight_moves(square),
                Piece::Bishop => get_bishop_moves(square, occupied),
                Piece::Rook => get_rook_moves(square, occupied),
                _ => get_bishop_moves(square, occupied) | get_rook_moves(square, occupied),
            };
            let freedom = (attacks - own).len() as Score - usual_reach;
            score += TaperedScore(early * freedom, late * freedom);
            menace += (attacks & around_king).len() as Score;
            let own_pawns = board.colored_pieces(side, Piece::Pawn);
            if piece == Piece::Rook && own_pawns.is_disjoint(square.file().bitboard()) {
                score += TaperedScore(18, 6);
            }
        }
    }
    if board.colored_pieces(side, Piece::Bishop).len() >= 2 {
        score += TaperedScore(25, 45);
    }
    score += TaperedScore((menace * (menace + 2) * 2).min(300), 0);
    score
}
