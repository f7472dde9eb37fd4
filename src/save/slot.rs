//! Two good files take turns, so the previous save is always there, and no other file is touched.
//!
//! A damaged file keeps its name and its bytes; the turns simply move on to the next free number.

use std::cmp::Reverse;

use super::envelope::{self, Opened, Unreadable, fingerprint};
use super::{Format, Storage};
use crate::assets::FileError;

const MOST_FILES: u32 = 32;

/// What a player has to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// A file is damaged, and an earlier one was used.
    Recovered,
    /// A file is damaged, and there is no earlier one.
    Damaged,
    /// A newer release has saved here, so this one will not.
    Newer,
    Unwritable,
}

pub struct Loaded<T> {
    pub data: Option<T>,
    pub sequence: u64,
    pub trouble: Option<Trouble>,
}

struct BadFile {
    name: String,
    fingerprint: String,
    why: Unreadable,
}

struct Survey<T> {
    /// Latest first.
    good: Vec<(String, Opened<T>)>,
    bad: Vec<BadFile>,
    free: Option<String>,
}

impl<T: Format> Survey<T> {
    fn of(storage: &dyn Storage) -> Self {
        let mut survey = Self { good: Vec::new(), bad: Vec::new(), free: None };
        for name in (1..=MOST_FILES).map(|number| format!("{}-{number}.json", T::NAME)) {
            let (bytes, why) = match storage.read(&name) {
                Ok(None) => {
                    survey.free.get_or_insert(name);
                    continue;
                }
                Ok(Some(bytes)) => match envelope::open(&bytes) {
                    Ok(opened) => {
                        survey.good.push((name, opened));
                        continue;
                    }
                    Err(why) => (bytes, why),
                },
                Err(error) => (Vec::new(), Unreadable::Damaged(error.to_string())),
            };
            let fingerprint = fingerprint(&[name.as_bytes(), &bytes].concat());
            survey.bad.push(BadFile { name, fingerprint, why });
        }
        survey.good.sort_by_key(|(_, opened)| Reverse(opened.sequence));
        survey
    }

    fn into_latest(self) -> Option<(u64, T)> {
        self.good.into_iter().next().map(|(_, opened)| (opened.sequence, opened.data))
    }

    fn newer(&self) -> Option<&BadFile> {
        self.bad.iter().find(|file| matches!(file.why, Unreadable::Newer(_)))
    }
}

/// The latest save that can be read. Each bad file is logged until a later save has noted it.
pub fn load<T: Format>(storage: &dyn Storage) -> Loaded<T> {
    let survey = Survey::<T>::of(storage);
    let reported = survey.good.first().map_or(&[][..], |(_, opened)| &opened.reported);
    let mut trouble = None;
    for file in survey.bad.iter().filter(|file| !reported.contains(&file.fingerprint)) {
        tracing::warn!("{}: {}", storage.describe(&file.name), file.why);
        trouble = Some(if survey.good.is_empty() { Trouble::Damaged } else { Trouble::Recovered });
    }
    let trouble = survey.newer().map(|_| Trouble::Newer).or(trouble);
    let (sequence, data) = survey.into_latest().unzip();
    Loaded { data, sequence: sequence.unwrap_or(0), trouble }
}

/// The latest save with its number, if that is beyond `sequence`.
pub fn load_later<T: Format>(storage: &dyn Storage, sequence: u64) -> Option<(u64, T)> {
    Survey::of(storage).into_latest().filter(|&(latest, _)| latest > sequence)
}

/// Looks at the files afresh each time, since anything may have happened to them since the load.
/// Gives the number of the save.
pub fn save<T: Format>(storage: &dyn Storage, data: &T) -> Result<u64, Trouble> {
    let survey = Survey::<T>::of(storage);
    let fail = |name: &str, cause: &dyn std::fmt::Display, trouble| {
        tracing::warn!("nothing was saved: {}", FileError::whole(storage.describe(name), cause));
        trouble
    };
    // Saving beside it would leave the newer release's progress behind an older one's.
    if let Some(file) = survey.newer() {
        return Err(fail(&file.name, &file.why, Trouble::Newer));
    }
    let oldest = survey.good.iter().skip(1).next_back().map(|(name, _)| name);
    let Some(name) = oldest.or(survey.free.as_ref()) else {
        return Err(fail(T::NAME, &"too many of its files cannot be read", Trouble::Unwritable));
    };
    let sequence = survey.good.first().map_or(1, |(_, opened)| opened.sequence.saturating_add(1));
    let reported = survey.bad.iter().map(|file| file.fingerprint.clone()).collect();
    envelope::seal(data, sequence, reported)
        .map_err(Into::into)
        .and_then(|text| storage.write(name, &text))
        .map(|()| sequence)
        .map_err(|error| fail(name, &error, Trouble::Unwritable))
}
