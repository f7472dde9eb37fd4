//! The kinds of duel that a player can start, or start again.

use rules::play::Rung;

use crate::progress::Billing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matchup {
    /// A normal match with a new seed.
    Billed(Billing),
    /// The world's scenario; without one, a quick match in the reference arena.
    Scenario,
}

impl Matchup {
    pub fn ladder(rung: Rung) -> Self {
        Self::Billed(Billing::ladder(rung))
    }
}
