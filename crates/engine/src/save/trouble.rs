//! What a player has to be told about saves.

/// From the least to the most pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// A file is damaged, and an earlier one was used.
    Recovered,
    /// A file is damaged, and there is no earlier one.
    Damaged,
    /// The system would not let a file be read.
    Inaccessible,
    /// A newer release has saved here, so this one will not.
    Newer,
    /// Damaged files have taken every name that a save could have.
    Crowded,
    /// The save would be too large to read back.
    TooLarge,
    /// Another copy of the app holds the lock.
    Busy,
    Unwritable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    pub trouble: Trouble,
    /// The name of the format that has it.
    pub format: &'static str,
}
