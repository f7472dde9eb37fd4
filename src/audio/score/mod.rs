//! Loads each piece in `assets/music/` as a list of notes in time. docs/sound.md has the format.

mod notation;
mod part;
mod sheet;

use std::sync::Arc;

use self::sheet::Sheet;
#[cfg(test)]
pub use self::sheet::melody_over_chords;
use super::music::{Tension, Track};
use super::pitch::Key;
use super::voices::Note;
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

#[derive(Debug, PartialEq)]
pub struct Score {
    pub key: Key,
    /// At the written tempo.
    pub sixteenth_seconds: f64,
    /// The length of the whole piece, which is never 0.
    pub sixteenths: usize,
    /// In order of time.
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub sixteenth: usize,
    /// Seconds after its sixteenth, at the written tempo: the spread of a strum or a roll.
    pub late: f32,
    /// It is left out at any lower tension.
    pub from: Tension,
    pub note: Note,
}

impl Score {
    pub fn parse(file: &TextFile) -> Result<Self, FileError> {
        file.parse_toml::<Sheet>()?.arrange().map_err(|fault| file.error(fault))
    }

    pub fn entries_at(&self, sixteenth: usize) -> impl Iterator<Item = &Entry> {
        let first = self.entries.partition_point(|entry| entry.sixteenth < sixteenth);
        self.entries[first..].iter().take_while(move |entry| entry.sixteenth == sixteenth)
    }
}
