//! The set that `reprieve levels play` has named. It is read again at each reload.

use std::rc::Rc;

use common::FileError;
use engine::Source;
use rules::play::puzzle::{Level, Pack};
use rules::puzzle::LevelSet;

use super::set_file::{name_of, read_level_file};

/// No set of a player's has this id, since theirs are hexadecimal.
pub(super) const PACK_ID: &str = "designer";

#[derive(Default)]
pub struct DesignersSet {
    pub(super) pack: Option<Rc<Pack>>,
    pub(super) name: String,
    /// Of the first level that cannot be played. The others can.
    pub fault: Option<String>,
}

impl DesignersSet {
    pub(crate) fn load(source: &Source) -> Result<Self, FileError> {
        let Some(path) = source.named.get("levels") else { return Ok(Self::default()) };
        let file = read_level_file(path)?;
        let set = LevelSet::parse(file.text());
        let fault = set.problems.listed.first().map(|it| FileError::whole(&file.name, it));
        if set.levels.is_empty() {
            return Err(fault.unwrap_or_else(|| FileError::whole(&file.name, "it has no levels")));
        }
        let pack = Pack::imported(PACK_ID, set.levels.iter().map(Level::of_entry));
        Ok(Self {
            pack: Some(Rc::new(pack)),
            name: name_of(path),
            fault: fault.map(|it| it.to_string()),
        })
    }
}
