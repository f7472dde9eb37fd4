//! What is kept of each mode while its game waits.

use common::Invalid;
use engine::save::{Format, Saves, merge};
use rules::play::descent::{Book, Run};
use serde::{Deserialize, Serialize};

use super::records::Records;
use crate::duel::Attempt;
use crate::waiting::SavedDuel;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WaitingEndless(pub Option<SavedDuel>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WaitingDaily(pub Option<(Attempt, SavedDuel)>);

/// A run and its duel share a file, so that no kill can part a result from what follows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Descent {
    pub run: Option<Run>,
    pub duel: Option<SavedDuel>,
    /// The deepest that has been won, or 0.
    pub deepest: u8,
}

pub(crate) fn open_saves(saves: &mut Saves) {
    // First, since a result must be written before its game is forgotten.
    saves.open::<Records>();
    saves.open::<WaitingEndless>();
    saves.open::<WaitingDaily>();
    saves.open::<Descent>();
    saves.reconcile_with(forget_counted_games);
}

/// Those that a kill or damage has left on disk after their results were saved.
fn forget_counted_games(saves: &mut Saves) {
    let (records, WaitingEndless(endless), WaitingDaily(daily)) =
        (saves.get::<Records>(), saves.get(), saves.get());
    let is_listed =
        endless.as_ref().is_some_and(|game| records.bests.iter().any(|it| it.id == game.id));
    let is_played =
        daily.as_ref().is_some_and(|(it, _)| it.is_first && records.has_played(it.date));
    if is_listed {
        saves.change_quietly(|it: &mut WaitingEndless| it.0 = None);
    }
    if is_played {
        saves.change_quietly(|it: &mut WaitingDaily| it.0 = None);
    }
}

impl Format for WaitingEndless {
    const NAME: &str = "endless";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        self.0.iter().try_for_each(SavedDuel::validate)
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        merge::either(self, theirs, base);
    }

    fn waits_for(&self) -> Option<&'static str> {
        self.0.is_none().then_some(Records::NAME)
    }
}

impl Format for WaitingDaily {
    const NAME: &str = "daily";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        self.0.iter().try_for_each(|(_, game)| game.validate())
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        merge::either(self, theirs, base);
    }

    /// Practice must not take the first attempt's place on disk either, while its score is not there.
    fn waits_for(&self) -> Option<&'static str> {
        self.0.as_ref().is_none_or(|(attempt, _)| !attempt.is_first).then_some(Records::NAME)
    }
}

impl Descent {
    /// The deepest that may be tried.
    pub fn open_depth(&self) -> u8 {
        self.deepest.saturating_add(1).min(Book::DEPTHS)
    }

    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.deepest > other.deepest
            || self.run.as_ref().is_some_and(Run::has_begun) && self.run != other.run
    }
}

impl Format for Descent {
    const NAME: &str = "descent";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        self.run.iter().try_for_each(|run| run.validate().map_err(|fault| fault.under("run")))?;
        self.duel.iter().try_for_each(SavedDuel::validate)
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        let deepest = self.deepest.max(theirs.deepest);
        merge::either(self, theirs, base);
        self.deepest = deepest;
    }
}
