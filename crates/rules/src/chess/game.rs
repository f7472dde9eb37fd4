//! One game from its first move to its verdict. A save holds only its moves, and replays them.

use std::{iter, mem};

use common::Invalid;
use cozy_chess::{Board, Color, Move, Piece};
use serde::{Deserialize, Serialize};

use super::{Position, Stride, Verdict};

/// A stretch of ordinary chess. A piece's return from Purgatory starts the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Leg {
    pub start: Board,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Game {
    finished_legs: Vec<Leg>,
    leg: Leg,
    position: Position,
    /// Those that stay off the board, in the order of their capture.
    taken: Vec<(Color, Piece)>,
    last: Option<Stride>,
    verdict: Option<Verdict>,
}

impl Game {
    pub fn new(start: Board) -> Self {
        let position = Position::new(start.clone());
        Self {
            finished_legs: Vec::new(),
            leg: Leg { start, moves: Vec::new() },
            taken: Vec::new(),
            last: None,
            verdict: position.verdict(),
            position,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn last(&self) -> Option<Stride> {
        self.last
    }

    /// Since the start, or the latest return.
    pub fn plies(&self) -> usize {
        self.leg.moves.len()
    }

    pub fn lost_by(&self, side: Color) -> impl Iterator<Item = Piece> + Clone {
        self.taken.iter().filter(move |(owner, _)| *owner == side).map(|&(_, piece)| piece)
    }

    pub(super) fn legs(&self) -> impl Iterator<Item = &Leg> {
        self.finished_legs.iter().chain(iter::once(&self.leg))
    }

    /// `None`, and no change, if the move is not legal or the game is over.
    pub fn play(&mut self, chosen: Move) -> Option<Stride> {
        if self.verdict.is_some() || !self.board().is_legal(chosen) {
            return None;
        }
        let stride = Stride::of(self.board(), chosen);
        self.leg.moves.push(chosen);
        self.position.play(chosen);
        self.taken.extend(stride.taken.map(|(piece, _)| (!stride.side, piece)));
        (self.last, self.verdict) = (Some(stride), self.position.verdict());
        Some(stride)
    }

    pub fn resign(&mut self, side: Color) {
        self.verdict = Some(Verdict::Resignation { winner: !side });
    }

    /// The piece that was taken last is back, as `board` shows. Repetitions count afresh.
    pub(super) fn go_on_from(&mut self, board: Board) {
        self.position = Position::new(board.clone());
        self.verdict = self.position.verdict();
        self.finished_legs.push(mem::replace(&mut self.leg, Leg { start: board, moves: vec![] }));
        self.taken.pop();
    }

    /// For a game with no returns.
    pub fn take_back(&mut self, plies: usize) {
        let Leg { start, moves } = self.leg.clone();
        *self = Self::new(start);
        for &chosen in &moves[..moves.len().saturating_sub(plies)] {
            self.play(chosen);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    legs: Vec<LegRecord>,
    /// `w` or `b`.
    resigned: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct LegRecord {
    fen: String,
    /// With spaces between them.
    moves: String,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        let record = |leg: &Leg| LegRecord {
            fen: leg.start.to_string(),
            moves: Vec::from_iter(leg.moves.iter().map(Move::to_string)).join(" "),
        };
        let resigned = match game.verdict {
            Some(Verdict::Resignation { winner }) => Some((!winner).to_string()),
            _ => None,
        };
        Self { legs: game.legs().map(record).collect(), resigned }
    }
}

impl TryFrom<Record> for Game {
    type Error = Invalid;

    fn try_from(record: Record) -> Result<Self, Invalid> {
        let mut replayed: Option<Self> = None;
        for LegRecord { fen, moves } in record.legs {
            let start = Position::parse(&fen)?.board().clone();
            let game = match &mut replayed {
                Some(game) => {
                    game.go_on_from(start);
                    game
                }
                None => replayed.insert(Self::new(start)),
            };
            for text in moves.split_whitespace() {
                let stride = text.parse().ok().and_then(|chosen| game.play(chosen));
                stride.ok_or_else(|| Invalid::new(text, "this move cannot be played"))?;
            }
        }
        let mut game = replayed.ok_or_else(|| Invalid::new("legs", "there is none"))?;
        if let Some(side) = record.resigned {
            game.resign(side.parse().map_err(|error| Invalid::new("resigned", error))?);
        }
        Ok(game)
    }
}
