//! A piece as a list of notes in time.

use crate::audio::music::Tension;
use crate::audio::pitch::Key;
use crate::audio::voices::Note;

#[derive(Debug, PartialEq)]
pub struct Score {
    pub key: Key,
    /// At the written tempo.
    pub sixteenth_seconds: f64,
    /// The length of the whole piece, which is never 0.
    pub sixteenths: usize,
    /// In order of time.
    pub(super) entries: Vec<Entry>,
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
    pub fn entries_at(&self, sixteenth: usize) -> impl Iterator<Item = &Entry> {
        let first = self.entries.partition_point(|entry| entry.sixteenth < sixteenth);
        self.entries[first..].iter().take_while(move |entry| entry.sixteenth == sixteenth)
    }
}
