//! Every save in one file, which a player keeps or carries to another device.

use std::any::Any;
use std::collections::BTreeMap;

use common::{FileError, Invalid, TextFile};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::envelope::Unreadable;
use super::{Format, LOCK_PATIENCE, MOST_SAVE_BYTES, Saves, Storage, fingerprint};
use crate::Date;
use crate::ui::Export;

const FORMAT: &str = "backup";
const VERSION: u32 = 1;
pub const MOST_BACKUP_MEGABYTES: u64 = 32;

/// What any release can read of any backup.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct BackupFile {
    format: String,
    version: u32,
    date: Date,
    /// By format, each in its envelope.
    saves: BTreeMap<String, Value>,
    /// By name.
    attachments: BTreeMap<String, Attachment>,
}

#[derive(Serialize, Deserialize)]
struct Attachment {
    checksum: String,
    text: String,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{0}")]
    Damaged(#[from] FileError),
    #[error("it was written by a newer release")]
    Newer,
    #[error("it would be over the limit of {MOST_BACKUP_MEGABYTES} MB")]
    TooLarge,
    #[error("{0}")]
    Storage(String),
}

fn storage_error(cause: impl ToString) -> BackupError {
    BackupError::Storage(cause.to_string())
}

/// One that has been read and checked as a whole, and has changed nothing yet.
pub struct Backup {
    pub date: Date,
    formats: Vec<Box<dyn Any>>,
    attachments: BTreeMap<String, String>,
}

impl Backup {
    /// Of everything that `saves` has opened.
    pub fn export(saves: &mut Saves, date: Date) -> Result<Export, BackupError> {
        saves.flush();
        let (mut sealed, mut attachments) = (BTreeMap::new(), BTreeMap::new());
        // The blank that stands for an unreadable save must not replace a good one elsewhere.
        for slot in saves.slots.iter().filter(|slot| !slot.is_unread()) {
            sealed.insert(slot.name().into(), slot.seal().map_err(storage_error)?);
            for name in slot.attachments() {
                if let Some(text) = read(&*saves.storage, &name)? {
                    let checksum = fingerprint(text.as_bytes());
                    attachments.insert(name, Attachment { checksum, text });
                }
            }
        }
        let file = BackupFile {
            format: FORMAT.into(),
            version: VERSION,
            date,
            saves: sealed,
            attachments,
        };
        let text = serde_json::to_string(&file).map_err(storage_error)? + "\n";
        if text.len() as u64 > MOST_BACKUP_MEGABYTES << 20 {
            return Err(BackupError::TooLarge);
        }
        // Named for its content too, so that one never replaces another.
        let name = format!("reprieve-{date}-{}.json", &fingerprint(text.as_bytes())[..6]);
        Ok(Export { name, text })
    }

    pub fn open(file: &TextFile, saves: &Saves) -> Result<Self, BackupError> {
        let damaged = |place: &str, cause: &str| file.error(Invalid::new(place, cause)).into();
        match file.parse_json()? {
            Header { format, .. } if format != FORMAT => {
                return Err(damaged("format", "it is not a backup"));
            }
            Header { version, .. } if version > VERSION => return Err(BackupError::Newer),
            Header { .. } => {}
        }
        let BackupFile { date, saves: sealed, attachments: mut held, .. } = file.parse_json()?;
        let mut backup = Self { date, formats: Vec::new(), attachments: BTreeMap::new() };
        for (format, sealed) in sealed {
            let slot = saves.slots.iter().find(|slot| slot.name() == format);
            let (data, names) = match slot.ok_or(BackupError::Newer)?.unseal(sealed) {
                Ok(opened) => opened,
                Err(Unreadable::Newer(_)) => return Err(BackupError::Newer),
                Err(why) => return Err(damaged(&format!("saves.{format}"), &why.to_string())),
            };
            backup.formats.push(data);
            for name in names {
                let place = format!("attachments.{name}");
                if !is_plain(&name) {
                    return Err(damaged(&place, "that is not the name of a save"));
                }
                let Some(Attachment { checksum, text }) = held.remove(&name) else { continue };
                if checksum != fingerprint(text.as_bytes()) || text.len() as u64 > MOST_SAVE_BYTES {
                    return Err(damaged(&place, "its checksum does not match, or it is over 4 MB"));
                }
                backup.attachments.insert(name, text);
            }
        }
        Ok(backup)
    }

    pub fn get<T: Format>(&self) -> Option<&T> {
        self.formats.iter().find_map(|data| data.downcast_ref())
    }

    /// Replaces each format that it holds, and leaves any other. If a write fails, what was there is
    /// put back.
    pub fn restore(&self, saves: &mut Saves) -> Result<(), BackupError> {
        saves.flush();
        let before = Self::of(saves, self.date)?;
        let restored = self.write(saves, &before);
        if restored.is_err() {
            before.put_in(saves);
            _ = before.write(saves, self);
        }
        restored
    }

    fn of(saves: &Saves, date: Date) -> Result<Self, BackupError> {
        let mut backup = Self { date, formats: Vec::new(), attachments: BTreeMap::new() };
        for slot in &saves.slots {
            backup.formats.push(slot.copy());
            for name in slot.attachments() {
                backup.attachments.extend(read(&*saves.storage, &name)?.map(|text| (name, text)));
            }
        }
        Ok(backup)
    }

    fn put_in(&self, saves: &mut Saves) {
        for slot in &mut saves.slots {
            self.formats.iter().for_each(|data| slot.replace(&**data));
        }
    }

    /// The attachments go first, so that a kill leaves no save that lists a missing file.
    fn write(&self, saves: &mut Saves, replaced: &Self) -> Result<(), BackupError> {
        let lock = saves.storage.lock(LOCK_PATIENCE);
        let mut attachments = self.attachments.iter();
        let written = attachments.try_for_each(|(name, text)| saves.storage.write(name, text));
        drop(lock);
        written.map_err(storage_error)?;
        self.put_in(saves);
        if !saves.save_replacements() {
            return Err(storage_error("the saves could not be written"));
        }
        let listed = Vec::from_iter(saves.slots.iter().flat_map(|slot| slot.attachments()));
        let unlisted = replaced.attachments.keys().filter(|name| !listed.contains(name));
        unlisted.for_each(|name| saves.storage.discard(name));
        Ok(())
    }
}

fn read(storage: &dyn Storage, name: &str) -> Result<Option<String>, BackupError> {
    let failed = |error| storage_error(format_args!("{}: {error}", storage.describe(name)));
    let bytes = storage.read(name).map_err(failed)?;
    Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// It can lead to no other folder.
fn is_plain(name: &str) -> bool {
    let stem = name.strip_suffix(".json");
    stem.is_some_and(|stem| stem.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-'))
}
