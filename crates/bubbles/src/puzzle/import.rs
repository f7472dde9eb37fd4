//! Adds a player's level set to the saves, with the stars that its levels have earned already.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;

use common::FileError;
use engine::save::{LOCK_PATIENCE, MOST_SAVE_BYTES, Saves, fingerprint};
use rules::play::puzzle::{Level, Pack};
use rules::puzzle::{Entry, LevelSet};

use super::level_ref::LevelRef;
use super::save::{Save, Set};
use super::set_file::file_name;
use super::set_file::{LONGEST_NAME, SetFile, name_of, read_pack};

pub(super) const MOST_SETS: usize = 200;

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

/// Gives the set and its name, which is its file's.
pub fn import(
    saves: &mut Saves,
    path: &Path,
    set: &LevelSet,
) -> Result<(Rc<Pack>, String), ImportError> {
    saves.flush();
    keep(saves, &set.levels, Some(&name_of(path)))
}

/// Adds those that are new to the inbox, and gives where the first of them all is.
pub(super) fn receive(saves: &mut Saves, arrivals: &[Entry]) -> Result<LevelRef, ImportError> {
    saves.flush();
    // One that cannot be read is left as it is, and another is begun.
    let inboxes = saves.get::<Save>().sets.iter().filter(|set| set.is_inbox);
    let inbox = inboxes.rev().find_map(|set| SetFile::load(saves, &set.id).ok());
    let mut entries = inbox.map(SetFile::into_entries).unwrap_or_default();
    let mut known = BTreeSet::from_iter(entries.iter().map(|entry| entry.board.checksum().0));
    for arrival in arrivals.iter().filter(|it| known.insert(it.board.checksum().0)) {
        let number = entries.last().map_or(1, |last| last.number + 1);
        entries.push(Entry { number, ..arrival.clone() });
    }
    let (pack, _) = keep(saves, &entries, None)?;
    let is_first = |entry: &Entry| arrivals.first().is_some_and(|it| it.board == entry.board);
    Ok(LevelRef { pack, index: entries.iter().position(is_first).unwrap_or(0) })
}

/// The same levels are the same set, whatever the file is called, so importing them again mends their
/// copy. Without a `name`, it is the inbox.
fn keep(
    saves: &mut Saves,
    entries: &[Entry],
    name: Option<&str>,
) -> Result<(Rc<Pack>, String), ImportError> {
    let (pack, file) = (pack_of(entries.iter())?, SetFile::new(entries));
    if serde_json::to_vec(&file)?.len() as u64 >= MOST_SAVE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let is_new = saves.get::<Save>().sets.iter().all(|set| set.id != pack.id);
    let kin = if is_new { Kin::of(&pack, entries, name, saves)? } else { Kin::default() };
    if is_new && kin.outgrown.is_none() && saves.get::<Save>().sets.len() >= MOST_SETS {
        return Err(ImportError::TooMany);
    }
    // A copy of the app that is starting would take an unlocked write for what a kill had left.
    let lock = saves.storage.lock(LOCK_PATIENCE);
    saves.storage.write_json(&file_name(&pack.id), &file)?;
    drop(lock);
    saves.change(|save: &mut Save| {
        kin.played.iter().for_each(|old| copy_progress(save, old, &pack));
        if save.pack.as_ref().is_some_and(|last| kin.played.iter().any(|old| old.id == *last)) {
            save.pack = Some(pack.id.clone());
        }
        match save.sets.iter_mut().find(|set| Some(&set.id) == kin.outgrown.as_ref()) {
            Some(old) => old.id = pack.id.clone(),
            None if is_new => {
                let (is_inbox, name) = (name.is_none(), name.map(|it| unused(it, &save.sets)));
                save.sets.push(Set {
                    id: pack.id.clone(),
                    name: name.unwrap_or_default(),
                    is_inbox,
                });
            }
            None => {}
        }
    });
    saves.wait();
    let listed = saves.get::<Save>().sets.iter().find(|set| set.id == pack.id);
    let name =
        listed.filter(|_| saves.is_saved::<Save>()).ok_or(ImportError::Unlisted)?.name.clone();
    kin.outgrown.iter().for_each(|old| saves.storage.discard(&file_name(old)));
    Ok((pack, name))
}

/// Names and numbers are no part of its id.
fn pack_of<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> serde_json::Result<Rc<Pack>> {
    let boards = serde_json::to_vec(&Vec::from_iter(entries.clone().map(|entry| &entry.board)))?;
    Ok(Rc::new(Pack::imported(&fingerprint(&boards), entries.map(Level::of_entry))))
}

/// The older sets that have levels in common with a new one.
#[derive(Default)]
struct Kin {
    played: Vec<Rc<Pack>>,
    /// The id of one from a file of the same name, all of whose levels the new one has. It gives way.
    outgrown: Option<String>,
}

impl Kin {
    fn of(
        pack: &Pack,
        entries: &[Entry],
        name: Option<&str>,
        saves: &Saves,
    ) -> serde_json::Result<Self> {
        let (save, places, mut kin) = (saves.get::<Save>(), places_in(pack), Self::default());
        // Version 1 left the irregular levels out, so the same file was then a shorter set.
        let shorter = pack_of(entries.iter().filter(|entry| entry.is_regular))?;
        let was_read_whole = SetFile::load(saves, &shorter.id).is_ok_and(|it| it.version > 1);
        if shorter.id != pack.id && !was_read_whole {
            kin.outgrown = save.sets.iter().map(|set| set.id.clone()).find(|id| *id == shorter.id);
            kin.played.push(shorter);
        }
        for set in &save.sets {
            let is_namesake = name.map_or(set.is_inbox, |it| !set.is_inbox && is_named(set, it));
            let is_of_interest = is_namesake || save.has_progress_in(&set.id);
            let Some(Ok(old)) = is_of_interest.then(|| read_pack(saves, &set.id)) else { continue };
            let common = old.levels.iter().filter(|it| places.contains_key(&it.board.checksum().0));
            let common = common.count();
            if is_namesake && common == old.levels.len() {
                kin.outgrown = Some(old.id.clone());
            }
            kin.played.extend((common > 0).then(|| Rc::new(old)));
        }
        Ok(kin)
    }
}

/// The indices of its levels, by their checksums.
fn places_in(pack: &Pack) -> BTreeMap<u64, Vec<usize>> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (index, level) in pack.levels.iter().enumerate() {
        places.entry(level.board.checksum().0).or_default().push(index);
    }
    places
}

/// The old set keeps its own, as it does when it is removed. Of equal levels, the first goes with the
/// first.
fn copy_progress(save: &mut Save, old: &Rc<Pack>, new: &Rc<Pack>) {
    let after = places_in(new);
    let mut pairs = Vec::from_iter(places_in(old).into_iter().flat_map(|(level, before)| {
        before.into_iter().zip(after.get(&level).cloned().unwrap_or_default())
    }));
    // The attempt that is copied last is the one that Continue opens.
    let latest = save.next_in(old).index;
    pairs.sort_by_key(|&(from, _)| from == latest);
    for (from, to) in pairs {
        let id = || LevelRef { pack: Rc::clone(new), index: to }.id();
        if let stars @ 1.. = save.stars(old, from) {
            save.count_clearing(id(), stars);
        }
        if let attempt @ Some(_) = save.attempt(old, from).cloned() {
            save.keep_attempt(id(), attempt);
        }
    }
}

/// Whether it was given `name`, before that was cut short or numbered.
fn is_named(set: &Set, name: &str) -> bool {
    let start = |name: &str| String::from_iter(name.chars().take(LONGEST_NAME - 2));
    let unnumbered = set.name.rsplit_once(" (").map_or(set.name.as_str(), |(stem, _)| stem);
    [&set.name, unnumbered].into_iter().any(|own| start(own) == start(name))
}

fn unused(name: &str, sets: &[Set]) -> String {
    let mut names =
        std::iter::once(name.into()).chain((2..).map(|number| format!("{name} ({number})")));
    names.find(|name| sets.iter().all(|set| set.name != *name)).unwrap_or_default()
}

/// Its stars stay, in case it is imported again.
pub(super) fn remove(saves: &mut Saves, id: &str) {
    saves.change(|save: &mut Save| save.sets.retain(|set| set.id != id));
    saves.wait();
    if saves.is_saved::<Save>() {
        saves.storage.discard(&file_name(id));
    }
}
