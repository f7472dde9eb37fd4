//! One format's data as the screens see it, while its files may be busy on another thread.

use std::any::Any;

use serde_json::Value;

use super::envelope::{self, Unreadable};
use super::{Disk, Format, Kept};

pub(super) struct Slot<T> {
    pub data: T,
    /// What the data was when it was last exchanged with the disk's side.
    exchanged: T,
    /// Since then.
    pub is_changed: bool,
    /// The rest are as the disk's side last had them.
    revision: u64,
    is_saved: bool,
    is_unread: bool,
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
    fn name(&self) -> &'static str;

    fn is_saved(&self) -> bool;

    fn has_file(&self) -> bool;

    fn is_unread(&self) -> bool;

    fn attachments(&self) -> Vec<String>;

    fn seal(&self) -> serde_json::Result<Value>;

    /// Data of this slot's type, and the names of its attachments.
    fn unseal(&self, sealed: Value) -> Result<(Box<dyn Any>, Vec<String>), Unreadable>;

    fn copy(&self) -> Box<dyn Any>;

    /// With `data`, if that is of this slot's type.
    fn replace(&mut self, data: &dyn Any);

    fn is_changed(&self) -> bool;

    fn is_partial(&self) -> bool;

    fn send(&mut self, disk: &mut Disk);

    /// True if the disk's side has changed the data, as by merging in another copy's save.
    fn receive(&mut self, disk: &mut Disk) -> bool;
}

impl<T: Format> AnySlot for Slot<T> {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn is_saved(&self) -> bool {
        self.is_saved && !self.is_changed
    }

    fn has_file(&self) -> bool {
        self.checksum.is_some()
    }

    fn is_unread(&self) -> bool {
        self.is_unread
    }

    fn attachments(&self) -> Vec<String> {
        self.data.attachments()
    }

    fn seal(&self) -> serde_json::Result<Value> {
        envelope::seal_alone(&self.data)
    }

    fn unseal(&self, sealed: Value) -> Result<(Box<dyn Any>, Vec<String>), Unreadable> {
        let data: T = envelope::open_alone(sealed)?;
        let attachments = data.attachments();
        Ok((Box::new(data), attachments))
    }

    fn copy(&self) -> Box<dyn Any> {
        Box::new(self.data.clone())
    }

    fn replace(&mut self, data: &dyn Any) {
        if let Some(data) = data.downcast_ref::<T>().filter(|&it| *it != self.data) {
            (self.data, self.is_changed) = (data.clone(), true);
        }
    }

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
