//! One format's data in memory, and whether its files are behind it or ahead.

use super::slot::{Loaded, load, load_later, save};
use super::{Format, Storage, Trouble};

pub struct Kept<T> {
    data: T,
    /// Of the file that was last read or written.
    sequence: u64,
    is_unsaved: bool,
    /// What was wrong with its files at the start.
    pub trouble: Option<Trouble>,
}

impl<T: Format + Default> Kept<T> {
    pub fn load(storage: &dyn Storage) -> Self {
        let Loaded { data, sequence, trouble } = load::<T>(storage);
        // The next save also notes that the player has been told.
        Self { data: data.unwrap_or_default(), sequence, is_unsaved: trouble.is_some(), trouble }
    }

    pub fn get(&self) -> &T {
        &self.data
    }

    pub fn is_saved(&self) -> bool {
        !self.is_unsaved
    }

    /// Takes up what another copy of the app has saved, unless that would drop a change of ours.
    pub fn catch_up(&mut self, storage: &dyn Storage) {
        if let Some(later) = self.is_saved().then(|| load_later(storage, self.sequence)).flatten() {
            (self.sequence, self.data) = later;
        }
    }

    pub fn change(&mut self, storage: &dyn Storage, change: impl FnOnce(&mut T))
    where
        T: Clone + PartialEq,
    {
        self.catch_up(storage);
        let before = self.data.clone();
        change(&mut self.data);
        self.is_unsaved |= self.data != before;
    }

    /// Lifecycle events repeat, and a second copy of one `moment` would push out the previous save.
    pub fn replace<M: PartialEq>(&mut self, data: T, moment: impl Fn(&T) -> M) {
        self.is_unsaved |= moment(&data) != moment(&self.data);
        self.data = data;
    }

    pub fn flush(&mut self, storage: &dyn Storage) -> Option<Trouble> {
        if self.is_unsaved {
            match save(storage, &self.data) {
                Ok(sequence) => (self.sequence, self.is_unsaved) = (sequence, false),
                Err(trouble) => return Some(trouble),
            }
        }
        None
    }
}
