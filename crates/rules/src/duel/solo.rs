//! Playing alone, for score. It is on in a balance that has `[solo]`.
//!
//! The second side sits out. Gems multiply the score instead of winning, each level brings rows faster,
//! and Death spares only so many full fields.

use common::Ticks;

use super::{Balance, Ending, EventKind, Events, Outcome, Seat, State};

impl Balance {
    /// Those that are in play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(if self.solo.is_some() { 1 } else { 2 })
    }

    /// What points are multiplied by, for a side that holds so many gems.
    pub fn multiplier_percent(&self, gems: u16) -> u32 {
        100 + self.solo.map_or(0, |it| u32::from(it.gem_percent) * u32::from(gems))
    }
}

impl State {
    /// Counted from 1.
    pub fn level(&self, balance: &Balance) -> Option<u32> {
        let latest = self.clock.min(balance.clock.end - Ticks::ONE);
        balance.solo.map(|config| latest.0 / config.level_length.0 + 1)
    }

    /// The full fields that Death will still spare.
    pub fn reprieves_left(&self, balance: &Balance) -> Option<u32> {
        balance.solo.map(|it| u32::from(it.reprieves).saturating_sub(self.sides[0].resets))
    }
}

pub(super) fn advance(state: &mut State, balance: &Balance, events: &mut Events) {
    let Some(config) = balance.solo else { return };
    let side = &mut state.sides[Seat::First];
    if !state.clock.0.is_multiple_of(config.level_length.0) || state.clock >= balance.clock.end {
        return;
    }
    let passed = state.clock.0 / config.level_length.0;
    let shortened = u64::from(state.row_interval.0) * u64::from(config.interval_percent) / 100;
    state.row_interval = Ticks(shortened as u32).max(config.shortest_interval);
    let colours = side.modifiers.colours(balance).len();
    let adds_colour =
        passed.is_multiple_of(config.colour_every.into()) && colours < config.most_colours.into();
    side.modifiers.colours += i16::from(adds_colour);
    events.of_match().push(EventKind::LevelReached { level: passed + 1, adds_colour });
}

/// What would win a duel is the most that can be held.
pub(super) fn cap_gems(state: &mut State, balance: &Balance) {
    if balance.solo.is_some() {
        state.sides[0].gems = state.sides[0].gems.min(balance.gems.to_win);
    }
}

/// A full field that is not spared is Death's win.
pub(super) fn judge_full_field(state: &mut State, balance: &Balance) -> Option<Outcome> {
    let left = state.reprieves_left(balance).filter(|_| state.sides[0].is_full(balance))?;
    if left == 1 {
        // It is announced once the reset that is beginning has been seen to its end.
        state.sudden_death = Some(state.clock + balance.reset.clearing + balance.reset.penalty);
    }
    (left == 0).then_some(Outcome { winner: Some(Seat::Second), ending: Ending::FullField })
}
