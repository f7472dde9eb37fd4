//! Loads each piece in `assets/music/` as a list of notes in time. docs/sound.md has the format.

mod arranged;
mod notation;
mod part;
mod sheet;

use std::sync::Arc;

pub use self::arranged::{Entry, Score};
use self::sheet::Sheet;
#[cfg(test)]
pub use self::sheet::melody_over_chords;
use super::music::Track;
use crate::assets::{FileError, Source, TextFile};

/// One for each track. A clone shares them.
#[derive(Clone, Debug, PartialEq)]
pub struct Scores(Arc<[Score]>);

impl Scores {
    pub fn load(source: &Source) -> Result<Self, FileError> {
        let scores = Track::ALL.iter().map(|track| Score::parse(&source.asset(track.file())?));
        scores.collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn of(&self, track: Track) -> &Score {
        &self.0[track as usize]
    }
}

impl Score {
    pub fn parse(file: &TextFile) -> Result<Self, FileError> {
        file.parse_toml::<Sheet>()?.arrange().map_err(|fault| file.error(fault))
    }
}
