//! The side of saving that touches the storage. It runs on a thread of its own where there is one.

use std::any::{Any, type_name};
use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use super::{Busy, Format, Kept, Storage, Trouble, Warning};

/// How long to wait for another copy of the app to finish a save. One that takes longer is stuck.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(1);

/// Work that needs the files as they are now, and the lock on them.
pub(super) type Job = Box<dyn FnOnce(&mut Disk) + Send>;

trait AnyKept: Any + Send {
    fn name(&self) -> &'static str;
    fn is_saved(&self) -> bool;
    fn is_partial(&self) -> bool;
    fn wants_saving(&self) -> bool;
    fn waits_for(&self) -> Option<&'static str>;
    fn catch_up(&mut self, storage: &dyn Storage);
    fn save(&mut self, storage: &dyn Storage) -> Result<(), Trouble>;
}

impl<T: Format> AnyKept for Kept<T> {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn is_saved(&self) -> bool {
        self.is_saved()
    }

    fn is_partial(&self) -> bool {
        self.is_partial()
    }

    fn wants_saving(&self) -> bool {
        self.wants_saving()
    }

    fn waits_for(&self) -> Option<&'static str> {
        self.get().waits_for()
    }

    fn catch_up(&mut self, storage: &dyn Storage) {
        self.catch_up(storage);
    }

    fn save(&mut self, storage: &dyn Storage) -> Result<(), Trouble> {
        self.save(storage)
    }
}

pub struct Disk {
    pub storage: Arc<dyn Storage>,
    /// In the order in which they are written.
    formats: Vec<Box<dyn AnyKept>>,
    /// The lock while a batch is written, and afterwards whether it could be had.
    lock: Result<Option<File>, Busy>,
    pub warnings: Vec<Warning>,
}

impl Disk {
    pub(super) fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, formats: Vec::new(), lock: Ok(None), warnings: Vec::new() }
    }

    pub(super) fn add<T: Format>(&mut self, kept: Kept<T>) {
        self.formats.push(Box::new(kept));
    }

    /// # Panics
    /// If the format has not been opened.
    #[expect(clippy::panic)]
    pub fn kept<T: Format>(&mut self) -> &mut Kept<T> {
        let found =
            self.formats.iter_mut().find_map(|it| (&mut **it as &mut dyn Any).downcast_mut());
        found.unwrap_or_else(|| panic!("no game has opened {}", type_name::<T>()))
    }

    /// Whether another copy of the app may be writing.
    pub fn is_busy(&self) -> bool {
        self.lock.is_err()
    }

    /// Writes every format that has changed, or could not be written before.
    pub fn save_all(&mut self) {
        for index in 0..self.formats.len() {
            let is_unsaved =
                |name| self.formats.iter().any(|it| it.name() == name && !it.is_saved());
            if self.formats[index].waits_for().is_some_and(is_unsaved) {
                continue;
            }
            let kept = &mut self.formats[index];
            let trouble = match self.lock {
                Ok(_) => kept.save(&*self.storage).err(),
                Err(Busy) => Some(Trouble::Busy).filter(|_| !kept.is_saved()),
            };
            self.warnings.extend(trouble.map(|trouble| Warning { trouble, format: kept.name() }));
        }
    }

    pub(super) fn catch_up(&mut self) {
        self.formats.iter_mut().for_each(|kept| kept.catch_up(&*self.storage));
    }

    pub(super) fn reread(&mut self) {
        let partial = self.formats.iter_mut().filter(|kept| kept.is_partial());
        partial.for_each(|kept| kept.catch_up(&*self.storage));
    }

    pub(super) fn write(&mut self, jobs: Vec<Job>) {
        if jobs.is_empty() && !self.formats.iter().any(|kept| kept.wants_saving()) {
            return;
        }
        // A stuck copy is waited for only once, or it would hold up every save.
        self.lock = self.storage.lock(if self.is_busy() { Duration::ZERO } else { LOCK_PATIENCE });
        if self.is_busy() {
            let folder = self.storage.describe("");
            tracing::warn!("nothing was saved: {folder}: another copy of the game has it locked");
        }
        jobs.into_iter().for_each(|job| job(self));
        self.save_all();
        self.lock.iter_mut().for_each(|file| *file = None);
    }
}
