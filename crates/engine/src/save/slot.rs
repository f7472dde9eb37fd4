//! One format's data as the screens see it, while its files may be busy on another thread.

use std::any::Any;

use super::{Disk, Format, Kept};

pub(super) struct Slot<T> {
    pub data: T,
    /// What the data was when it was last exchanged with the disk's side.
    exchanged: T,
    /// Since then.
    pub is_changed: bool,
    /// The rest are as the disk's side last had them.
    revision: u64,
    pub is_saved: bool,
    pub is_unread: bool,
    is_partial: bool,
    pub checksum: Option<String>,
}

impl<T: Format> Slot<T> {
    pub fn of(kept: &Kept<T>) -> Self {
        Self {
            data: kept.get().clone(),
            exchanged: kept.get().clone(),
            // Branches that were merged as they were loaded are written as one at once.
            is_changed: !kept.is_saved(),
            revision: kept.revision(),
            is_saved: kept.is_saved(),
            is_unread: kept.is_unread(),
            is_partial: kept.is_partial(),
            checksum: kept.checksums().next().cloned(),
        }
    }
}

pub(super) trait AnySlot: Any {
    fn is_changed(&self) -> bool;

    fn is_partial(&self) -> bool;

    fn send(&mut self, disk: &mut Disk);

    /// True if the disk's side has changed the data, as by merging in another copy's save.
    fn receive(&mut self, disk: &mut Disk) -> bool;
}

impl<T: Format> AnySlot for Slot<T> {
    fn is_changed(&self) -> bool {
        self.is_changed
    }

    fn is_partial(&self) -> bool {
        self.is_partial
    }

    fn send(&mut self, disk: &mut Disk) {
        if std::mem::take(&mut self.is_changed) {
            let kept = disk.kept::<T>();
            kept.replace(self.data.clone());
            self.exchanged.clone_from(&self.data);
            (self.revision, self.is_saved) = (kept.revision(), false);
        }
    }

    fn receive(&mut self, disk: &mut Disk) -> bool {
        let kept = disk.kept::<T>();
        (self.is_saved, self.is_unread) = (kept.is_saved(), kept.is_unread());
        self.is_partial = kept.is_partial();
        self.checksum = kept.checksums().next().cloned();
        let is_news = std::mem::replace(&mut self.revision, kept.revision()) != kept.revision();
        if is_news {
            match self.is_changed {
                true => self.data.merge(kept.get().clone(), &self.exchanged),
                false => self.data = kept.get().clone(),
            }
            self.exchanged = kept.get().clone();
        }
        is_news
    }
}
