//! Dead Kings: those who lost a campaign, and come back to lead Death's army.

use serde::{Deserialize, Serialize};

use super::{Balance, Cast, Chapter};
use crate::rules::{Chance, Phrase};

/// Of a whole run, and of White alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub moves: u32,
    pub captures: u32,
    pub rolls_won: u32,
    pub rolls_lost: u32,
}

impl Figures {
    pub(super) fn count_move(&mut self, is_capture: bool) {
        self.moves = self.moves.saturating_add(1);
        self.captures = self.captures.saturating_add(is_capture.into());
    }

    pub(super) fn count_roll(&mut self, is_won: bool) {
        let rolls = if is_won { &mut self.rolls_won } else { &mut self.rolls_lost };
        *rolls = rolls.saturating_add(1);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeadKing {
    pub name: String,
    pub epitaph: Phrase,
    /// The written ones never played, and have none.
    pub figures: Option<Figures>,
}

/// What a player has typed so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inscription {
    pub name: String,
    pub epitaph: String,
}

impl Inscription {
    /// In characters.
    pub const LONGEST_NAME: usize = 16;
    pub const LONGEST_EPITAPH: usize = 48;
}

/// The kings that players have inscribed, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pantheon(Vec<DeadKing>);

impl Pantheon {
    const ROOM: usize = 100;

    pub fn admit(&mut self, king: DeadKing) {
        self.0.push(king);
        self.0.drain(..self.0.len().saturating_sub(Self::ROOM));
    }

    /// Newest first. The written kings are the oldest, and the first to make room.
    pub fn pool<'a>(&'a self, cast: &'a Cast) -> impl Iterator<Item = &'a DeadKing> + Clone {
        cast.dead_kings.iter().chain(&self.0).rev().take(Self::ROOM)
    }

    /// The enemy king of each chapter. None comes twice, unless a chapter would go without.
    pub(super) fn draw(
        &self,
        cast: &Cast,
        balance: &Balance,
        chance: &mut Chance,
    ) -> [Option<DeadKing>; Chapter::COUNT] {
        let mut waiting = Vec::new();
        balance.chapters.map(|chapter| {
            if waiting.is_empty() {
                waiting.extend(self.pool(cast));
            }
            if waiting.is_empty() || !chance.percent(chapter.dead_king_percent) {
                return None;
            }
            let is_newest = chance.percent(balance.campaign.newest_king_percent);
            let index = if is_newest { 0 } else { chance.below(waiting.len() as u32) as usize };
            Some(waiting.remove(index).clone())
        })
    }
}
