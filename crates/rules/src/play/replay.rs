//! A match as its start and both sides' inputs, with checksums to show that it plays the same.

use common::{FileError, Invalid, Object, TextFile, Ticks, within};
use serde::{Deserialize, Serialize};

use super::{Duel, Level};
use crate::duel::{Balance, Input, Seat};
use crate::field::Aim;

const FORMAT: &str = "replay";
const VERSION: u32 = 2;
const CHECK_INTERVAL: u32 = Ticks::PER_SECOND;
/// Room for a move on every tick of a match with the shipped figures. Longer ones are not kept.
const MOST_MOVES: usize = 16_000;
const MOST_CHECKS: usize = 4_000;

/// The tick, the aim in quarter degrees, and 1 for a shot plus 2 for a swap. On the ticks between
/// moves a side holds its aim.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Move(Ticks, Aim, u8);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    format: String,
    version: u32,
    pub rival: Level,
    pub arena: u8,
    /// Whether the rival was a person, in which case their level means nothing.
    #[serde(default)]
    pub is_person: bool,
    /// The tick on which it ends.
    pub(super) ticks: Ticks,
    /// With its balance and without its bots, so that neither a retuning nor a better bot changes it.
    pub(super) start: Duel,
    moves: [Vec<Move>; 2],
    /// After each 60th tick, and after the last.
    pub(super) checksums: Vec<Hex>,
}

/// A checksum as `sim` prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Hex(pub u64);

impl From<Hex> for String {
    fn from(Hex(checksum): Hex) -> Self {
        format!("{checksum:016x}")
    }
}

impl TryFrom<String> for Hex {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "expected a checksum of 16 hex digits")
    }
}

impl Replay {
    /// A recording that starts where `duel` now stands.
    pub fn starting(duel: &Duel, rival: Level, arena: u8) -> Self {
        let (ticks, start) = (duel.state().tick, duel.without_bots());
        let (moves, checksums) = Default::default();
        Self {
            format: FORMAT.into(),
            version: VERSION,
            rival,
            arena,
            is_person: false,
            ticks,
            start,
            moves,
            checksums,
        }
    }

    pub fn balance(&self) -> &Balance {
        self.start.balance()
    }

    /// So that recording never allocates in mid-play.
    pub fn make_room(&mut self) {
        for moves in &mut self.moves {
            moves.reserve_exact(MOST_MOVES.saturating_sub(moves.len()));
        }
        self.checksums.reserve_exact(MOST_CHECKS.saturating_sub(self.checksums.len()));
    }

    /// Comes after the step that used `inputs`. False if there is no room for it.
    #[must_use]
    pub fn record(&mut self, inputs: [Input; 2], duel: &Duel) -> bool {
        if self.moves.iter().any(|moves| moves.len() >= MOST_MOVES) {
            return false;
        }
        self.ticks = duel.state().tick;
        for (moves, Input { aim, swap, fire }) in self.moves.iter_mut().zip(inputs) {
            if swap || fire || moves.last().is_none_or(|&Move(_, held, _)| held != aim) {
                moves.push(Move(self.ticks, aim, u8::from(fire) + 2 * u8::from(swap)));
            }
        }
        if is_checked(duel) {
            self.checksums.push(Hex(duel.state().checksum().0));
        }
        true
    }

    /// The same match from the other seat, for one that only people played.
    pub fn swapped(&self) -> Self {
        let mut duel = self.start.swapped();
        let (moves, checksums) = Default::default();
        let mut swapped = Self { start: duel.clone(), moves, checksums, ..self.clone() };
        while !duel.is_over() && duel.state().tick < self.ticks {
            let [first, second] = self.inputs(&duel);
            let inputs = duel.step([second, first]);
            _ = swapped.record(inputs, &duel);
        }
        swapped
    }

    /// For the coming tick.
    pub(super) fn inputs(&self, duel: &Duel) -> [Option<Input>; 2] {
        let tick = duel.state().tick + Ticks::ONE;
        Seat::BOTH.map(|seat| {
            let moves = &self.moves[seat];
            let &Move(latest, aim, action) =
                moves[..moves.partition_point(|it| it.0 <= tick)].last()?;
            let action = if latest == tick { action } else { 0 };
            Some(Input { aim, swap: action & 2 != 0, fire: action & 1 != 0 })
        })
    }

    pub fn parse(file: &TextFile) -> Result<Self, FileError> {
        /// Read first, since a newer file need not fit the rest.
        #[derive(Deserialize)]
        struct Heading {
            format: String,
            version: u32,
        }
        let Object(Heading { format, version }) = file.parse_json()?;
        if format != FORMAT {
            return Err(
                file.error(Invalid::new("format", format!("it holds {format:?}, not a replay")))
            );
        }
        if version > VERSION {
            return Err(
                file.error(Invalid::new("version", format!("{version} is from a newer release")))
            );
        }
        let replay: Self = file.parse_json()?;
        replay.validate().map_err(|fault| file.error(fault))?;
        Ok(replay)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        within("version", self.version, 1..=VERSION)?;
        self.start.validate().map_err(|fault| fault.under("start"))?;
        within("arena", self.arena, 1..=self.start.balance().rows.intervals.len() as u8)?;
        for (side, moves) in self.moves.iter().enumerate() {
            let mut earliest = self.start.state().tick + Ticks::ONE;
            for (index, &Move(tick, _, action)) in moves.iter().enumerate() {
                within(format_args!("moves[{side}][{index}][0]"), tick, earliest..=self.ticks)?;
                within(format_args!("moves[{side}][{index}][2]"), action, 0..=3)?;
                earliest = tick + Ticks::ONE;
            }
        }
        Ok(())
    }
}

pub(super) fn is_checked(duel: &Duel) -> bool {
    duel.state().tick.0.is_multiple_of(CHECK_INTERVAL) || duel.is_over()
}
