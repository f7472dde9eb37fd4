//! One game from its first move to its verdict. A save holds only its moves, and replays them.

use std::{iter, mem};

use common::Invalid;
use cozy_chess::{Board, Color, Move, Piece};
use serde::{Deserialize, Serialize};

use super::people::piece_value;
use super::{MoveDetails, Position, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PgnDate {
    pub year: i32,
    pub month: u32,
    pub day: u32,
}

/// A stretch of ordinary chess. A piece's return from Purgatory starts the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Segment {
    pub start: Board,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Game {
    finished_segments: Vec<Segment>,
    segment: Segment,
    position: Position,
    /// Those that stay off the board, in the order of their capture.
    taken: Vec<(Color, Piece)>,
    last: Option<MoveDetails>,
    verdict: Option<Verdict>,
    /// Of its first move. A game from before version 4 of the save has none until its next.
    date: Option<PgnDate>,
}

impl Game {
    pub fn new(start: Board) -> Self {
        let position = Position::new(start.clone());
        Self {
            finished_segments: Vec::new(),
            segment: Segment { start, moves: Vec::new() },
            taken: Vec::new(),
            last: None,
            verdict: position.verdict(),
            position,
            date: None,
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

    pub fn last(&self) -> Option<MoveDetails> {
        self.last
    }

    pub fn date(&self) -> Option<PgnDate> {
        self.date
    }

    /// Only the first counts.
    pub fn note_date(&mut self, today: PgnDate) {
        self.date.get_or_insert(today);
    }

    /// Every move so far, with the board that it was played on.
    pub fn history(&self) -> impl Iterator<Item = (Board, Move)> {
        self.segments().flat_map(|segment| {
            segment.moves.iter().scan(segment.start.clone(), |board, &chosen| {
                let before = board.clone();
                board.play_unchecked(chosen);
                Some((before, chosen))
            })
        })
    }

    /// How many pawns' worth more `side` has on the board than the other.
    pub fn lead_of(&self, side: Color) -> i32 {
        let worth = |side| {
            let of_kind = |it| self.board().colored_pieces(side, it).len() * piece_value(it);
            Piece::ALL.into_iter().map(of_kind).sum::<u32>() as i32
        };
        worth(side) - worth(!side)
    }

    /// Since the start, or the latest return.
    pub fn plies(&self) -> usize {
        self.segment.moves.len()
    }

    pub fn lost_by(&self, side: Color) -> impl Iterator<Item = Piece> + Clone {
        self.taken.iter().filter(move |(owner, _)| *owner == side).map(|&(_, piece)| piece)
    }

    pub(super) fn segments(&self) -> impl Iterator<Item = &Segment> {
        self.finished_segments.iter().chain(iter::once(&self.segment))
    }

    /// `None`, and no change, if the move is not legal or the game is over.
    pub fn play(&mut self, chosen: Move) -> Option<MoveDetails> {
        if self.verdict.is_some() || !self.board().is_legal(chosen) {
            return None;
        }
        let details = MoveDetails::of(self.board(), chosen);
        self.segment.moves.push(chosen);
        self.position.play(chosen);
        self.taken.extend(details.taken.map(|(piece, _)| (!details.side, piece)));
        (self.last, self.verdict) = (Some(details), self.position.verdict());
        Some(details)
    }

    pub fn resign(&mut self, side: Color) {
        self.verdict = Some(Verdict::Resignation { winner: !side });
    }

    /// The piece that was taken last is back, as `board` shows. Repetitions count afresh.
    pub(super) fn go_on_from(&mut self, board: Board) {
        self.position = Position::new(board.clone());
        self.verdict = self.position.verdict();
        self.finished_segments
            .push(mem::replace(&mut self.segment, Segment { start: board, moves: vec![] }));
        self.taken.pop();
    }

    /// For a game with no returns.
    pub fn take_back(&mut self, plies: usize) {
        let Segment { start, moves } = self.segment.clone();
        *self = Self { date: self.date, ..Self::new(start) };
        for &chosen in &moves[..moves.len().saturating_sub(plies)] {
            self.play(chosen);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    #[serde(rename = "legs")]
    segments: Vec<SegmentRecord>,
    /// `w` or `b`.
    resigned: Option<String>,
    #[serde(default)]
    date: Option<PgnDate>,
}

#[derive(Serialize, Deserialize)]
struct SegmentRecord {
    fen: String,
    /// With spaces between them.
    moves: String,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        let record = |segment: &Segment| SegmentRecord {
            fen: segment.start.to_string(),
            moves: Vec::from_iter(segment.moves.iter().map(Move::to_string)).join(" "),
        };
        let resigned = match game.verdict {
            Some(Verdict::Resignation { winner }) => Some((!winner).to_string()),
            _ => None,
        };
        Self { segments: game.segments().map(record).collect(), resigned, date: game.date }
    }
}

impl TryFrom<Record> for Game {
    type Error = Invalid;

    fn try_from(record: Record) -> Result<Self, Invalid> {
        let mut replayed: Option<Self> = None;
        for SegmentRecord { fen, moves } in record.segments {
            let start = Position::parse(&fen)?.board().clone();
            let game = match &mut replayed {
                Some(game) => {
                    game.go_on_from(start);
                    game
                }
                None => replayed.insert(Self::new(start)),
            };
            for text in moves.split_whitespace() {
                let details = text.parse().ok().and_then(|chosen| game.play(chosen));
                details.ok_or_else(|| Invalid::new(text, "this move cannot be played"))?;
            }
        }
        let mut game = replayed.ok_or_else(|| Invalid::new("legs", "there is none"))?;
        if let Some(side) = record.resigned {
            game.resign(side.parse().map_err(|error| Invalid::new("resigned", error))?);
        }
        Ok(Self { date: record.date, ..game })
    }
}
