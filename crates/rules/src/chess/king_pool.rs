//! The pool of Dead Kings, and the drawing of a campaign's enemies from it.

use common::Rng;
use serde::{Deserialize, Serialize};

use super::{Balance, Cast, Chapter, DeadKing};

/// The kings that players have inscribed, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KingPool(Vec<DeadKing>);

impl KingPool {
    const ROOM: usize = 100;

    pub fn add(&mut self, king: DeadKing) {
        self.0.push(king);
        self.0.drain(..self.0.len().saturating_sub(Self::ROOM));
    }

    /// Those of `other` who are neither here nor were in `earlier`.
    pub fn add_missing(&mut self, other: Self, earlier: &Self) {
        for king in other.0 {
            if !self.0.contains(&king) && !earlier.0.contains(&king) {
                self.add(king);
            }
        }
    }

    /// Newest first. The written kings are the oldest, and the first to make room.
    pub fn newest_first<'a>(
        &'a self,
        cast: &'a Cast,
    ) -> impl Iterator<Item = &'a DeadKing> + Clone {
        cast.dead_kings.iter().chain(&self.0).rev().take(Self::ROOM)
    }

    /// The enemy king of each chapter. None comes twice, unless a chapter would go without.
    pub(super) fn draw(
        &self,
        cast: &Cast,
        balance: &Balance,
        rng: &mut Rng,
    ) -> [Option<DeadKing>; Chapter::COUNT] {
        let mut waiting = Vec::new();
        balance.chapters.map(|chapter| {
            if waiting.is_empty() {
                waiting.extend(self.newest_first(cast));
            }
            if waiting.is_empty() || !rng.percent(chapter.dead_king_percent) {
                return None;
            }
            let is_newest = rng.percent(balance.campaign.newest_king_percent);
            let index = if is_newest { 0 } else { rng.below(waiting.len() as u32) as usize };
            Some(waiting.remove(index).clone())
        })
    }
}
