//! Two people on one device, playing until one has won twice.

use common::{Invalid, within};
use serde::{Deserialize, Serialize};

use super::{Duel, Level, Replay, Scenario};
use crate::duel::{Balance, Seat, Setup, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesOptions {
    pub arena: u8,
    /// The gems that each starts with.
    pub head_start: [u16; 2],
    #[serde(default)]
    pub twist: Option<Twist>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    pub conditions: SeriesOptions,
    /// Before this duel. A draw counts for nobody.
    earlier_wins: [u8; 2],
    pub duel: Duel,
    /// Of this duel. `None` if it is too long to record, or was begun by a release that kept none.
    #[serde(default)]
    pub replay: Option<Replay>,
}

impl Series {
    pub const WINS_NEEDED: u8 = 2;

    pub fn new(conditions: SeriesOptions, seed: u64, balance: &Balance) -> Self {
        let twists = conditions.twist.into_iter().collect();
        let mut setup = Setup { arena: Some(conditions.arena), twists, ..Setup::normal(seed) };
        for (side, gems) in setup.sides.iter_mut().zip(conditions.head_start) {
            side.gems = gems.min(balance.gems.to_win - 1);
        }
        let duel = Duel::new(&Scenario::new(setup, [None; 2]), balance);
        let mut replay = Replay::starting(&duel, Level::default(), conditions.arena);
        replay.is_person = true;
        Self { conditions, earlier_wins: [0; 2], duel, replay: Some(replay) }
    }

    pub fn wins(&self) -> [u8; 2] {
        let winner = self.duel.state().outcome.and_then(|outcome| outcome.winner);
        Seat::BOTH.map(|seat| self.earlier_wins[seat] + u8::from(winner == Some(seat)))
    }

    pub fn is_decided(&self) -> bool {
        self.wins().contains(&Self::WINS_NEEDED)
    }

    /// Its next duel; or once it is decided, the first of a new series, by `todays` figures.
    pub fn next(&self, seed: u64, todays: &Balance) -> Self {
        if self.is_decided() {
            return Self::new(self.conditions, seed, todays);
        }
        Self { earlier_wins: self.wins(), ..Self::new(self.conditions, seed, self.duel.balance()) }
    }

    /// For one that was loaded.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.duel.validate().map_err(|fault| fault.under("duel"))?;
        self.replay.iter().try_for_each(Replay::validate).map_err(|fault| fault.under("replay"))?;
        let mut twists = self.conditions.twist.iter();
        twists.try_for_each(Twist::validate).map_err(|fault| fault.under("conditions.twist"))?;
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
