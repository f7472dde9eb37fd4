//! What twists do in their own time: the change of act, rain, fever and regrowth.
//!
//! Their other effects are part of the rule that each one bends.

use common::Ticks;

use super::event::Log;
use super::modifiers::{PULSE, REGROWTH};
use super::parts::Regrowth;
use super::{Balance, EventKind, Events, Seat, Side, State, attacks, pressure};
use crate::field::{Bubble, CellSet, Colour, Point};

/// Runs both sides' twists for a tick. True if a bubble came.
pub(super) fn act(state: &mut State, balance: &Balance, events: &mut Events) -> bool {
    if state.twists.is_empty() {
        return false;
    }
    change_act(state, balance, events);
    let mut any = false;
    for seat in balance.seats() {
        let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
        if state.clock.0.is_multiple_of(PULSE.0) {
            pulse(side, balance, log);
        }
        any |= regrow(side, balance, log);
    }
    any
}

/// The acts share the match evenly, as measured by the leader's gems or by the clock.
fn change_act(state: &mut State, balance: &Balance, events: &mut Events) {
    let (next, count) = (u32::from(state.act) + 1, state.twists.len() as u32);
    let has_come = |now: u32, end: u32| now * count >= end * next;
    let lead = state.sides[0].gems.max(state.sides[1].gems);
    let is_due = has_come(lead.into(), balance.gems.to_win.into())
        || has_come(state.clock.0, balance.clock.sudden_death.0);
    if let Some(twist) = state.twists.get(next as usize).filter(|_| is_due) {
        state.act += 1;
        Seat::BOTH.into_iter().for_each(|seat| state.sides[seat].modifiers = twist.sides[seat]);
        events.of_match().push(EventKind::TwistChanged { twist: twist.name });
    }
}

fn pulse(side: &mut Side, balance: &Balance, log: &mut Log) {
    pressure::announce(side, side.modifiers.rain.into(), balance, log);
    if side.modifiers.fever > 0 {
        let cells = attacks::recolour(side, side.modifiers.fever, balance);
        log.push(EventKind::Recoloured { count: cells.len() as u16, cells });
    }
}

/// After a pop. It takes the place of what was about to grow back.
pub(super) fn sow(side: &mut Side, at: Point, colour: Colour) {
    side.regrowth = (side.modifiers.regrown > 0).then_some(Regrowth { at, colour, left: REGROWTH });
}

fn regrow(side: &mut Side, balance: &Balance, log: &mut Log) -> bool {
    let is_held = side.is_sheltered();
    let Some(Regrowth { left, .. }) = side.regrowth.as_mut().filter(|_| !is_held) else {
        return false;
    };
    left.count_down();
    let is_due = |it: &mut Regrowth| it.left == Ticks::ZERO && side.shots.is_empty();
    let Some(Regrowth { at, colour, .. }) = side.regrowth.take_if(is_due) else { return false };
    let mut cells = CellSet::default();
    for index in 0..side.modifiers.regrown {
        if let Some(cell) = side.field.nearest(at, side.hooks(balance)) {
            // Or they would be a group that the next shot could pop.
            let palette = side.modifiers.colours(balance);
            let colour = palette[(colour as usize + usize::from(index)) % palette.len()];
            side.field.put(cell, Bubble::plain(colour));
            cells.insert(cell);
        }
    }
    log.push(EventKind::Regrown { count: cells.len() as u16, cells });
    true
}
