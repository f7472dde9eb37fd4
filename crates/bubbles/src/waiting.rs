//! What is kept of a duel, or a series, that is waiting.

use std::hash::{BuildHasher, RandomState};

use arrayvec::ArrayString;
use common::Invalid;
use engine::save::{Format, Saves, merge};
use rules::play::{Duel, Replay, Series, Stats};
use serde::{Deserialize, Serialize};

use crate::progress::{DuelInfo, Progress};

/// Hexadecimal digits. It is copied with each save, so it stays off the heap.
pub type DuelId = ArrayString<16>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedDuel {
    /// Tells it from every other duel, even one from the same seed, so that it is counted once.
    #[serde(default)]
    pub id: DuelId,
    #[serde(flatten)]
    pub info: DuelInfo,
    pub duel: Duel,
    /// The player's, so far.
    #[serde(default, rename = "feats")]
    pub stats: Stats,
    #[serde(default)]
    pub replay: Option<Replay>,
    /// Whether a new power holds the match for its card. A scenario's never does.
    #[serde(default)]
    pub shows_cards: bool,
    /// Whether the command line started it. It may then replace no other kind.
    #[serde(default)]
    pub is_scenario: bool,
}

impl SavedDuel {
    pub fn new(info: DuelInfo, duel: Duel) -> Self {
        let id = format!("{:016x}", RandomState::new().hash_one(duel.state().checksum().0));
        Self {
            id: DuelId::from(&id).unwrap_or_default(),
            info,
            stats: Stats::default(),
            replay: Some(Replay::starting(&duel, info.rival, info.arena)),
            duel,
            shows_cards: false,
            is_scenario: false,
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.duel.validate().map_err(|fault| fault.under("duel"))?;
        self.replay.iter().try_for_each(|it| it.validate().map_err(|fault| fault.under("replay")))
    }
}

/// A duel that has ended is saved as `None`, so that its last pause does not come back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WaitingDuel(pub Option<SavedDuel>);

/// The series that two players on this device have left unfinished.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WaitingSeries(pub Option<Series>);

/// Lifecycle events repeat, and a second copy of one moment would push out the previous save.
fn are_at_one_moment(duels: [Option<&Duel>; 2]) -> bool {
    let [one, other] = duels.map(|duel| duel.map(|it| it.state().checksum()));
    one == other
}

impl PartialEq for SavedDuel {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && are_at_one_moment([Some(&self.duel), Some(&other.duel)])
    }
}

impl PartialEq for WaitingSeries {
    fn eq(&self, other: &Self) -> bool {
        are_at_one_moment([self, other].map(|it| it.0.as_ref().map(|it| &it.duel)))
    }
}

impl Format for WaitingDuel {
    const NAME: &str = "duel";
    const VERSION: u32 = 2;

    fn validate(&self) -> Result<(), Invalid> {
        self.0.iter().try_for_each(SavedDuel::validate)
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        merge::either(self, theirs, base);
    }

    /// A duel stays in its file until its result is safe in another.
    fn waits_for(&self) -> Option<&'static str> {
        self.0.is_none().then_some(Progress::NAME)
    }
}

impl Format for WaitingSeries {
    const NAME: &str = "versus";
    const VERSION: u32 = 2;

    fn validate(&self) -> Result<(), Invalid> {
        self.0.iter().try_for_each(Series::validate)
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        merge::either(self, theirs, base);
    }
}

/// One that a kill or damage has left on disk after its result was saved.
pub(crate) fn forget_counted_duel(saves: &mut Saves) {
    let (counted, WaitingDuel(waiting)) = (&saves.get::<Progress>().counted_duels, saves.get());
    // A duel that was saved without an id may be listed by its file's checksum.
    let names = [
        waiting.as_ref().map(|it| it.id.as_str()),
        saves.checksum::<WaitingDuel>().map(String::as_str),
    ];
    if names.into_iter().flatten().any(|name| counted.iter().any(|it| it == name)) {
        saves.change_quietly(|waiting: &mut WaitingDuel| waiting.0 = None);
    }
}
