//! What the app remembers between starts: progress, and a duel that was interrupted.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::play::{Duel, Level};
use crate::rules::Invalid;
use crate::save::{self, Format, Loaded, Storage, Trouble};
use crate::ui::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// `None` until the player chooses one.
    pub language: Option<Language>,
    /// Whom Play starts a duel against.
    pub rival: Level,
    pub records: BTreeMap<Level, Record>,
    #[serde(default)]
    pub settings: Settings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub battery_saver: bool,
}

/// Finished duels against one rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Format for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suspended {
    pub rival: Level,
    pub duel: Duel,
}

/// A duel that has ended is saved as `None`, so that its last pause does not come back.
impl Format for Option<Suspended> {
    const NAME: &str = "duel";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        self.iter().try_for_each(|it| it.duel.validate().map_err(|fault| fault.under("duel")))
    }
}

/// Whatever cannot be written is still remembered until the app ends.
pub struct Saves {
    storage: Rc<dyn Storage>,
    progress: Progress,
    suspended: Option<Suspended>,
    is_progress_unsaved: bool,
    is_duel_unsaved: bool,
    /// Yet to be shown.
    trouble: Option<Trouble>,
}

impl Saves {
    pub fn load(storage: Rc<dyn Storage>) -> Self {
        let Loaded { data: progress, trouble } = save::load::<Progress>(&*storage);
        let duel = save::load::<Option<Suspended>>(&*storage);
        let (mut progress, suspended) = (progress.unwrap_or_default(), duel.data.flatten());
        // So that Play continues it.
        progress.rival = suspended.as_ref().map_or(progress.rival, |it| it.rival);
        Self {
            storage,
            progress,
            suspended,
            // The next save also notes that the player has been told.
            is_progress_unsaved: trouble.is_some(),
            is_duel_unsaved: duel.trouble.is_some(),
            trouble: trouble.max(duel.trouble),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn suspended(&self) -> Option<&Suspended> {
        self.suspended.as_ref()
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        self.is_progress_unsaved |= self.progress != before;
        self.flush();
    }

    pub fn set_suspended(&mut self, suspended: Option<Suspended>) {
        let state = |it: &Option<Suspended>| it.as_ref().map(|it| it.duel.state().checksum());
        // Lifecycle events repeat, and a second copy of one moment would push out the previous save.
        self.is_duel_unsaved |= state(&suspended) != state(&self.suspended);
        self.suspended = suspended;
        self.flush();
    }

    /// Writes what has changed, and whatever could not be written before.
    pub fn flush(&mut self) {
        let (storage, trouble) = (&*self.storage, &mut self.trouble);
        let mut fails = |result: Result<(), Trouble>| {
            *trouble = (*trouble).max(result.err());
            result.is_err()
        };
        self.is_progress_unsaved =
            self.is_progress_unsaved && fails(save::save(storage, &self.progress));
        self.is_duel_unsaved = self.is_duel_unsaved && fails(save::save(storage, &self.suspended));
    }

    /// Hands a file to the player, and says where it went.
    pub fn export(&self, name: &str, text: &str) -> Option<String> {
        let exported = self.storage.export(name, text);
        exported.inspect_err(|error| tracing::warn!("{name} was not saved: {error}")).ok()
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }
}
