//! Sums up many bot matches into the figures that the balance is judged by.

use common::Ticks;
use serde::Serialize;

use super::{Duel, Scenario};
use crate::duel::{Balance, EventKind, Seat};

/// What one finished match adds to a [`Tally`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRecord {
    winner: Option<Seat>,
    length: Ticks,
    had_reset: bool,
    reached_sudden_death: bool,
    neutrals_collected: u32,
    neutrals_won_back: u32,
    powers_fired: u32,
}

impl MatchRecord {
    pub fn play(scenario: &Scenario, balance: &Balance) -> Self {
        let mut duel = Duel::new(scenario, balance);
        let (mut neutrals_collected, mut neutrals_won_back, mut powers_fired) = (0, 0, 0);
        while !duel.is_over() {
            duel.step([None; 2]);
            for event in duel.events() {
                powers_fired += u32::from(matches!(event.kind, EventKind::PowerFired { .. }));
                if let EventKind::GemsCollected { neutral, won_back, .. } = event.kind {
                    neutrals_collected += u32::from(neutral);
                    neutrals_won_back += u32::from(won_back);
                }
            }
        }
        let state = duel.state();
        Self {
            winner: state.outcome.and_then(|outcome| outcome.winner),
            length: state.clock,
            had_reset: state.sides.iter().any(|side| side.resets > 0),
            reached_sudden_death: state.is_sudden_death(balance),
            neutrals_collected,
            neutrals_won_back,
            powers_fired,
        }
    }
}

/// The JSON of `reprieve balance`. Fields are added, never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Tally {
    pub matches: usize,
    pub left_wins: usize,
    pub right_wins: usize,
    pub draws: usize,
    /// On the match clock.
    pub median_seconds: f64,
    pub with_reset: usize,
    pub reached_sudden_death: usize,
    pub neutrals_collected: u32,
    /// Of those collected, by the side that had lost them.
    pub neutrals_won_back: u32,
    pub powers_fired: u32,
}

impl Tally {
    /// There must be at least one record.
    pub fn of(mut records: Vec<MatchRecord>) -> Self {
        records.sort_by_key(|record| record.length);
        let count = |test: fn(&MatchRecord) -> bool| records.iter().filter(|r| test(r)).count();
        let middle = records[(records.len() - 1) / 2].length + records[records.len() / 2].length;
        Self {
            matches: records.len(),
            left_wins: count(|record| record.winner == Some(Seat::First)),
            right_wins: count(|record| record.winner == Some(Seat::Second)),
            draws: count(|record| record.winner.is_none()),
            median_seconds: f64::from(middle.0) / f64::from(2 * Ticks::PER_SECOND),
            with_reset: count(|record| record.had_reset),
            reached_sudden_death: count(|record| record.reached_sudden_death),
            neutrals_collected: records.iter().map(|record| record.neutrals_collected).sum(),
            neutrals_won_back: records.iter().map(|record| record.neutrals_won_back).sum(),
            powers_fired: records.iter().map(|record| record.powers_fired).sum(),
        }
    }
}
