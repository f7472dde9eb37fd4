//! Which hints and captions a player still needs, whoever the rival is.

use engine::World;

use super::{DuelView, tutorial};
use crate::modes::{Descent, Records};
use crate::progress::Progress;

/// Until a player has this many, the first pressure and attack of each match are explained.
const COACHED_WINS: u32 = 3;
/// The first solo games open with their goal.
const TAUGHT_GAMES: usize = 2;

impl DuelView {
    /// Matches between people count too: a friend may bring someone who has never seen the game.
    pub fn teach(&mut self, world: &World) {
        let progress = world.saves.get::<Progress>();
        let floors = world.saves.get::<Descent>().run.as_ref().map_or(0, |run| run.floor() as u32);
        let records = progress.records.values().chain([&progress.online]);
        let wins = records.fold(floors, |sum, record| record.wins.saturating_add(sum));
        self.decor.shows_hint = wins == 0 && self.duel.state().tick.is_zero();
        self.decor.coaches = wins < COACHED_WINS;
        self.decor.teaches_basics = if self.duel.balance().solo.is_some() {
            let records = world.saves.get::<Records>();
            records.bests.len() + records.days.len() < TAUGHT_GAMES
        } else {
            wins == 0 && usize::from(progress.lessons) < tutorial::LENGTH
        };
    }
}
