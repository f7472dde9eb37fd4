//! Saves as files in a folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::save::{MOST_SAVE_BYTES, Storage};

/// It is made by the first write.
#[derive(Debug)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// Where this system keeps a user's data.
    pub fn usual() -> Self {
        Self(native::data_folder().unwrap_or_else(|| "reprieve-saves".into()))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let is_absent = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        let file = match File::open(self.0.join(name)) {
            Err(error) if is_absent(error.kind()) => return Ok(None),
            opened => opened?,
        };
        let mut bytes = Vec::new();
        if file.take(MOST_SAVE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_SAVE_BYTES {
            return Err(io::Error::other("the file is too large; the limit is 1 MB"));
        }
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        native::replace(&self.0.join(name), text)
    }

    fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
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
