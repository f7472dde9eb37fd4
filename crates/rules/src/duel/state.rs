//! Everything that a duel remembers from one tick to the next.

use arrayvec::ArrayVec;
use common::{Rng, Ticks};
use serde::{Deserialize, Serialize};

use super::parts::{Launcher, MOST_SHOTS, PowerFeed, Powers, RowFeed, Slots, UnplacedGems};
use super::{Balance, Reset, Seat, Shot};
use crate::field::Field;

/// Fixed in size, so that a copy for interpolation or rollback allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// Steps taken so far.
    pub tick: Ticks,
    /// The match clock, which stands still in a freeze.
    pub clock: Ticks,
    pub sides: [Side; 2],
    pub outcome: Option<Outcome>,
    pub row_interval: Ticks,
    /// The root of the sequences that both sides share: rows, gem values and powers.
    pub(super) seed: u64,
    /// When on the clock the next gems appear; `None` in a match without them.
    pub(super) next_gem: Option<Ticks>,
    /// `None` in a match without power bubbles.
    #[serde(default)]
    pub(super) power_feed: Option<PowerFeed>,
}

/// One player's half. It never names a seat, so swapping two sides swaps the match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub field: Field,
    pub launcher: Launcher,
    /// In flight, oldest first.
    pub shots: ArrayVec<Shot, MOST_SHOTS>,
    pub rows: RowFeed,
    pub gems: u16,
    pub reset: Reset,
    /// Resets begun so far.
    pub resets: u32,
    #[serde(default)]
    pub powers: Powers,
    /// The gems that this side lost and that are still neutral.
    pub(super) lost: Slots,
    #[serde(rename = "homeless")]
    pub(super) unplaced: UnplacedGems,
    /// The rows left when the last tick ended, to tell when a warning is new.
    pub(super) warned: Option<u8>,
    #[serde(rename = "chance")]
    pub(super) rng: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Gems,
    FullField,
    Time,
}

impl State {
    pub fn is_frozen(&self) -> bool {
        self.sides.iter().any(|side| matches!(side.reset, Reset::Frozen { .. }))
    }

    pub fn is_sudden_death(&self, balance: &Balance) -> bool {
        self.clock >= balance.clock.sudden_death
    }

    /// The same match from the other seat.
    pub fn swapped(&self) -> Self {
        let mut swapped = self.clone();
        swapped.sides.reverse();
        swapped.outcome =
            self.outcome.map(|it| Outcome { winner: it.winner.map(Seat::rival), ..it });
        swapped
    }

    /// Pairs of twins, those that wait for a bubble included.
    pub fn neutral_gems(&self) -> u32 {
        self.sides.iter().map(|side| side.lost.len()).sum()
    }
}

impl Side {
    /// New rows that would fill the field; 0 when it is full.
    pub fn rows_left(&self, balance: &Balance) -> u8 {
        (balance.field.full_row + 1).saturating_sub(self.field.depth())
    }

    pub fn is_full(&self, balance: &Balance) -> bool {
        self.rows_left(balance) == 0
    }

    /// The rows left, if they are few enough to warn of.
    pub fn warning(&self, balance: &Balance) -> Option<u8> {
        Some(self.rows_left(balance)).filter(|left| (1..=balance.field.warning_rows).contains(left))
    }
}
