//! What a move does to the pieces, as someone watching the board would tell it.

use cozy_chess::{Board, Color, File, Move, Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveDetails {
    pub side: Color,
    pub from: Square,
    /// Where the piece ends, in castling too.
    pub to: Square,
    /// From where to where a castling rook goes.
    pub rook: Option<[Square; 2]>,
    /// With where it stood, which en passant is not `to`.
    pub taken: Option<(Piece, Square)>,
    pub promotion: Option<Piece>,
}

impl MoveDetails {
    /// Of a legal move that is yet to be played on `board`.
    pub fn of(board: &Board, Move { from, to, promotion }: Move) -> Self {
        let side = board.side_to_move();
        let plain = Self { side, from, to, rook: None, taken: None, promotion };
        let along = |file: File| Square::new(file, from.rank());
        if board.colors(side).has(to) {
            let (king, rook) = if to > from { (File::G, File::F) } else { (File::C, File::D) };
            return Self { to: along(king), rook: Some([to, along(rook)]), ..plain };
        }
        let is_passing = board.pieces(Piece::Pawn).has(from)
            && from.file() != to.file()
            && !board.occupied().has(to);
        let target = if is_passing { along(to.file()) } else { to };
        Self { taken: board.piece_on(target).map(|piece| (piece, target)), ..plain }
    }

    /// Each piece that moves, from where to where.
    pub fn paths(self) -> impl Iterator<Item = [Square; 2]> {
        self.rook.into_iter().chain([[self.from, self.to]])
    }
}
