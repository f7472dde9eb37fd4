//! Reads what follows `go`.

use std::time::Duration;

use crate::rules::chess::Color;
use crate::rules::{Invalid, within};

/// No search runs longer, whatever it is allowed.
const LONGEST: Duration = Duration::from_secs(5);
/// Kept back for answering.
const MARGIN: Duration = Duration::from_millis(3);
/// A clock is shared out as if this many moves were left, unless `movestogo` says otherwise.
const MOVES_AHEAD: u64 = 30;
const DEEPEST_PERFT: u64 = 12;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub perft: Option<u8>,
    pub time: Duration,
    /// In plies.
    pub depth: u64,
    pub positions: u64,
    /// The answer waits for `stop`.
    pub is_infinite: bool,
}

impl Limits {
    pub fn parse(words: &[&str], side: Color) -> Result<Self, Invalid> {
        let number = |key: &str| {
            let Some(index) = words.iter().position(|word| word.eq_ignore_ascii_case(key)) else {
                return Ok(None);
            };
            // A clock that has run out is sent as a negative time.
            let value = words.get(index + 1).and_then(|word| word.parse::<i64>().ok());
            let missing = || Invalid::new(format_args!("go {key}"), "a whole number must follow");
            value.map(|value| Some(value.max(0) as u64)).ok_or_else(missing)
        };
        let perft = number("perft")?;
        perft.map_or(Ok(()), |depth| within("go perft", depth, 0..=DEEPEST_PERFT))?;
        let [clock, increment] =
            if side == Color::White { ["wtime", "winc"] } else { ["btime", "binc"] }.map(number);
        let (increment, moves) =
            (increment?.unwrap_or(0), number("movestogo")?.unwrap_or(MOVES_AHEAD));
        let share = clock?.map(|clock| (clock / moves.max(1) + increment / 2).min(clock / 2));
        let time = number("movetime")?.or(share).map_or(LONGEST, Duration::from_millis);
        Ok(Self {
            perft: perft.map(|depth| depth as u8),
            time: time.min(LONGEST).saturating_sub(MARGIN),
            depth: number("depth")?.unwrap_or(u64::MAX),
            positions: number("nodes")?.unwrap_or(u64::MAX),
            is_infinite: words.iter().any(|word| word.eq_ignore_ascii_case("infinite")),
        })
    }
}
