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
struct Worth(Score, Score);

impl AddAssign for Worth {
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

/// For White, by piece and square.
static TABLES: [[Worth; Square::NUM]; Piece::NUM] = {
    let mut tables = [[Worth(0, 0); Square::NUM]; Piece::NUM];
    let mut index = 0;
    while index < Piece::NUM * Square::NUM {
        let (piece, square) = (index / Square::NUM, index % Square::NUM);
        let Worth(early, late) =
            placement(Piece::ALL[piece], square as Score % 8, square as Score / 8);
        tables[piece][square] = Worth(MATERIAL[piece] + early, MATERIAL[piece] + late);
        index += 1;
    }
    tables
};

const fn placement(piece: Piece, file: Score, rank: Score) -> Worth {
    // From 0 at an edge to 3 in the middle.
    let across = if file < 4 { file } else { 7 - file };
    let along = if rank < 4 { rank } else { 7 - rank };
    let (central, is_at_home) = (across + along - 3, (rank == 0) as Score);
    match piece {
        Piece::Pawn => {
            let claims_centre = (across == 3 && rank >= 3) as Score;
            Worth((rank - 1) * (2 * across - 1) + 12 * claims_centre - 8, 3 * (rank - 1) * rank / 2)
        }
        Piece::Knight => Worth(10 * central + 2 * rank - 6 * is_at_home - 6, 8 * central),
        Piece::Bishop => Worth(4 * central - 14 * is_at_home + 6, 4 * central),
        Piece::Rook => Worth(4 * across + 20 * (rank == 6) as Score - 10, 2 * rank + 15),
        Piece::Queen => Worth(central, 6 * central),
        Piece::King => Worth([22, 32, 8, -8][across as usize] - 24 * rank, 11 * central),
    }
}

/// Material and the tables alone.
pub(super) fn glance(board: &Board) -> Score {
    weigh(board, |side| placed(board, side))
}

/// Pawn structure, freedom and the kings' safety too.
pub(super) fn study(board: &Board) -> Score {
    let of = |side| {
        let mut worth = placed(board, side);
        worth += pawns(board, side);
        worth += officers(board, side);
        worth
    };
    weigh(board, of) + TEMPO
}

fn weigh(board: &Board, of: impl Fn(Color) -> Worth) -> Score {
    let side = board.side_to_move();
    let Worth(early, late) = of(side) - of(!side);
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

fn placed(board: &Board, side: Color) -> Worth {
    let mut worth = Worth::default();
    for piece in Piece::ALL {
        for square in board.colored_pieces(side, piece) {
            worth += TABLES[piece as usize][square.relative_to(side) as usize];
        }
    }
    worth
}

fn pawns(board: &Board, side: Color) -> Worth {
    // As White sees them.
    let upright = |pawns: BitBoard| if side == Color::White { pawns } else { pawns.flip_ranks() };
    let [own, others] = [side, !side].map(|it| upright(board.colored_pieces(it, Piece::Pawn)));
    let mut worth = Worth::default();
    for square in own {
        let (file, beside) = (square.file().bitboard(), square.file().adjacent());
        let ahead = BitBoard(u64::MAX << 8 << (8 * square.rank() as u32));
        if others.is_disjoint((file | beside) & ahead) {
            let bonus = PASSED_PAWN[square.rank() as usize];
            worth += Worth(bonus / 2, bonus);
        }
        if own.is_disjoint(beside) {
            worth += Worth(-10, -12);
        }
        if !own.is_disjoint(file & ahead) {
            worth += Worth(-10, -20);
        }
    }
    let shelter = get_king_moves(board.king(side).relative_to(side)) & own;
    worth += Worth(11 * shelter.len().min(3) as Score, 0);
    worth
}

fn officers(board: &Board, side: Color) -> Worth {
    let (occupied, own) = (board.occupied(), board.colors(side));
    let around_king = get_king_moves(board.king(!side));
    let (mut worth, mut menace) = (Worth::default(), 0);
    for (piece, usual_reach, Worth(early, late)) in [
        (Piece::Knight, 5, Worth(3, 3)),
        (Piece::Bishop, 6, Worth(4, 4)),
        (Piece::Rook, 6, Worth(2, 4)),
        (Piece::Queen, 12, Worth(1, 2)),
    ] {
        for square in board.colored_pieces(side, piece) {
            let attacks = match piece {
                Piece::Knight => get_knight_moves(square),
                Piece::Bishop => get_bishop_moves(square, occupied),
                Piece::Rook => get_rook_moves(square, occupied),
                _ => get_bishop_moves(square, occupied) | get_rook_moves(square, occupied),
            };
            let freedom = (attacks - own).len() as Score - usual_reach;
            worth += Worth(early * freedom, late * freedom);
            menace += (attacks & around_king).len() as Score;
            let own_pawns = board.colored_pieces(side, Piece::Pawn);
            if piece == Piece::Rook && own_pawns.is_disjoint(square.file().bitboard()) {
                worth += Worth(18, 6);
            }
        }
    }
    if board.colored_pieces(side, Piece::Bishop).len() >= 2 {
        worth += Worth(25, 45);
    }
    worth += Worth((menace * (menace + 2) * 2).min(300), 0);
    worth
}
