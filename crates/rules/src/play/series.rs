//! Two people on one device, playing until one has won twice.

use common::{Invalid, within};
use serde::{Deserialize, Serialize};

use super::{Duel, Scenario};
use crate::duel::{Balance, Seat, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesOptions {
    pub arena: u8,
    /// The gems that each starts with.
    pub head_start: [u16; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    pub conditions: SeriesOptions,
    /// Before this duel. A draw counts for nobody.
    earlier_wins: [u8; 2],
    pub duel: Duel,
}

impl Series {
    pub const WINS_NEEDED: u8 = 2;

    pub fn new(conditions: SeriesOptions, seed: u64, balance: &Balance) -> Self {
        let mut setup = Setup { arena: Some(conditions.arena), ..Setup::normal(seed) };
        for (side, gems) in setup.sides.iter_mut().zip(conditions.head_start) {
            side.gems = gems.min(balance.gems.to_win - 1);
        }
        Self {
            conditions,
            earlier_wins: [0; 2],
            duel: Duel::new(&Scenario::new(setup, [None; 2]), balance),
        }
    }

    pub fn wins(&self) -> [u8; 2] {
        let winner = self.duel.state().outcome.and_then(|outcome| outcome.winner);
        Seat::BOTH.map(|seat| self.earlier_wins[seat] + u8::from(winner == Some(seat)))
    }

    pub fn is_decided(&self) -> bool {
        self.wins().contains(&Self::WINS_NEEDED)
    }

    /// Its next duel; or once it is decided, the first of a new series.
    pub fn next(&self, seed: u64) -> Self {
        let earlier_wins = if self.is_decided() { [0; 2] } else { self.wins() };
        Self { earlier_wins, ..Self::new(self.conditions, seed, self.duel.balance()) }
    }

    /// For one that was loaded.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.duel.validate().map_err(|fault| fault.under("duel"))?;
        within(
            "conditions.arena",
            self.conditions.arena,
            1..=self.duel.balance().rows.intervals.len() as u8,
        )?;
        self.earlier_wins
            .into_iter()
            .try_for_each(|wins| within("earlier_wins", wins, 0..=Self::WINS_NEEDED - 1))
    }
}
