//! What one side has done, in a match or in all of them.

use serde::{Deserialize, Serialize};

use crate::duel::{Event, EventKind, Removal, Seat};
use crate::field::Attack;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    pub gems: u32,
    /// Of those, neutral ones.
    pub pearls: u32,
    /// Popped or dropped.
    pub bubbles: u32,
    /// The most of those at once.
    pub best_shot: u32,
    pub powers: u32,
    pub resets: u32,
}

impl Stats {
    /// `events` are those of one tick.
    pub fn observe(&mut self, events: &[Event], seat: Seat) {
        let mut done = Self::default();
        for event in events {
            match (event.kind, event.side == Some(seat)) {
                (EventKind::GemsCollected { count, neutral, .. }, true) => {
                    done.gems += u32::from(count);
                    done.pearls += u32::from(neutral);
                }
                (EventKind::AttackStruck { power, count, .. }, false)
                    if power.attack() == Some(Attack::TakeGems) =>
                {
                    done.gems += u32::from(count)
                }
                (EventKind::Removed { how: Removal::Popped | Removal::Dropped, .. }, true) => {
                    done.bubbles += 1
                }
                (EventKind::PowerFired { .. }, true) => done.powers += 1,
                (EventKind::Freeze, true) => done.resets += 1,
                _ => {}
            }
        }
        self.add(Self { best_shot: done.bubbles, ..done });
    }

    /// What has been done since these were `earlier`.
    pub fn since(self, earlier: Self) -> Self {
        Self {
            gems: self.gems.saturating_sub(earlier.gems),
            pearls: self.pearls.saturating_sub(earlier.pearls),
            bubbles: self.bubbles.saturating_sub(earlier.bubbles),
            best_shot: self.best_shot,
            powers: self.powers.saturating_sub(earlier.powers),
            resets: self.resets.saturating_sub(earlier.resets),
        }
    }

    pub fn add(&mut self, more: Self) {
        *self = Self {
            gems: self.gems.saturating_add(more.gems),
            pearls: self.pearls.saturating_add(more.pearls),
            bubbles: self.bubbles.saturating_add(more.bubbles),
            best_shot: self.best_shot.max(more.best_shot),
            powers: self.powers.saturating_add(more.powers),
            resets: self.resets.saturating_add(more.resets),
        };
    }
}
