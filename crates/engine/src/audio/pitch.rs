//! Pitches, keys and chords, and how a score spells them.

use std::str::FromStr;

const OCTAVE: i16 = 12;

/// A MIDI note number: 60 is middle C, which is spelt `C4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(pub i16);

impl Pitch {
    /// G4, at which drums and noises sound as they were made.
    pub const NATURAL: Self = Self(67);

    /// On the pentatonic scale of C major and A minor, where degree 0 is C5.
    pub fn pentatonic(degree: i16) -> Self {
        let semitones = [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize];
        Self(72 + OCTAVE * degree.div_euclid(5) + semitones)
    }

    pub fn hertz(self) -> f32 {
        440.0 * (f32::from(self.0 - 69) / 12.0).exp2()
    }

    pub fn up(self, semitones: i16) -> Self {
        Self(self.0 + semitones)
    }

    pub fn octaves_up(self, octaves: i16) -> Self {
        self.up(OCTAVE * octaves)
    }

    /// The first pitch from this one upward that is `class` semitones above some C.
    fn next_of(self, class: i16) -> Self {
        self.up((class - self.0).rem_euclid(OCTAVE))
    }
}

impl FromStr for Pitch {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match split_class(text).map(|(class, octave)| (class, octave.parse::<i16>())) {
            Some((class, Ok(octave @ 1..=7))) => Ok(Self(class).octaves_up(octave + 1)),
            _ => Err(format!(
                "`{text}` is not a note; write one like C4, F#5 or Bb2, in octaves 1 to 7"
            )),
        }
    }
}

/// All that a key decides is where the effects' pentatonic scale lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// From C major or A minor, by the shorter way.
    pub semitones: i16,
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let relative_major = match split_class(text) {
            Some((tonic, " major")) => tonic,
            Some((tonic, " minor")) => tonic + 3,
            _ => return Err(format!("`{text}` is not a key; write one like Eb major or A minor")),
        };
        Ok(Self { semitones: (relative_major + 6).rem_euclid(OCTAVE) - 6 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    root: i16,
    /// Semitones above the root, starting with the root, the third and the fifth.
    intervals: &'static [i16],
}

impl Chord {
    pub fn holds(self, pitch: Pitch) -> bool {
        self.intervals.contains(&(pitch.0 - self.root).rem_euclid(OCTAVE))
    }

    /// The root (0), third (1) or fifth (2), in the octave that starts at `lowest`.
    pub fn member(self, member: usize, lowest: Pitch) -> Pitch {
        lowest.next_of(self.root + self.intervals[member])
    }

    /// Its notes from `lowest` upward. A fixed floor keeps a part from leaping between chords.
    pub fn voicing(self, lowest: Pitch) -> impl Iterator<Item = Pitch> {
        (lowest.0..).map(Pitch).filter(move |&pitch| self.holds(pitch))
    }

    /// A second voice for `melody`: a third below if the chord has one, or else a sixth.
    pub fn below(self, melody: Pitch) -> Pitch {
        let candidates = [3, 4, 8, 9, 5, 7].map(|semitones| melody.up(-semitones));
        candidates.into_iter().find(|&pitch| self.holds(pitch)).unwrap_or(melody.octaves_up(-1))
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (root, intervals): (_, &[_]) = match split_class(text) {
            Some((root, "")) => (root, &[0, 4, 7]),
            Some((root, "m")) => (root, &[0, 3, 7]),
            Some((root, "7")) => (root, &[0, 4, 7, 10]),
            _ => return Err(format!("`{text}` is not a chord; write one like C, F#m or Bb7")),
        };
        Ok(Self { root, intervals })
    }
}

/// Semitones above C for the letter and accidental that open `text`, and the rest of it.
fn split_class(text: &str) -> Option<(i16, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letter)?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
