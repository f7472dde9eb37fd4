//! Saves as files in a folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use engine::save::{Busy, MOST_SAVE_BYTES, Storage};
use web_time::Instant;

const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(2);

/// It is made by the first write to it.
#[derive(Debug)]
pub struct Folder {
    saves: PathBuf,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { saves: path }
    }

    /// Where this system keeps a user's data.
    pub fn usual() -> Self {
        Self::new(native::data_folder().unwrap_or_else(|| "reprieve-saves".into()))
    }

    /// Windows cannot lock a folder, so there an empty file stands for it.
    fn open_lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.saves)?;
        if cfg!(windows) {
            File::options().create(true).write(true).truncate(false).open(self.saves.join("lock"))
        } else {
            File::open(&self.saves)
        }
    }
}

/// atomic-write-file writes `NAME` as `.NAME.` and six random letters or digits, then renames it.
fn is_leftover(name: &str, stem: &str) -> bool {
    let Some((target, suffix)) = name.strip_prefix('.').and_then(|it| it.rsplit_once('.')) else {
        return false;
    };
    let is_random = suffix.len() == 6 && suffix.bytes().all(|it| it.is_ascii_alphanumeric());
    let is_ours = [".json", ".pgn", ".txt"].iter().any(|ending| target.ends_with(ending))
        && target.split(['-', '.']).next() == Some(stem);
    is_random && is_ours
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
            return Err(io::Error::new(
                ErrorKind::FileTooLarge,
                "the file is too large; the limit is 4 MB",
            ));
        }
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.saves)?;
        native::replace(&self.saves.join(name), text)
    }

    fn lock(&self, patience: Duration) -> Result<Option<File>, Busy> {
        // A folder that cannot be opened cannot be written either, and the write will say why.
        let Ok(file) = self.open_lock() else { return Ok(None) };
        let deadline = Instant::now() + patience;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(file)),
                Err(TryLockError::Error(_)) => return Ok(None),
                Err(TryLockError::WouldBlock) if Instant::now() >= deadline => return Err(Busy),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_POLL_INTERVAL),
            }
        }
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn sweep(&self, stem: &str) {
        let entries = fs::read_dir(&self.saves).into_iter().flatten();
        let leftovers = Vec::from_iter(
            entries.flatten().filter(|it| is_leftover(&it.file_name().to_string_lossy(), stem)),
        );
        // Without the lock, one of them may be another copy's save in the making.
        if !leftovers.is_empty()
            && let Ok(_lock) = self.lock(Duration::ZERO)
        {
            leftovers.iter().for_each(|entry| _ = fs::remove_file(entry.path()));
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.saves.join(name))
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
