//! Versioned files that survive a kill, a full disk and damage. docs/saves.md describes them.

mod envelope;
mod kept;
pub mod merge;
mod storage;
mod survey;
#[cfg(test)]
mod tests;
mod trouble;

pub use envelope::{Format, fingerprint};
pub use kept::Kept;
pub use storage::{Busy, MOST_SAVE_BYTES, Memory, Storage};
pub use trouble::{Trouble, Warning};
