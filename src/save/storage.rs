//! Where saves go: a folder, a browser's storage, or nowhere.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs::File;
use std::io;
use std::time::Duration;

/// A larger file is not read, and counts as damaged.
pub const MOST_SAVE_BYTES: u64 = 4 << 20;

/// Another copy of the app holds the lock.
#[derive(Clone, Copy, Debug)]
pub struct Busy;

pub trait Storage: Debug {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file as a whole or not at all, and returns once that is durable.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Keeps other copies of the app from saving until the file is dropped. `None` where there are
    /// no locks.
    fn lock(&self, _patience: Duration) -> Result<Option<File>, Busy> {
        Ok(None)
    }

    /// Removes what killed writes have left of files whose names start with one of `stems`.
    fn sweep(&self, _stems: &[&str]) {}

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Writes a file where the player can get at it, and says where that is.
    fn export(&self, name: &str, text: &str) -> io::Result<String> {
        self.write(name, text).map(|()| self.describe(name))
    }

    /// The file as a message should name it.
    fn describe(&self, name: &str) -> String {
        name.into()
    }
}

/// Lasts as long as the process.
#[derive(Debug, Default)]
pub struct Memory(pub RefCell<BTreeMap<String, Vec<u8>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }
}
