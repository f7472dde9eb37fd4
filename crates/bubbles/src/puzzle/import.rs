//! Keeps a player's level set with the saves, and reads it back.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;

use common::{FileError, TextFile};
use engine::save::{LOCK_PATIENCE, MOST_SAVE_BYTES, Saves, fingerprint};
use rules::play::puzzle::{Level, Pack};
use rules::puzzle::{Board, Entry, LevelSet};
use serde::{Deserialize, Serialize};

use super::level_ref::LevelRef;
use super::save::{Save, Set, file_name};

const FORMAT: &str = "levels";
const VERSION: u32 = 2;
pub(super) const MOST_SETS: usize = 200;
pub(super) const MOST_MEGABYTES: u64 = 4;
const LONGEST_NAME: usize = 18;

#[derive(Serialize, Deserialize)]
struct SetFile {
    format: String,
    version: u32,
    levels: Vec<Board>,
    /// The numbers of the levels that had faults. The others are numbered around them.
    #[serde(default)]
    left_out: BTreeSet<usize>,
    /// By level number.
    #[serde(default)]
    names: BTreeMap<usize, String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("there are {MOST_SETS} sets already; remove one in the picker")]
    TooMany,
    #[error("its copy would be over the limit of 4 MB; split it in two")]
    TooLarge,
    #[error(transparent)]
    Unencoded(#[from] serde_json::Error),
    #[error(transparent)]
    Unwritten(#[from] FileError),
    #[error("the list of sets could not be saved")]
    Unlisted,
}

impl SetFile {
    fn new(entries: &[Entry]) -> Self {
        let earlier = [0].into_iter().chain(entries.iter().map(|entry| entry.number));
        Self {
            format: FORMAT.into(),
            version: VERSION,
            levels: entries.iter().map(|entry| entry.board.clone()).collect(),
            left_out: earlier.zip(entries).flat_map(|(last, next)| last + 1..next.number).collect(),
            names: entries.iter().filter_map(|it| Some((it.number, it.heading.clone()?))).collect(),
        }
    }

    fn load(saves: &Saves, id: &str) -> Result<Self, FileError> {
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
}

pub fn read_level_file(path: &Path) -> Result<TextFile, FileError> {
    TextFile::read_up_to(path, MOST_MEGABYTES)
}

/// Names and numbers are no part of it.
fn id_of<'a>(entries: impl Iterator<Item = &'a Entry>) -> serde_json::Result<String> {
    Ok(fingerprint(&serde_json::to_vec(&Vec::from_iter(entries.map(|entry| &entry.board)))?))
}

/// Gives its id and its name, which is its file's. The same levels are the same set, whatever
/// the file is called, so importing them again keeps their stars and mends their copy.
pub fn import(
    saves: &mut Saves,
    path: &Path,
    set: &LevelSet,
) -> Result<(String, String), ImportError> {
    saves.flush();
    let (id, file) = (id_of(set.levels.iter())?, SetFile::new(&set.levels));
    if serde_json::to_vec(&file)?.len() as u64 >= MOST_SAVE_BYTES {
        return Err(ImportError::TooLarge);
    }
    // Version 1 left the irregular levels out, so the same file was then a shorter set.
    let shorter = Some(id_of(set.levels.iter().filter(|entry| entry.is_regular))?)
        .filter(|old| *old != id && !SetFile::load(saves, old).is_ok_and(|it| it.version > 1));
    let is_its_place = |it: &Set| it.id == id || Some(&it.id) == shorter.as_ref();
    let sets = &saves.get::<Save>().sets;
    if sets.len() >= MOST_SETS && !sets.iter().any(is_its_place) {
        return Err(ImportError::TooMany);
    }
    // A copy of the app that is starting would take an unlocked write for what a kill had left.
    let lock = saves.storage.lock(LOCK_PATIENCE);
    saves.storage.write_json(&file_name(&id), &file)?;
    drop(lock);
    let mut replaced = None;
    saves.change(|save: &mut Save| {
        if save.sets.iter().any(|it| it.id == id) {
            return;
        }
        shorter.iter().for_each(|old| move_progress(save, old, &id, &set.levels));
        match save.sets.iter_mut().find(|it| is_its_place(it)) {
            Some(old) => replaced = Some(std::mem::replace(&mut old.id, id.clone())),
            None => save.sets.push(Set { id: id.clone(), name: unused_name(path, &save.sets) }),
        }
    });
    saves.wait();
    let listed =
        saves.get::<Save>().sets.iter().find(|it| it.id == id).filter(|_| saves.is_saved::<Save>());
    let name = listed.ok_or(ImportError::Unlisted)?.name.clone();
    replaced.iter().for_each(|old| saves.storage.discard(&file_name(old)));
    Ok((id, name))
}

/// From the set of the regular levels alone to the set of them all. The old stars stay too, as
/// they do when a set is removed.
fn move_progress(save: &mut Save, old_id: &str, id: &str, entries: &[Entry]) {
    let places = Vec::from_iter((0..entries.len()).filter(|&index| entries[index].is_regular));
    let old = Rc::new(Pack::imported(
        old_id,
        places.iter().map(|&index| Level::of_entry(&entries[index])),
    ));
    let new = Rc::new(Pack::imported(id, entries.iter().map(Level::of_entry)));
    // The attempt that is moved last is the one that Continue opens.
    let latest = save.next_in(&old).index;
    let mut moves = Vec::from_iter(places.into_iter().enumerate());
    moves.sort_by_key(|&(from, _)| from == latest);
    for (from, to) in moves {
        let level_id = |pack, index| LevelRef { pack: Rc::clone(pack), index }.id();
        if let stars @ 1.. = save.stars(&old, from) {
            save.count_clearing(level_id(&new, to), stars);
        }
        if let Some(attempt) = save.attempt(&old, from).cloned() {
            save.keep_attempt(level_id(&old, from), None);
            save.keep_attempt(level_id(&new, to), Some(attempt));
        }
    }
    if save.pack.as_deref() == Some(old_id) {
        save.pack = Some(id.into());
    }
}

fn unused_name(path: &Path, sets: &[Set]) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = String::from_iter(stem.chars().filter(|it| !it.is_control()).take(LONGEST_NAME));
    let mut names =
        std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem} ({number})")));
    names.find(|name| sets.iter().all(|set| set.name != *name)).unwrap_or_default()
}

pub(super) fn read(saves: &Saves, id: &str) -> Result<Pack, FileError> {
    let SetFile { levels, left_out, names, .. } = SetFile::load(saves, id)?;
    let numbers = (1..).filter(|number| !left_out.contains(number));
    let level = |(board, number)| Level::new(number, names.get(&number).map(String::as_str), board);
    Ok(Pack::imported(id, levels.into_iter().zip(numbers).map(level)))
}

/// Its stars stay, in case it is imported again.
pub(super) fn remove(saves: &mut Saves, id: &str) {
    saves.change(|save: &mut Save| save.sets.retain(|set| set.id != id));
    saves.wait();
    if saves.is_saved::<Save>() {
        saves.storage.discard(&file_name(id));
    }
}
