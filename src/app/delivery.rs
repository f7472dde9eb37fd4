//! What a device hands to the app: the answer to an errand, or something that arrives unasked.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use common::{FileError, TextFile};
use engine::save::{MOST_BACKUP_MEGABYTES, Storage};
use engine::ui::{Export, Receipt};

/// Each is judged by what it holds and not by who asked for it, since Android may end the process
/// while its file picker is open.
#[derive(Debug)]
pub enum Delivery {
    /// Picked, or dropped on the window.
    File(TextFile),
    Unopened(FileError),
    /// It is too large, or is not text.
    Unreadable(FileError),
    Pasted(String),
    Link(String),
    /// Text that was to be shared is on the clipboard instead; or with `false`, nowhere.
    Copied(bool),
    Shared(Receipt),
    /// Whether the browser has kept its right to erase the saves.
    #[allow(dead_code, reason = "only a browser sends it")]
    MayEraseSaves(bool),
    /// Whether a screen reader is running.
    Reader(bool),
    /// The screen reader has pressed the item of the outline that has this key.
    Activated(u32),
}

impl Delivery {
    pub fn of_path(path: &Path) -> Self {
        let opened = if path.is_file() {
            File::open(path)
        } else {
            Err(io::Error::other("it is not a file"))
        };
        Self::of_stream(&path.display().to_string(), opened)
    }

    pub fn of_stream(name: &str, opened: io::Result<impl Read>) -> Self {
        let refusal = if opened.is_ok() { Self::Unreadable } else { Self::Unopened };
        TextFile::read_from(name, opened, MOST_BACKUP_MEGABYTES).map_or_else(refusal, Self::File)
    }

    /// Shares a file where there is no one to hand it to, by putting it beside the saves.
    pub fn of_saving(file: &Export, storage: &dyn Storage) -> Self {
        let place = storage.describe(&file.name);
        Self::Shared(match storage.write(&file.name, &file.text) {
            Ok(()) => {
                tracing::info!("saved as {place}");
                Receipt::Saved(place)
            }
            Err(error) => {
                tracing::warn!("{place} was not saved: {error}");
                Receipt::Failed
            }
        })
    }
}
