//! All that the app remembers between starts. Screens change it in memory, and it is written off
//! the frame, one batch at a time. Whatever cannot be written is remembered until the app ends.

use std::any::{Any, type_name};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::{mem, panic};

use super::disk::Job;
use super::slot::{AnySlot, Slot};
use super::{Disk, Format, Kept, Storage, Trouble, Warning};

pub struct Saves {
    pub storage: Arc<dyn Storage>,
    pub(super) slots: Vec<Box<dyn AnySlot>>,
    /// It is with the writer while a batch is being written.
    disk: Option<Disk>,
    writer: Option<JoinHandle<Disk>>,
    jobs: Vec<Job>,
    reconcilers: Vec<fn(&mut Self)>,
    announced: Announced,
    /// The next batch starts by looking again at the formats that have a file which could not be read.
    wants_reread: bool,
    /// Yet to be shown.
    warnings: Vec<Warning>,
}

/// The formats whose failure the player is to hear of. Others are tried again with them, but silently.
#[derive(Default)]
struct Announced {
    in_next_batch: Vec<&'static str>,
    in_current_batch: Vec<&'static str>,
}

impl Saves {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            disk: Some(Disk::new(Arc::clone(&storage))),
            storage,
            slots: Vec::new(),
            writer: None,
            jobs: Vec::new(),
            reconcilers: Vec::new(),
            announced: Announced::default(),
            wants_reread: false,
            warnings: Vec::new(),
        }
    }

    /// Loads a format. Formats are written in the order in which they were opened.
    pub fn open<T: Format>(&mut self) {
        self.finish_batch();
        self.storage.sweep(T::NAME);
        let (kept, trouble) = Kept::<T>::load(&*self.storage);
        self.warnings.extend(trouble.map(|trouble| Warning { trouble, format: T::NAME }));
        self.slots.push(Box::new(Slot::of(&kept)));
        if let Some(disk) = &mut self.disk {
            disk.add(kept);
        }
    }

    /// Runs now, and again whenever anything is loaded, to bring formats into line with each other.
    pub fn reconcile_with(&mut self, reconcile: fn(&mut Self)) {
        self.reconcilers.push(reconcile);
        reconcile(self);
    }

    /// # Panics
    /// If the format has not been opened. So do the other methods that name one.
    pub fn get<T: Format>(&self) -> &T {
        &self.slot::<T>().data
    }

    /// Changes that are made before the next [`poll`](Self::poll) are written in one batch.
    pub fn change<T: Format>(&mut self, change: impl FnOnce(&mut T)) {
        self.change_quietly(change);
        if !self.is_saved::<T>() {
            self.announced.in_next_batch.push(T::NAME);
        }
    }

    /// For a save that the player did not cause, so that its failure must not interrupt their game.
    pub fn change_quietly<T: Format>(&mut self, change: impl FnOnce(&mut T)) {
        let slot = self.slot_mut::<T>();
        let before = slot.data.clone();
        change(&mut slot.data);
        slot.is_changed |= slot.data != before;
    }

    /// A change that follows from other saves. It is written only along with the next real one.
    pub fn derive<T: Format>(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.slot_mut::<T>().data);
    }

    /// Runs with the next batch, under the lock and before its changes are written. The player hears
    /// if it leaves a warning about one of the `formats`.
    pub fn run(&mut self, formats: &[&'static str], job: impl FnOnce(&mut Disk) + Send + 'static) {
        self.jobs.push(Box::new(job));
        self.announced.in_next_batch.extend(formats);
    }

    pub fn is_saved<T: Format>(&self) -> bool {
        self.slot::<T>().is_saved()
    }

    /// Whether anything has ever been saved.
    pub fn has_files(&self) -> bool {
        self.slots.iter().any(|slot| slot.has_file())
    }

    /// Whether it has files, and not one could be read.
    pub fn is_unread<T: Format>(&self) -> bool {
        self.slot::<T>().is_unread()
    }

    /// Of the file that holds the data, if one does.
    pub fn checksum<T: Format>(&self) -> Option<&String> {
        self.slot::<T>().checksum.as_ref().filter(|_| self.is_saved::<T>())
    }

    /// Collects a batch that has been written, and starts the next. It never waits.
    pub fn poll(&mut self) {
        if self.writer.as_ref().is_none_or(JoinHandle::is_finished) {
            self.finish_batch();
            if self.has_work() {
                self.start_batch();
            }
        }
    }

    pub fn is_writing(&self) -> bool {
        self.writer.is_some()
    }

    /// Returns once every change has been written, or has failed.
    pub fn wait(&mut self) {
        self.finish_batch();
        while self.has_work() {
            self.start_batch();
            self.finish_batch();
        }
    }

    /// The same, and also takes in what is new in the files and tries again whatever had failed.
    pub fn flush(&mut self) {
        self.wait();
        let Some(mut disk) = self.disk.take() else { return };
        disk.catch_up();
        disk.write(Vec::new());
        // A newer release's file has been told of already, and trying again cannot help.
        self.warnings.extend(disk.warnings.drain(..).filter(|it| it.trouble != Trouble::Newer));
        self.receive(disk);
    }

    /// Whether any format has a file that could not be read, and may hold more than its data does.
    pub fn is_partial(&self) -> bool {
        self.slots.iter().any(|slot| slot.is_partial())
    }

    /// Starts looking again at those files, in case they now can be read. It never waits.
    pub fn reread(&mut self) {
        self.wants_reread = true;
        self.poll();
    }

    /// The most pressing last.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.warnings.sort();
        mem::take(&mut self.warnings)
    }

    /// Writes what has been put in place of the data. Gives whether all of it is now on disk.
    pub(super) fn save_replacements(&mut self) -> bool {
        self.reconcile();
        self.wait();
        self.slots.iter().all(|slot| slot.is_saved())
    }

    fn reconcile(&mut self) {
        for index in 0..self.reconcilers.len() {
            self.reconcilers[index](self);
        }
    }

    fn has_work(&self) -> bool {
        self.wants_reread
            || !self.announced.in_next_batch.is_empty()
            || self.slots.iter().any(|slot| slot.is_changed())
    }

    fn start_batch(&mut self) {
        let Some(mut disk) = self.disk.take() else { return };
        self.slots.iter_mut().for_each(|slot| slot.send(&mut disk));
        self.announced.in_current_batch = mem::take(&mut self.announced.in_next_batch);
        let (jobs, rereads) = (mem::take(&mut self.jobs), mem::take(&mut self.wants_reread));
        let write = move || {
            if rereads {
                disk.reread();
            }
            disk.write(jobs);
            disk
        };
        if self.storage.is_slow() {
            self.writer = Some(thread::spawn(write));
        } else {
            self.receive(write());
        }
    }

    fn finish_batch(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.receive(writer.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
    }

    fn receive(&mut self, mut disk: Disk) {
        let announced = mem::take(&mut self.announced.in_current_batch);
        self.warnings.extend(disk.warnings.drain(..).filter(|it| announced.contains(&it.format)));
        let mut has_news = false;
        self.slots.iter_mut().for_each(|slot| has_news |= slot.receive(&mut disk));
        self.disk = Some(disk);
        if has_news {
            self.reconcile();
        }
    }

    fn slot<T: Format>(&self) -> &Slot<T> {
        let found = self.slots.iter().find_map(|it| (&**it as &dyn Any).downcast_ref());
        found.unwrap_or_else(|| unopened::<T>())
    }

    fn slot_mut<T: Format>(&mut self) -> &mut Slot<T> {
        let found = self.slots.iter_mut().find_map(|it| (&mut **it as &mut dyn Any).downcast_mut());
        found.unwrap_or_else(|| unopened::<T>())
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.wait();
    }
}

#[expect(clippy::panic)]
fn unopened<T>() -> ! {
    panic!("no game has opened {}", type_name::<T>())
}
