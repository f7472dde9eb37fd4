//! One format's data in memory, kept in step with its files.
//!
//! Nothing is written before the files have been looked at again, and whatever is new in them has
//! been merged in. So a save never outranks or replaces one that was not loaded.

use std::fmt::Display;
use std::mem;

use super::envelope::{self, Unreadable};
use super::survey::{GoodFile, Survey};
use super::{Format, MOST_SAVE_BYTES, Storage, Trouble};

/// A file whose contents are part of the data.
struct Loaded {
    name: String,
    checksum: String,
}

pub struct Kept<T> {
    data: T,
    /// What the files held when they were last read or written.
    stored: T,
    loaded: Vec<Loaded>,
    /// The names of the files that could not be read, and may hold what the data lacks.
    unread: Vec<String>,
    /// The highest that has been seen.
    sequence: u64,
    is_unsaved: bool,
    /// Rises whenever the data changes.
    revision: u64,
    /// The player has been told of damage, which a save must note so that it is told only once.
    owes_note: bool,
}

impl<T: Format> Kept<T> {
    /// Also gives what is wrong with the files, and logs each that no save has noted yet.
    pub fn load(storage: &dyn Storage) -> (Self, Option<Trouble>) {
        let mut kept = Self {
            data: T::default(),
            stored: T::default(),
            loaded: Vec::new(),
            unread: Vec::new(),
            sequence: 0,
            is_unsaved: false,
            revision: 0,
            owes_note: false,
        };
        let survey = kept.take_in(storage);
        let mut trouble = None;
        for file in &survey.bad {
            let is_noted = survey.heads().iter().any(|head| head.reports(&file.fingerprint));
            trouble = trouble.max(Some(match file.why {
                Unreadable::Newer(_) => Trouble::Newer,
                _ if is_noted => continue,
                Unreadable::Inaccessible(_) => Trouble::Inaccessible,
                Unreadable::Damaged(_) if survey.good.is_empty() => Trouble::Damaged,
                Unreadable::Damaged(_) => Trouble::Recovered,
            }));
            tracing::warn!("{}: {}", storage.describe(&file.name), file.why);
        }
        kept.owes_note = matches!(trouble, Some(Trouble::Damaged | Trouble::Recovered));
        (kept, trouble)
    }

    pub fn get(&self) -> &T {
        &self.data
    }

    pub fn is_saved(&self) -> bool {
        !self.is_unsaved
    }

    pub fn wants_saving(&self) -> bool {
        self.is_unsaved || self.owes_note
    }

    /// Whether a file that could not be read may hold more than the data does.
    pub fn is_partial(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Whether there are files, and not one could be read.
    pub fn is_unread(&self) -> bool {
        self.is_partial() && self.loaded.is_empty()
    }

    /// Of the saves that the data has come from, the latest first.
    pub fn checksums(&self) -> impl Iterator<Item = &String> {
        self.loaded.iter().map(|file| &file.checksum)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        let mut data = self.data.clone();
        change(&mut data);
        if data != self.data {
            self.replace(data);
        }
    }

    pub fn replace(&mut self, data: T) {
        (self.data, self.is_unsaved) = (data, true);
        self.revision += 1;
    }

    /// Takes in what another copy of the app has saved, and files that can be read again.
    pub fn catch_up(&mut self, storage: &dyn Storage) {
        self.take_in(storage);
    }

    fn take_in(&mut self, storage: &dyn Storage) -> Survey<T> {
        let survey = Survey::<T>::of(storage);
        let heads = survey.heads();
        if heads.iter().any(|head| self.checksums().all(|it| *it != head.save.checksum)) {
            let base = mem::replace(&mut self.stored, survey.merged());
            if self.is_unsaved {
                self.data.merge(self.stored.clone(), &base);
            } else {
                self.data = self.stored.clone();
            }
            self.revision += 1;
            self.is_unsaved |= heads.len() > 1;
            let was_missed = |name| self.unread.contains(name) || survey.is_reported(name);
            for head in heads.iter().filter(|head| self.is_unsaved && was_missed(&head.name)) {
                keep_copy(head, storage);
            }
        }
        self.is_unsaved |= heads.iter().any(|head| survey.is_branch(head));
        // A file that goes bad after it was loaded holds nothing new.
        self.loaded.retain(|file| survey.bad.iter().any(|bad| bad.name == file.name));
        let unread = survey.bad.iter().filter(|bad| {
            let was_loaded = self.loaded.iter().any(|file| file.name == bad.name)
                || heads.iter().any(|it| it.reports(&bad.fingerprint) && !it.reports(&bad.name));
            !was_loaded
        });
        self.unread = unread.map(|bad| bad.name.clone()).collect();
        let good = survey.good.iter().map(|GoodFile { name, save, .. }| Loaded {
            name: name.clone(),
            checksum: save.checksum.clone(),
        });
        self.loaded.splice(0..0, good);
        self.sequence = survey.good.iter().map(|it| it.save.sequence).fold(self.sequence, u64::max);
        survey
    }

    /// The caller holds the storage's lock.
    pub fn save(&mut self, storage: &dyn Storage) -> Result<(), Trouble> {
        if !self.wants_saving() {
            return Ok(());
        }
        let survey = self.take_in(storage);
        // A note is not worth a second try, and damage that has healed needs none.
        let owes_note = mem::take(&mut self.owes_note) && !survey.bad.is_empty();
        if self.is_unsaved || owes_note { self.write(&survey, storage) } else { Ok(()) }
    }

    fn write(&mut self, survey: &Survey<T>, storage: &dyn Storage) -> Result<(), Trouble> {
        let fail = |name: &str, cause: &dyn Display, trouble| {
            tracing::warn!("nothing was saved: {}: {cause}", storage.describe(name));
            trouble
        };
        // Saving beside it would leave the newer release's progress behind an older one's.
        if let Some(file) = survey.newer() {
            return Err(fail(&file.name, &file.why, Trouble::Newer));
        }
        let Some(name) = survey.next_name(&self.unread) else {
            let is_locked_out =
                survey.bad.iter().all(|file| matches!(file.why, Unreadable::Inaccessible(_)));
            let trouble = if is_locked_out { Trouble::Inaccessible } else { Trouble::Crowded };
            let files = format!("{}-*.json", T::NAME);
            return Err(fail(&files, &"files that cannot be read have taken every name", trouble));
        };
        let sequence = self.sequence.saturating_add(1);
        let fingerprints = survey.bad.iter().map(|file| file.fingerprint.clone());
        let reported = fingerprints.chain(self.unread.iter().cloned()).collect();
        let bases = Vec::from_iter(survey.bases(&self.unread).into_iter().map(|it| &it.save));
        let (checksum, text) = envelope::seal(&self.data, sequence, reported, &bases)
            .map_err(|error| fail(name, &error, Trouble::Unwritable))?;
        if text.len() as u64 > MOST_SAVE_BYTES {
            return Err(fail(name, &"it would be over the limit of 4 MB", Trouble::TooLarge));
        }
        storage.write(name, &text).map_err(|error| fail(name, &error, Trouble::Unwritable))?;
        survey
            .merged_branches(&self.unread)
            .filter(|it| *it != name)
            .for_each(|it| storage.discard(it));
        self.loaded.retain(|file| file.name != name);
        self.loaded.insert(0, Loaded { name: name.into(), checksum });
        (self.stored, self.sequence, self.is_unsaved) = (self.data.clone(), sequence, false);
        Ok(())
    }
}

/// A merge cannot always keep both sides, as when each has a duel waiting.
fn keep_copy<T: Format>(file: &GoodFile<T>, storage: &dyn Storage) {
    let name = format!("{}-kept-{}.json", T::NAME, file.save.checksum);
    if let Err(error) = storage.write(&name, &String::from_utf8_lossy(&file.bytes)) {
        tracing::warn!("{} was not written: {error}", storage.describe(&name));
    }
}
