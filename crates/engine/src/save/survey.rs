//! One format's files as they are now: which can be read, which is current, and which is next.
//!
//! Each save normally follows all that have a lower `sequence`. One that was made while a file
//! could not be read names that file, and the two are separate branches until they are merged.

use std::cmp::Reverse;
use std::io::ErrorKind;

use super::envelope::{self, Opened, Unreadable, fingerprint};
use super::{Format, Storage};

const MOST_FILES: u32 = 32;

pub(super) struct GoodFile<T> {
    pub name: String,
    pub bytes: Vec<u8>,
    pub save: Opened<T>,
}

impl<T> GoodFile<T> {
    /// `entry` is the name of a file or its fingerprint.
    pub fn reports(&self, entry: &str) -> bool {
        self.save.reported.iter().any(|it| it == entry)
    }

    fn follows(&self, other: &Self) -> bool {
        self.save.sequence > other.save.sequence
            && !self.reports(&other.name)
            && !other.reports(&self.name)
    }
}

pub(super) struct BadFile {
    pub name: String,
    pub fingerprint: String,
    pub why: Unreadable,
}

pub(super) struct Survey<T> {
    /// The highest `sequence` first.
    pub good: Vec<GoodFile<T>>,
    pub bad: Vec<BadFile>,
    /// The bases that good files carry and whose own files are lost. They have no name.
    carried: Vec<GoodFile<T>>,
    free: Vec<String>,
}

impl<T: Format> Survey<T> {
    pub fn of(storage: &dyn Storage) -> Self {
        let mut survey =
            Self { good: Vec::new(), bad: Vec::new(), carried: Vec::new(), free: Vec::new() };
        for name in (1..=MOST_FILES).map(|number| format!("{}-{number}.json", T::NAME)) {
            match storage.read(&name) {
                Ok(None) => survey.free.push(name),
                Ok(Some(bytes)) => match envelope::open(&bytes) {
                    Ok(save) => survey.good.push(GoodFile { name, bytes, save }),
                    Err(why) => survey.add_bad(name, &bytes, why),
                },
                Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                    survey.add_bad(name, &[], Unreadable::Damaged(error.to_string()));
                }
                Err(error) => {
                    survey.add_bad(name, &[], Unreadable::Inaccessible(error.to_string()))
                }
            }
        }
        sort_few(&mut survey.good, |file| Reverse(file.save.sequence));
        let bases = Vec::from_iter(survey.good.iter_mut().flat_map(|it| it.save.bases.drain(..)));
        for save in bases {
            if !survey
                .known()
                .any(|it| it.save.sequence == save.sequence && it.save.data == save.data)
            {
                survey.carried.push(GoodFile { name: String::new(), bytes: Vec::new(), save });
            }
        }
        survey
    }

    fn known(&self) -> impl Iterator<Item = &GoodFile<T>> {
        self.good.iter().chain(&self.carried)
    }

    fn add_bad(&mut self, name: String, bytes: &[u8], why: Unreadable) {
        let fingerprint = fingerprint(&[name.as_bytes(), bytes].concat());
        self.bad.push(BadFile { name, fingerprint, why });
    }

    /// The last save of each branch.
    pub fn heads(&self) -> Vec<&GoodFile<T>> {
        heads(&Vec::from_iter(&self.good))
    }

    /// All that the branches hold, as one save.
    pub fn merged(&self) -> T {
        merged(&self.heads(), &Vec::from_iter(self.known()))
    }

    /// Whether any save has this name or fingerprint among its `reported`.
    pub fn is_reported(&self, entry: &str) -> bool {
        self.good.iter().any(|file| file.reports(entry))
    }

    pub fn newer(&self) -> Option<&BadFile> {
        self.bad.iter().find(|file| matches!(file.why, Unreadable::Newer(_)))
    }

    /// Where a save goes that lacks the contents of the `unread` files: over the oldest good file
    /// that is not needed, or else under a new name.
    pub fn next_name(&self, unread: &[String]) -> Option<&str> {
        let needed =
            Vec::from_iter(self.heads().into_iter().chain(self.bases(unread)).map(|it| &it.name));
        let spare = self.good.iter().rev().map(|file| &file.name).filter(|it| !needed.contains(it));
        // A save under a reported name would look like the missed file coming back.
        spare.chain(&self.free).map(String::as_str).find(|name| !self.is_reported(name))
    }

    /// The last saves from before each of the `unread` files was missed. A merge will start from them.
    pub fn bases(&self, unread: &[String]) -> Vec<&GoodFile<T>> {
        let before = |name: &String| {
            let first_without = self.good.iter().rfind(|file| file.reports(name));
            let is_earlier = |file: &&GoodFile<T>| first_without.is_none_or(|it| it.follows(file));
            heads(&Vec::from_iter(self.known().filter(is_earlier)))
        };
        unread.iter().flat_map(before).collect()
    }

    /// Whether it was made without a file that has since come back.
    pub fn is_branch(&self, file: &GoodFile<T>) -> bool {
        self.good.iter().any(|other| file.reports(&other.name))
    }

    /// The saves that a merge leaves behind. If they stayed, later damage could bring them back to
    /// be merged a second time.
    pub fn merged_branches(&self, unread: &[String]) -> impl Iterator<Item = &str> {
        let bases = self.bases(unread);
        let is_done = move |file: &&GoodFile<T>| {
            self.is_branch(file) && bases.iter().all(|base| base.name != file.name)
        };
        self.good.iter().filter(is_done).map(|file| file.name.as_str())
    }
}

/// A stable sort by insertion. The standard one would add 10 kB of code for each format.
fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for mut index in 1..items.len() {
        while index > 0 && key(&items[index]) < key(&items[index - 1]) {
            items.swap(index, index - 1);
            index -= 1;
        }
    }
}

/// Those that no other follows. One that was made without another comes before it.
fn heads<'a, T>(files: &[&'a GoodFile<T>]) -> Vec<&'a GoodFile<T>> {
    let is_last = |file: &&GoodFile<T>| !files.iter().any(|other| other.follows(file));
    let mut heads = Vec::from_iter(files.iter().copied().filter(is_last));
    sort_few(&mut heads, |head| files.iter().any(|other| other.reports(&head.name)));
    heads
}

/// What two branches have in common may itself be several branches, so this calls itself.
fn merged<T: Format>(branches: &[&GoodFile<T>], files: &[&GoodFile<T>]) -> T {
    let mut data = branches.first().map_or_else(T::default, |head| head.save.data.clone());
    for (index, theirs) in branches.iter().enumerate().skip(1) {
        let is_common = |file: &&GoodFile<T>| {
            theirs.follows(file) && branches[..index].iter().any(|ours| ours.follows(file))
        };
        let common = Vec::from_iter(files.iter().copied().filter(is_common));
        data.merge(theirs.save.data.clone(), &merged(&heads(&common), &common));
    }
    data
}
