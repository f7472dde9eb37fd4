//! Keeps a player's level set with the saves, and reads it back.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::save::Set;
use crate::assets::FileError;
use crate::play::puzzle::Pack;
use crate::rules::puzzle::{Board, LevelSet};
use crate::save::fingerprint;
use crate::screens::Saves;

const FORMAT: &str = "levels";
const VERSION: u32 = 1;
const MOST_SETS: usize = 200;
const LONGEST_NAME: usize = 18;

#[derive(Serialize, Deserialize)]
struct SetFile {
    format: String,
    version: u32,
    levels: Vec<Board>,
}

fn file_name(id: &str) -> String {
    format!("{FORMAT}-{id}.json")
}

/// Gives its id and its name, which is its file's. The same levels are the same set, whatever
/// the file is called, so importing them again keeps their stars and mends their copy.
pub fn import(
    saves: &mut Saves,
    path: &Path,
    set: &LevelSet,
) -> Result<(String, String), FileError> {
    let fail = |cause: &dyn std::fmt::Display| {
        FileError::whole(path.display(), format_args!("not imported: {cause}"))
    };
    let levels = Vec::from_iter(set.levels.iter().map(|(board, _)| board.clone()));
    let id = fingerprint(&serde_json::to_vec(&levels).map_err(|error| fail(&error))?);
    let is_listed = |sets: &[Set]| sets.iter().any(|it| it.id == id);
    if saves.puzzles().sets.len() >= MOST_SETS && !is_listed(&saves.puzzles().sets) {
        return Err(fail(&format_args!(
            "there are {MOST_SETS} sets already; remove one in the picker"
        )));
    }
    saves
        .write_file(&file_name(&id), &SetFile { format: FORMAT.into(), version: VERSION, levels })
        .map_err(|error| fail(&error))?;
    saves.change_puzzles(|save| {
        if !is_listed(&save.sets) {
            save.sets.push(Set { id: id.clone(), name: unused_name(path, &save.sets) });
        }
    });
    let listed =
        saves.puzzles().sets.iter().find(|it| it.id == id).filter(|_| saves.are_puzzles_saved());
    listed
        .map(|it| (id.clone(), it.name.clone()))
        .ok_or_else(|| fail(&"the list of sets could not be saved"))
}

fn unused_name(path: &Path, sets: &[Set]) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = String::from_iter(stem.chars().filter(|it| !it.is_control()).take(LONGEST_NAME));
    let mut names =
        std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem} ({number})")));
    names.find(|name| sets.iter().all(|set| set.name != *name)).unwrap_or_default()
}

pub(super) fn read(saves: &Saves, id: &str) -> Result<Pack, FileError> {
    let file = saves.read_file(&file_name(id))?;
    match file.parse_json()? {
        SetFile { format, version: ..=VERSION, levels }
            if format == FORMAT && !levels.is_empty() =>
        {
            Ok(Pack::of_boards(id, levels))
        }
        _ => Err(FileError::whole(&file.name, "it is not a level set that this release can read")),
    }
}

/// Its stars stay, in case it is imported again.
pub(super) fn remove(saves: &mut Saves, id: &str) {
    saves.change_puzzles(|save| save.sets.retain(|set| set.id != id));
    if saves.are_puzzles_saved() {
        saves.remove_file(&file_name(id));
    }
}
