//! Versioned files that survive a kill, a full disk and damage. docs/saves.md describes them.

mod envelope;
mod kept;
mod slot;
mod storage;
#[cfg(test)]
mod tests;

pub use envelope::{Format, fingerprint};
pub use kept::Kept;
pub use slot::Trouble;
pub use storage::{MOST_SAVE_BYTES, Memory, Storage};
