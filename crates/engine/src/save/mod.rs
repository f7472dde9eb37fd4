//! Versioned files that survive a kill, a full disk and damage. docs/saves.md describes them.

mod autosave;
mod backup;
mod disk;
mod envelope;
mod kept;
pub mod merge;
mod saves;
mod slot;
mod storage;
mod survey;
#[cfg(test)]
mod tests;
mod trouble;

pub use autosave::Autosave;
pub use backup::{Backup, BackupError, MOST_BACKUP_MEGABYTES};
pub use disk::{Disk, LOCK_PATIENCE};
pub use envelope::{Format, fingerprint};
pub use kept::Kept;
pub use saves::Saves;
pub use storage::{Busy, MOST_SAVE_BYTES, Memory, Storage};
pub use trouble::{Trouble, Warning};
