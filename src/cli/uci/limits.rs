//! Reads what follows `go`.

use std::time::Duration;

use common::{Invalid, within};
use rules::chess::{Color, Move, Position};
use rules::play::chess::SearchResult;

/// No search runs longer, whatever it is allowed.
pub(super) const LONGEST: Duration = Duration::from_secs(5);
/// Kept back for answering.
const MARGIN: Duration = Duration::from_millis(3);
/// A clock is shared out as if this many moves were left, unless `movestogo` says otherwise.
const MOVES_AHEAD: u64 = 30;
const DEEPEST_PERFT: u64 = 12;

#[derive(Debug, Default)]
pub(super) struct Limits {
    pub perft: Option<u64>,
    /// In milliseconds, as are the clock and its increment.
    move_time: Option<u64>,
    clock: Option<u64>,
    increment: Option<u64>,
    moves_to_go: Option<u64>,
    /// In plies.
    depth: Option<u64>,
    /// In moves.
    mate: Option<u64>,
    pub positions: Option<u64>,
    /// Empty if any move may be chosen.
    pub moves: Vec<Move>,
    /// The answer waits for `stop`.
    pub is_infinite: bool,
    /// The answer waits for `stop` or `ponderhit`.
    pub is_pondering: bool,
    /// The words that meant nothing.
    pub unknown: Vec<String>,
}

impl Limits {
    pub fn parse(words: &[String], position: &Position) -> Result<Self, Invalid> {
        let is_white = position.board().side_to_move() == Color::White;
        let (mut limits, mut words, mut has_list) = (Self::default(), words.iter(), false);
        while let Some(word) = words.next() {
            let key = word.to_lowercase();
            // A clock that has run out is sent as a negative time.
            let mut number = || match words.next().map(|word| word.parse::<i64>()) {
                Some(Ok(value)) => Ok(Some(value.max(0) as u64)),
                _ => Err(Invalid::new(format_args!("go {key}"), "a whole number must follow")),
            };
            match (key.as_str(), is_white) {
                ("perft", _) => limits.perft = number()?,
                ("movetime", _) => limits.move_time = number()?,
                ("wtime", true) | ("btime", false) => limits.clock = number()?,
                ("winc", true) | ("binc", false) => limits.increment = number()?,
                ("wtime" | "btime" | "winc" | "binc", _) => _ = number()?,
                ("movestogo", _) => limits.moves_to_go = number()?,
                ("depth", _) => limits.depth = number()?,
                ("mate", _) => limits.mate = number()?.filter(|&moves| moves > 0),
                ("nodes", _) => limits.positions = number()?,
                ("infinite", _) => limits.is_infinite = true,
                ("ponder", _) => limits.is_pondering = true,
                ("searchmoves", _) => has_list = true,
                _ if has_list && key.parse::<Move>().is_ok() => {
                    limits.moves.push(position.parse_move(word)?);
                }
                _ => limits.unknown.push(word.clone()),
            }
        }
        if has_list && limits.moves.is_empty() {
            return Err(Invalid::new("go searchmoves", "moves such as e2e4 must follow"));
        }
        limits.perft.map_or(Ok(()), |depth| within("go perft", depth, 0..=DEEPEST_PERFT))?;
        Ok(limits)
    }

    /// What may be spent on this move, once its clock is running.
    pub fn time(&self) -> Duration {
        let moves = self.moves_to_go.unwrap_or(MOVES_AHEAD).max(1);
        let share = |clock: u64| (clock / moves + self.increment.unwrap_or(0) / 2).min(clock / 2);
        let time = self.move_time.or(self.clock.map(share)).map_or(LONGEST, Duration::from_millis);
        time.min(LONGEST).saturating_sub(MARGIN)
    }

    /// All but those of time.
    pub fn are_reached_by(&self, result: SearchResult) -> bool {
        let settles = |most: u64| {
            let found = result.mate_in().and_then(|moves| u64::try_from(moves).ok());
            found.is_some_and(|moves| moves <= most) || result.is_past(most)
        };
        self.depth.is_some_and(|depth| result.depth as u64 >= depth)
            || self.positions.is_some_and(|positions| result.positions >= positions)
            || self.mate.is_some_and(settles)
    }
}
