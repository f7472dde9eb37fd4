//! Loads each piece in `assets/music/` as a list of notes in time. docs/sound.md has the format.

mod arranged;
mod notation;
mod part;
mod sheet;

use std::sync::Arc;

use common::{Assets, FileError, TextFile};

use self::sheet::Sheet;
use super::music::{Music, Track};
use crate::Source;

pub use self::arranged::{Entry, Score};
#[cfg(any(test, feature = "testing"))]
pub use self::sheet::melody_over_chords;

/// One for each track. A clone shares them.
#[derive(Clone, Debug, PartialEq)]
pub struct Scores(Arc<[(Track, Score)]>);

impl Scores {
    pub fn load(source: &Source, tracks: impl Iterator<Item = Track>) -> Result<Self, FileError> {
        let load = |track: Track| Ok((track, Score::parse(&source.asset(&track.file())?)?));
        tracks.map(load).collect::<Result<_, _>>().map(Self)
    }

    /// `None` if no game has listed it.
    pub fn of(&self, track: Track) -> Option<&Score> {
        self.iter().find(|(it, _)| *it == track).map(|(_, score)| score)
    }

    pub fn beats_per_second(&self, music: Music) -> f32 {
        let beat = self.of(music.track).map_or(f64::INFINITY, |it| 4.0 * it.sixteenth_seconds);
        (music.tension.pace() / beat) as f32
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Track, Score)> {
        self.0.iter()
    }
}

impl Score {
    pub fn parse(file: &TextFile) -> Result<Self, FileError> {
        file.parse_toml::<Sheet>()?.arrange().map_err(|fault| file.error(fault))
    }
}
