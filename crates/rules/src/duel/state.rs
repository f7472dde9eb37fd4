//! Everything that a duel remembers from one tick to the next.

use arrayvec::ArrayVec;
use common::{Rng, Ticks};
use serde::{Deserialize, Serialize};

use super::parts::{
    GemFeed, Launcher, MOST_SHOTS, MOST_WAVES, PowerFeed, Powers, Regrowth, RowFeed, Slots, Streak,
    UnplacedGems,
};
use super::sparse::is_default;
use super::{Acts, Balance, Modifiers, Reset, Seat, Shot, Twist, Wave};
use crate::field::{CellSet, Colour, Field};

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
    /// When on the clock both sides' next gems appear. `None` in a match without gems, and in one
    /// where each side has its own supply.
    pub(super) next_gem: Option<Ticks>,
    /// `None` in a match without power bubbles.
    #[serde(default)]
    pub(super) power_feed: Option<PowerFeed>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub twists: Acts,
    /// Which of them is in force.
    #[serde(default, skip_serializing_if = "is_default")]
    pub act: u8,
    /// In a solo game it begins after the last reprieve, and not at a set time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) sudden_death: Option<Ticks>,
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
    #[serde(default)]
    pub streak: Streak,
    #[serde(default)]
    pub score: u32,
    /// The gauge, the soonest first.
    #[serde(default)]
    pub incoming: ArrayVec<Wave, MOST_WAVES>,
    /// `None` in a match without gems, or whose balance has no `[digging]`.
    #[serde(default)]
    pub gem_feed: Option<GemFeed>,
    /// Of the twist that is in force.
    #[serde(default)]
    pub modifiers: Modifiers,
    #[serde(default)]
    pub regrowth: Option<Regrowth>,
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
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn is_frozen(&self) -> bool {
        self.sides.iter().any(|side| matches!(side.reset, Reset::Frozen { .. }))
    }

    /// When on the clock it begins.
    pub fn sudden_death(&self, balance: &Balance) -> Ticks {
        let usual =
            if balance.solo.is_some() { Ticks(u32::MAX) } else { balance.clock.sudden_death };
        self.sudden_death.unwrap_or(usual)
    }

    pub fn is_sudden_death(&self, balance: &Balance) -> bool {
        self.clock >= self.sudden_death(balance)
    }

    pub fn twist(&self) -> Option<&Twist> {
        self.twists.get(usize::from(self.act))
    }

    /// The same match from the other seat.
    pub fn swapped(&self) -> Self {
        let mut swapped = self.clone();
        swapped.sides.reverse();
        swapped.twists.iter_mut().for_each(|twist| twist.sides.reverse());
        swapped.outcome =
            self.outcome.map(|it| Outcome { winner: it.winner.map(Seat::rival), ..it });
        swapped
    }

    /// Pairs of twins, those that wait for a bubble included.
    pub fn neutral_gems(&self) -> u32 {
        self.sides.iter().map(Side::neutral_gems).sum()
    }
}

impl Side {
    /// The gems that it has lost and that nobody has collected yet.
    pub fn neutral_gems(&self) -> u32 {
        self.lost.len()
    }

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

    /// Whether a reset is keeping rows and pressure away.
    pub fn is_sheltered(&self) -> bool {
        self.reset.suspends_play() || self.reset.is_immune()
    }

    /// Whether that, or a power, has stopped its row timer and its gauge.
    pub fn is_held(&self, clock: Ticks) -> bool {
        self.is_sheltered() || clock < self.powers.rows_held_until
    }

    pub(super) fn any_colour(&mut self, balance: &Balance) -> Colour {
        self.modifiers.any_colour(&mut self.rng, balance)
    }

    /// Some of the cells, at random.
    pub(super) fn choose(&mut self, from: CellSet, count: u8) -> CellSet {
        let mut chosen = CellSet::default();
        for _ in 0..count {
            if let Some(cell) = self.rng.pick((from - chosen).iter()) {
                chosen.insert(cell);
            }
        }
        chosen
    }
}
