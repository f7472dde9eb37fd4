//! Where saves go: a folder, a browser's storage, or nowhere.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs::File;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use common::{FileError, TextFile};
use serde::Serialize;

/// A larger file is not read, and counts as damaged.
pub const MOST_SAVE_BYTES: u64 = 4 << 20;

/// Another copy of the app holds the lock.
#[derive(Clone, Copy, Debug)]
pub struct Busy;

pub trait Storage: Debug + Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file as a whole or not at all, and returns once that is durable.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Keeps other copies of the app from saving until the file is dropped. `None` where there are
    /// no locks.
    fn lock(&self, _patience: Duration) -> Result<Option<File>, Busy> {
        Ok(None)
    }

    /// Removes what killed writes have left of files whose names start with this word.
    fn sweep(&self, _stem: &str) {}

    /// Whether a write may take longer than a frame, and so needs a thread.
    fn is_slow(&self) -> bool {
        false
    }

    fn remove(&self, name: &str) -> io::Result<()>;

    /// The file as a message should name it.
    fn describe(&self, name: &str) -> String {
        name.into()
    }
}

/// For files that are written once, and so have no envelope and no twin.
impl dyn Storage + '_ {
    pub fn write_json(&self, name: &str, content: &impl Serialize) -> Result<(), FileError> {
        let text = serde_json::to_string(content).map_err(Into::into);
        text.and_then(|text| self.write(name, &(text + "\n"))).map_err(|error| {
            FileError::whole(self.describe(name), format_args!("cannot be written: {error}"))
        })
    }

    pub fn read_text(&self, name: &str) -> Result<TextFile, FileError> {
        let place = self.describe(name);
        let bytes = self.read(name).map_err(|error| FileError::whole(&place, error))?;
        let bytes = bytes.ok_or_else(|| FileError::whole(&place, "there is no such file"))?;
        TextFile::from_bytes(place, bytes)
    }

    /// A file that stays does no harm, so a failure is only logged.
    pub fn discard(&self, name: &str) {
        if let Err(error) = self.remove(name) {
            tracing::warn!("{} was not removed: {error}", self.describe(name));
        }
    }
}

/// Lasts as long as the process.
#[derive(Debug, Default)]
pub struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Memory {
    pub fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.files().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }
}
