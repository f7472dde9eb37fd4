//! One tick of a duel, in the order that the rules give: shots, pops, gems, attacks, win, new
//! bubbles, full.

use std::cmp::{Ordering, Reverse};

use common::Ticks;

use super::landing::Motion;
use super::{
    Balance, Ending, EventKind, Events, Input, Outcome, Seat, Side, State, attacks, gems, landing,
    launcher, neutral, powers, pressure, reset, rows, solo, twists,
};

/// Advances the duel by one tick and replaces `events` with that tick's. A finished duel stays put.
pub fn step(state: &mut State, balance: &Balance, inputs: [Input; 2], events: &mut Events) {
    events.begin(state.tick + Ticks::ONE);
    if state.outcome.is_some() {
        return;
    }
    state.tick += Ticks::ONE;
    if state.is_frozen() {
        hold(state, balance, inputs, events);
    } else {
        state.outcome = play(state, balance, inputs, events);
    }
    for seat in Seat::BOTH {
        let side = &mut state.sides[seat];
        let warning = side.warning(balance);
        if let Some(rows_left) = warning.filter(|_| warning != side.warned) {
            events.of(seat).push(EventKind::Warning { rows_left });
        }
        side.warned = warning;
    }
    if let Some(outcome) = state.outcome {
        events.of_match().push(EventKind::MatchOver(outcome));
    }
}

/// A frozen tick: only the freeze itself moves.
fn hold(state: &mut State, balance: &Balance, inputs: [Input; 2], events: &mut Events) {
    for seat in Seat::BOTH {
        let log = &mut events.of(seat);
        launcher::hold(&mut state.sides[seat], inputs[seat], balance, log);
        reset::thaw(&mut state.sides[seat], balance, log);
    }
    if !state.is_frozen() {
        house_gems(state, balance, events);
    }
}

fn play(
    state: &mut State,
    balance: &Balance,
    inputs: [Input; 2],
    events: &mut Events,
) -> Option<Outcome> {
    state.clock += Ticks::ONE;
    let starts_late = state.tick == Ticks::ONE && state.is_sudden_death(balance);
    if state.clock == state.sudden_death(balance) || starts_late {
        events.of_match().push(EventKind::SuddenDeath);
    }
    for seat in Seat::BOTH {
        let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
        reset::recover(side, balance, log);
        launcher::operate(side, inputs[seat], state.tick, balance, log);
    }

    landing::resolve_shots(state, Motion::Fly, balance, events);
    solo::advance(state, balance, events);
    gems::spawn(state, balance);
    attacks::strike_both(state, balance, events);
    let mut outcome = won_on_gems(state, balance);

    if outcome.is_none() && add_bubbles(state, balance, events) {
        landing::resolve_shots(state, Motion::Stay, balance, events);
        outcome = won_on_gems(state, balance);
    }
    solo::cap_gems(state, balance);
    house_gems(state, balance, events);
    powers::spawn(state, balance, events);

    outcome.or_else(|| handle_full_fields(state, balance, events)).or_else(|| {
        let winner = if balance.solo.is_some() { Some(Seat::First) } else { leader(state) };
        (state.clock >= balance.clock.end).then_some(Outcome { winner, ending: Ending::Time })
    })
}

/// True if any came, in which case they may be in the way of a shot.
fn add_bubbles(state: &mut State, balance: &Balance, events: &mut Events) -> bool {
    rows::feed_both(state, balance, events)
        | pressure::arrive_both(state, balance, events)
        | twists::act(state, balance, events)
}

/// Finds a bubble for every twin and gem that lacks one.
fn house_gems(state: &mut State, balance: &Balance, events: &mut Events) {
    for seat in Seat::BOTH {
        let rivals_lost = state.sides[seat.rival()].lost;
        let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
        neutral::place_twins(side, rivals_lost, balance, log);
        gems::place_waiting(side, state.clock, balance, log);
    }
}

fn won_on_gems(state: &State, balance: &Balance) -> Option<Outcome> {
    let reached = state.sides.iter().any(|side| side.gems >= balance.gems.to_win);
    (reached && balance.solo.is_none())
        .then(|| Outcome { winner: leader(state), ending: Ending::Gems })
}

fn handle_full_fields(
    state: &mut State,
    balance: &Balance,
    events: &mut Events,
) -> Option<Outcome> {
    if let Some(outcome) = solo::judge_full_field(state, balance) {
        return Some(outcome);
    }
    let full = state.sides.each_ref().map(|side| side.is_full(balance));
    if state.is_sudden_death(balance) {
        let winner = match full {
            [false, false] => return None,
            [true, false] => Some(Seat::Second),
            [false, true] => Some(Seat::First),
            [true, true] => leader(state),
        };
        return Some(Outcome { winner, ending: Ending::FullField });
    }
    for seat in Seat::BOTH.into_iter().filter(|&seat| full[seat]) {
        reset::begin(&mut state.sides[seat], balance, &mut events.of(seat));
        gems::take_spoils(&mut state.sides[seat.rival()], &mut events.of(seat.rival()));
    }
    None
}

/// The side with more gems, or else with fewer resets.
fn leader(state: &State) -> Option<Seat> {
    let standing = |side: &Side| (side.gems, Reverse(side.resets));
    match standing(&state.sides[Seat::First]).cmp(&standing(&state.sides[Seat::Second])) {
        Ordering::Greater => Some(Seat::First),
        Ordering::Less => Some(Seat::Second),
        Ordering::Equal => None,
    }
}
