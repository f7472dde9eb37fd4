//! A player's level set as a file: their own, and the copy that is kept with the saves.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use common::{FileError, TextFile};
use engine::save::Saves;
use rules::play::puzzle::{Level, Pack, elided};
use rules::puzzle::{Board, Entry};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "levels";
const VERSION: u32 = 3;
pub(super) const MOST_MEGABYTES: u64 = 4;
/// In characters.
pub(super) const LONGEST_NAME: usize = 18;

#[derive(Serialize, Deserialize)]
pub(super) struct SetFile {
    format: String,
    pub version: u32,
    levels: Vec<Board>,
    /// The numbers of the levels that had faults. The others are numbered around them.
    #[serde(default)]
    left_out: BTreeSet<usize>,
    /// By level number.
    #[serde(default)]
    names: BTreeMap<usize, String>,
}

impl SetFile {
    pub fn new(entries: &[Entry]) -> Self {
        let earlier = [0].into_iter().chain(entries.iter().map(|entry| entry.number));
        Self {
            format: FORMAT.into(),
            version: VERSION,
            levels: entries.iter().map(|entry| entry.board.clone()).collect(),
            left_out: earlier.zip(entries).flat_map(|(last, next)| last + 1..next.number).collect(),
            names: entries.iter().filter_map(|it| Some((it.number, it.heading.clone()?))).collect(),
        }
    }

    pub fn load(saves: &Saves, id: &str) -> Result<Self, FileError> {
        let file = saves.storage.read_text(&file_name(id))?;
        let set: Self = file.parse_json()?;
        if set.format != FORMAT || set.version > VERSION || set.levels.is_empty() {
            return Err(FileError::whole(
                &file.name,
                "it is not a level set that this release can read",
            ));
        }
        Ok(set)
    }

    pub fn into_entries(self) -> Vec<Entry> {
        let Self { levels, left_out, mut names, .. } = self;
        let numbers = (1..).filter(|number| !left_out.contains(number));
        let entry = |(board, number)| Entry {
            number,
            heading: names.remove(&number),
            board,
            is_regular: true,
        };
        levels.into_iter().zip(numbers).map(entry).collect()
    }
}

/// Of an imported set.
pub(super) fn file_name(id: &str) -> String {
    format!("levels-{id}.json")
}

pub(super) fn read_pack(saves: &Saves, id: &str) -> Result<Pack, FileError> {
    Ok(Pack::imported(id, SetFile::load(saves, id)?.into_entries().iter().map(Level::of_entry)))
}

pub fn read_level_file(path: &Path) -> Result<TextFile, FileError> {
    TextFile::read_up_to(path, MOST_MEGABYTES)
}

/// Of the set in a file.
pub(super) fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    elided(&stem.replace(char::is_control, ""), LONGEST_NAME)
}
