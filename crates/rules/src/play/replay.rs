//! A match as its start and both sides' inputs, with checksums to show that it plays the same.

use common::{FileError, Invalid, Object, TextFile, Ticks, within};
use serde::{Deserialize, Serialize};

use super::{Duel, Level};
use crate::duel::{Input, Seat};
use crate::field::Aim;

const FORMAT: &str = "replay";
const VERSION: u32 = 1;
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
    ticks: Ticks,
    /// With its balance and without its bots, so that neither a retuning nor a better bot changes it.
    start: Duel,
    moves: [Vec<Move>; 2],
    /// After each 60th tick, and after the last.
    checksums: Vec<Hex>,
}

/// A checksum as `sim` prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Hex(u64);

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

fn is_checked(duel: &Duel) -> bool {
    duel.state().tick.0.is_multiple_of(CHECK_INTERVAL) || duel.is_over()
}

/// Gives a replay's inputs, and checks the duel that they are played on.
pub struct Playback {
    replay: Replay,
    checked: usize,
    /// The last tick that is known to be right.
    agreed: Ticks,
}

impl Playback {
    pub fn new(replay: Replay) -> (Self, Duel) {
        let duel = replay.start.without_bots();
        (Self { replay, checked: 0, agreed: duel.state().tick }, duel)
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// From 0 to 1000.
    pub fn thousandths(&self, duel: &Duel) -> u32 {
        let from = self.replay.start.state().tick;
        let [played, length] =
            [duel.state().tick, self.replay.ticks].map(|it| u64::from((it - from).0));
        (1000 * played / length.max(1)).min(1000) as u32
    }

    /// For the coming tick.
    pub fn inputs(&self, duel: &Duel) -> [Option<Input>; 2] {
        let tick = duel.state().tick + Ticks::ONE;
        Seat::BOTH.map(|seat| {
            let moves = &self.replay.moves[seat];
            let &Move(latest, aim, action) =
                moves[..moves.partition_point(|it| it.0 <= tick)].last()?;
            let action = if latest == tick { action } else { 0 };
            Some(Input { aim, swap: action & 2 != 0, fire: action & 1 != 0 })
        })
    }

    /// Comes after each step.
    pub fn check(&mut self, duel: &Duel) -> Result<(), Invalid> {
        let (tick, end) = (duel.state().tick, self.replay.ticks);
        if is_checked(duel) {
            let (recorded, played) =
                (self.replay.checksums.get(self.checked), duel.state().checksum());
            if recorded != Some(&Hex(played.0)) {
                let recorded = recorded.map_or("none".into(), |&it| String::from(it));
                let ticks = format!("between tick {} and tick {tick}", self.agreed + Ticks::ONE);
                let cause = format!(
                    "it goes wrong {ticks}: {recorded} was recorded, and it plays to {played}"
                );
                return Err(Invalid::new(format_args!("checksums[{}]", self.checked), cause));
            }
            (self.checked, self.agreed) = (self.checked + 1, tick);
        }
        if duel.is_over() != (tick >= end) {
            let truth = if duel.is_over() { "ends on" } else { "is not over at" };
            return Err(Invalid::new(
                "ticks",
                format!("it says {end}, but the match {truth} tick {tick}"),
            ));
        }
        if duel.is_over() && self.checked < self.replay.checksums.len() {
            return Err(Invalid::new(
                "checksums",
                format!("only {} belong to the match", self.checked),
            ));
        }
        Ok(())
    }
}
