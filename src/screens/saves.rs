//! What the app remembers between starts: progress, replays, and a duel that was interrupted.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::progress::{Billing, MOST_REPLAYS, Progress, ReplayEntry};
use crate::assets::{FileError, TextFile};
use crate::play::{Duel, Feats, Replay};
use crate::rules::Invalid;
use crate::save::{self, Format, Loaded, Storage, Trouble};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suspended {
    #[serde(flatten)]
    pub billing: Billing,
    pub duel: Duel,
    /// The player's, so far.
    #[serde(default)]
    pub feats: Feats,
    #[serde(default)]
    pub replay: Option<Replay>,
    /// Whether a new power holds the match for its card. A scenario's never does.
    #[serde(default)]
    pub shows_cards: bool,
}

/// A duel that has ended is saved as `None`, so that its last pause does not come back.
impl Format for Option<Suspended> {
    const NAME: &str = "duel";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        let Some(Suspended { duel, replay, .. }) = self else { return Ok(()) };
        duel.validate().map_err(|fault| fault.under("duel"))?;
        replay
            .iter()
            .try_for_each(|replay| replay.validate().map_err(|fault| fault.under("replay")))
    }
}

/// Whatever cannot be written is still remembered until the app ends.
pub struct Saves {
    storage: Rc<dyn Storage>,
    progress: Progress,
    suspended: Option<Suspended>,
    is_progress_unsaved: bool,
    is_duel_unsaved: bool,
    /// A newer release's progress lists replays that this one must not replace.
    is_newer: bool,
    /// Yet to be shown.
    trouble: Option<Trouble>,
}

impl Saves {
    pub fn load(storage: Rc<dyn Storage>) -> Self {
        let Loaded { data: progress, trouble } = save::load::<Progress>(&*storage);
        let duel = save::load::<Option<Suspended>>(&*storage);
        Self {
            storage,
            progress: progress.unwrap_or_default(),
            suspended: duel.data.flatten(),
            is_newer: trouble == Some(Trouble::Newer),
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

    /// Writes a replay's file, and gives its number. There is one number more than the list is long,
    /// so that a kill before the list is saved leaves every listed replay as it was.
    pub fn write_replay(&mut self, replay: &Replay) -> Option<u8> {
        let is_listed = |number| self.progress.replays.iter().any(|entry| entry.number == number);
        let number = (1..=MOST_REPLAYS as u8 + 1).find(|&number| !is_listed(number));
        let number = number.filter(|_| !self.is_newer)?;
        let name = replay_name(number);
        let text = serde_json::to_string(replay).map_err(Into::into);
        if let Err(error) = text.and_then(|text| self.storage.write(&name, &(text + "\n"))) {
            tracing::warn!("{} was not saved: {error}", self.storage.describe(&name));
            self.trouble = Some(Trouble::Unwritable);
            return None;
        }
        Some(number)
    }

    pub fn read_replay(&self, entry: &ReplayEntry) -> Result<Replay, FileError> {
        let name = replay_name(entry.number);
        let place = self.storage.describe(&name);
        let bytes = self.storage.read(&name).map_err(|error| FileError::whole(&place, error))?;
        let bytes = bytes.ok_or_else(|| FileError::whole(&place, "there is no such file"))?;
        let text = String::from_utf8(bytes).map_err(|error| FileError::whole(&place, error))?;
        Replay::parse(&TextFile::new(place, text))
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

fn replay_name(number: u8) -> String {
    format!("replay-{number}.json")
}
