//! Picks out the events that the player has yet to see and hear, though ticks are played many times.

use std::mem::discriminant;

use common::Ticks;

use crate::duel::{Event, EventKind};

/// An event that a rollback undid may come back this much later: a freeze and a waiting row each
/// put things off by half a second.
const MEMORY: Ticks = Ticks(75);

pub struct EventFilter {
    /// Yet to be shown.
    pub fresh: Vec<Event>,
    /// Shown, and still part of the match.
    standing: Vec<Event>,
    /// Shown, and then undone. Each will stand for one like it.
    retracted: Vec<Event>,
}

/// With room for two whole fields to go at once, so that a big clear does not grow the lists.
impl Default for EventFilter {
    fn default() -> Self {
        let [fresh, standing, retracted] = [(); 3].map(|()| Vec::with_capacity(512));
        Self { fresh, standing, retracted }
    }
}

/// Details such as a count may have been mispredicted. It would sound the same.
fn are_alike(one: &Event, other: &Event) -> bool {
    one.side == other.side
        && match (one.kind, other.kind) {
            (EventKind::Removed { centre, .. }, EventKind::Removed { centre: same, .. }) => {
                centre == same
            }
            (one, other) => discriminant(&one) == discriminant(&other),
        }
}

impl EventFilter {
    pub fn retract_after(&mut self, tick: Ticks) {
        self.retracted.extend(self.standing.extract_if(.., |event| event.tick > tick));
    }

    /// The end of a match is no news until it is confirmed.
    pub fn hear(&mut self, events: &[Event], tick: Ticks) {
        for list in [&mut self.standing, &mut self.retracted] {
            list.retain(|event| event.tick + MEMORY > tick);
        }
        for event in events.iter().filter(|event| !matches!(event.kind, EventKind::MatchOver(_))) {
            let alike =
                self.retracted.iter().enumerate().filter(|(_, shown)| are_alike(shown, event));
            match alike.min_by_key(|(_, shown)| shown.tick.0.abs_diff(tick.0)) {
                Some((index, _)) => _ = self.retracted.swap_remove(index),
                None => self.fresh.push(*event),
            }
            self.standing.push(*event);
        }
    }
}
