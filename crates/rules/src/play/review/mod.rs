//! Looks back over a recorded match: how it went, what stood out, and what to do better.

mod advice;

use common::Ticks;
use serde::Serialize;

pub use self::advice::Advice;
use self::advice::Evidence;
use super::{Duel, Playback, Replay};
use crate::duel::{Balance, Event, EventKind, Removal, Seat};

/// In choosing the best shot, a gem counts as this many bubbles.
const BUBBLES_PER_GEM: u32 = 3;

/// The JSON of `reprieve replay --debrief`. Fields are added, never renamed.
///
/// It is from the first seat. Times are the state's ticks, which go on through a freeze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Review {
    /// What both sides hold at the start, after each change, and at the end.
    pub gems: Vec<(Ticks, [u16; 2])>,
    /// In order.
    pub marks: Vec<Mark>,
    /// `None` if nothing was popped.
    pub best_shot: Option<BestShot>,
    pub advice: Advice,
}

/// A moment that is worth going back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    pub tick: Ticks,
    pub side: Seat,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    Reset,
    /// One that would earn the extra gem.
    BigClear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BestShot {
    /// On which it landed.
    pub tick: Ticks,
    pub cleared: u32,
    pub gems: u16,
}

impl Review {
    /// Of a damaged replay, it covers the part that is sound.
    pub fn of(replay: &Replay) -> Self {
        let (mut playback, mut duel) = Playback::new(replay.clone());
        let balance = *duel.balance();
        let held =
            |duel: &Duel| (duel.state().tick, duel.state().sides.each_ref().map(|side| side.gems));
        let (mut gems, mut marks) = (vec![held(&duel)], Vec::new());
        let (mut best_shot, mut evidence) = (None, Evidence::default());
        while !duel.is_over() {
            duel.step(playback.inputs(&duel));
            if playback.check(&duel).is_err() {
                break;
            }
            if duel.events().is_empty() {
                continue;
            }
            let now = held(&duel);
            gems.extend(gems.last().is_some_and(|before| before.1 != now.1).then_some(now));
            marks.extend(duel.events().iter().filter_map(|event| Mark::of(event, &balance)));
            best_shot = BestShot::of(duel.events())
                .into_iter()
                .chain(best_shot)
                .max_by_key(BestShot::worth);
            evidence.observe(&duel);
        }
        gems.push(held(&duel));
        Self { gems, marks, best_shot, advice: evidence.advice(duel.state(), &balance) }
    }
}

impl Mark {
    fn of(event: &Event, balance: &Balance) -> Option<Self> {
        let kind = match event.kind {
            EventKind::Freeze => MarkKind::Reset,
            EventKind::ShotLanded { popped, dropped, .. }
                if balance.is_big_clear(popped, dropped) =>
            {
                MarkKind::BigClear
            }
            _ => return None,
        };
        Some(Self { tick: event.tick, side: event.side?, kind })
    }
}

impl BestShot {
    /// What the first seat cleared in one tick.
    fn of(events: &[Event]) -> Option<Self> {
        let mut shot = Self { tick: events.first()?.tick, cleared: 0, gems: 0 };
        for event in events.iter().filter(|event| event.side == Some(Seat::First)) {
            match event.kind {
                EventKind::Removed { how: Removal::Popped | Removal::Dropped, .. } => {
                    shot.cleared += 1
                }
                EventKind::GemsCollected { count, .. } => shot.gems += count,
                _ => {}
            }
        }
        (shot.cleared > 0).then_some(shot)
    }

    fn worth(&self) -> u32 {
        self.cleared + BUBBLES_PER_GEM * u32::from(self.gems)
    }
}
