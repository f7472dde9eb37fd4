//! What one side has done, in a match or in all of them.

use serde::{Deserialize, Serialize};

use crate::rules::duel::{EventKind, Removal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feats {
    pub gems: u32,
    /// Of those, neutral ones.
    pub pearls: u32,
    /// Popped or dropped.
    pub bubbles: u32,
    /// The most that one shot has popped and dropped.
    pub best_shot: u32,
    pub powers: u32,
    pub resets: u32,
}

impl Feats {
    pub fn observe(&mut self, event: EventKind) {
        let none = Self::default();
        self.add(match event {
            EventKind::GemsCollected { count, neutral, .. } => {
                Self { gems: count.into(), pearls: neutral.into(), ..none }
            }
            EventKind::Removed { how: Removal::Popped | Removal::Dropped, .. } => {
                Self { bubbles: 1, ..none }
            }
            EventKind::ShotLanded { popped, dropped, .. } => {
                Self { best_shot: popped + dropped, ..none }
            }
            EventKind::PowerFired { .. } => Self { powers: 1, ..none },
            EventKind::Freeze => Self { resets: 1, ..none },
            _ => return,
        });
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
