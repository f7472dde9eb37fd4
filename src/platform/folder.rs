//! Saves as files in a folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::save::{MOST_SAVE_BYTES, Storage};

/// Each folder is made by the first write to it.
#[derive(Debug)]
pub struct Folder {
    saves: PathBuf,
    /// A phone hides the saves from its owner, so files that are for the player go here.
    pub(super) exports: PathBuf,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { saves: path.clone(), exports: path }
    }

    /// Where this system keeps a user's data.
    pub fn usual() -> Self {
        Self::new(native::data_folder().unwrap_or_else(|| "reprieve-saves".into()))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let is_absent = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        let file = match File::open(self.saves.join(name)) {
            Err(error) if is_absent(error.kind()) => return Ok(None),
            opened => opened?,
        };
        let mut bytes = Vec::new();
        if file.take(MOST_SAVE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_SAVE_BYTES {
            return Err(io::Error::other("the file is too large; the limit is 4 MB"));
        }
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.saves)?;
        native::replace(&self.saves.join(name), text)
    }

    fn lock(&self) -> Option<File> {
        let folder = fs::create_dir_all(&self.saves).and_then(|()| File::open(&self.saves)).ok()?;
        folder.lock().ok().map(|()| folder)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.saves.join(name))
    }

    fn export(&self, name: &str, text: &str) -> io::Result<String> {
        let folder = Self::new(self.exports.clone());
        folder.write(name, text).map(|()| folder.describe(name))
    }

    fn describe(&self, name: &str) -> String {
        self.saves.join(name).display().to_string()
    }
}

#[cfg(not(target_family = "wasm"))]
mod native {
    use std::io::Write;

    use super::{Path, PathBuf, io};

    pub fn data_folder() -> Option<PathBuf> {
        Some(directories::ProjectDirs::from("", "", "Reprieve")?.data_dir().into())
    }

    pub fn replace(path: &Path, text: &str) -> io::Result<()> {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }
}

/// A browser has no folders; it saves through its page.
#[cfg(target_family = "wasm")]
mod native {
    use super::{Path, PathBuf, io};

    pub fn data_folder() -> Option<PathBuf> {
        None
    }

    pub fn replace(_: &Path, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
