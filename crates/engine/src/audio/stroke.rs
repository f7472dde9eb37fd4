//! The notes that cues are written in. All are on one pentatonic scale, so that any two cues are in
//! tune together.

use super::instrument::Instrument;
use super::pitch::Pitch;
use super::voices::Glide;

/// One note of a cue. Times are in seconds.
pub struct Stroke {
    pub start: f32,
    pub instrument: Instrument,
    pub level: f32,
    pub seconds: f32,
    pub glide: Glide,
    degree: i16,
    semitones: i16,
}

/// Degrees 0 to 4 are C5, D5, E5, G5 and A5. At -2 a drum or a noise has its natural pitch.
pub const fn at(milliseconds: u16, instrument: Instrument, degree: i16, level: f32) -> Stroke {
    let start = milliseconds as f32 / 1000.0;
    Stroke { start, instrument, level, seconds: 0.2, glide: Glide::NONE, degree, semitones: 0 }
}

impl Stroke {
    pub fn pitch(&self, step: u8) -> Pitch {
        Pitch::pentatonic(self.degree + i16::from(step)).up(self.semitones)
    }

    pub const fn held(self, milliseconds: u16) -> Self {
        Self { seconds: milliseconds as f32 / 1000.0, ..self }
    }

    pub const fn from(self, semitones: i8, milliseconds: u16) -> Self {
        let glide = Glide { semitones: semitones as f32, seconds: milliseconds as f32 / 1000.0 };
        Self { glide, ..self }
    }

    /// A semitone under the scale, for bad news.
    pub const fn flat(self) -> Self {
        Self { semitones: -1, ..self }
    }
}
