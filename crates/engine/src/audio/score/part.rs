//! One player of a score, who takes the melody, a second voice, or a pattern over the chords.

use std::str::FromStr;

use common::{Invalid, within};
use serde::Deserialize;

use super::Entry;
use super::notation::{Line, Metre, Timed, parse, read_line};
use crate::audio::instrument::Instrument;
use crate::audio::music::Tension;
use crate::audio::pitch::{Chord, Pitch};
use crate::audio::voices::{Glide, Note};

pub struct Section {
    /// One for each sixteenth of the melody.
    pub chords: Vec<Chord>,
    pub melody: Line<Pitch>,
}

/// What every part must know of the piece.
pub struct Piece<'a> {
    pub metre: Metre,
    pub sixteenth_seconds: f32,
    pub form: Vec<&'a Section>,
}

/// The peak of a note at level 100.
const FULL_LEVEL: f32 = 0.3;
/// The share of its written length that a note is held, so that repeated notes stand apart.
const HELD: f32 = 0.88;
const STRUM_SECONDS: f32 = 0.011;
const ROLL_SECONDS: f32 = 0.085;
/// A shorter note is struck once.
const FEWEST_ROLL_STROKES: usize = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    instrument: Instrument,
    plays: String,
    level: u8,
    #[serde(default)]
    pan: i8,
    #[serde(default)]
    from: Tension,
    /// Places in the form, counted from 1; by default, all.
    turns: Option<Vec<usize>>,
    #[serde(default)]
    octave: i8,
    lowest: Option<String>,
    #[serde(default)]
    rolls: bool,
}

enum Role {
    Melody,
    SecondVoice,
    Pattern { line: Line<Figure>, lowest: Pitch },
}

/// A sign in a pattern.
#[derive(Clone, Copy)]
enum Figure {
    /// The chord's root, third or fifth.
    Member(usize),
    /// Counted from 0, up the chord's voicing.
    Rung(usize),
    Chord,
    Down,
    Up,
    Hit {
        level: f32,
    },
}

impl FromStr for Figure {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(match (text, text.parse::<usize>()) {
            ("R", _) => Self::Member(0),
            ("T", _) => Self::Member(1),
            ("F", _) => Self::Member(2),
            (_, Ok(rung @ 1..=7)) => Self::Rung(rung - 1),
            ("C", _) => Self::Chord,
            ("D", _) => Self::Down,
            ("U", _) => Self::Up,
            ("X", _) => Self::Hit { level: 1.0 },
            ("x", _) => Self::Hit { level: 0.5 },
            _ => return Err(format!("`{text}` is not a sign; use R T F, 1 to 7, C D U, or X x")),
        })
    }
}

/// A pitch that a sign calls for: its share of the part's level, and seconds after the sign.
struct Strike {
    pitch: Pitch,
    level: f32,
    late: f32,
}

impl Figure {
    fn strikes(self, chord: Chord, lowest: Pitch) -> Vec<Strike> {
        let voicing: Vec<_> = chord.voicing(lowest).take(7).collect();
        let (pitches, level, spread) = match self {
            Self::Member(member) => (vec![chord.member(member, lowest)], 1.0, 0.0),
            Self::Rung(rung) => (vec![voicing[rung]], 1.0, 0.0),
            Self::Chord => (voicing[..3].to_vec(), 0.6, 0.0),
            Self::Down => (voicing[..4].to_vec(), 0.6, STRUM_SECONDS),
            Self::Up => (voicing[1..4].iter().rev().copied().collect(), 0.45, STRUM_SECONDS),
            Self::Hit { level } => (vec![lowest], level, 0.0),
        };
        let strike = |(index, pitch)| Strike { pitch, level, late: spread * index as f32 };
        pitches.into_iter().enumerate().map(strike).collect()
    }
}

impl Part {
    pub fn arrange(&self, piece: &Piece) -> Result<Vec<Entry>, Invalid> {
        within("level", self.level, 1..=100)?;
        within("pan", self.pan, -100..=100)?;
        within("octave", self.octave, -2..=2)?;
        for &turn in self.turns.iter().flatten() {
            within("turns", turn, 1..=piece.form.len())?;
        }
        let role = self.role(piece)?;
        let (mut entries, mut offset) = (Vec::new(), 0);
        for (turn, section) in (1..).zip(&piece.form) {
            if self.turns.as_ref().is_none_or(|turns| turns.contains(&turn)) {
                for Timed { start, length, sign } in role.strikes(section) {
                    let timed = Timed { start: offset + start, length, sign };
                    self.write(timed, piece, &mut entries);
                }
            }
            offset += section.chords.len();
        }
        Ok(entries)
    }

    fn role(&self, piece: &Piece) -> Result<Role, Invalid> {
        let lowest = self.lowest.as_deref().map(|text| parse("lowest", text)).transpose()?;
        Ok(match self.plays.as_str() {
            "melody" => Role::Melody,
            "second voice" => Role::SecondVoice,
            pattern => Role::Pattern {
                line: read_line(pattern, piece.metre).map_err(|fault| fault.under("plays"))?,
                lowest: lowest.unwrap_or(Pitch::NATURAL),
            },
        })
    }

    fn write(&self, timed: Timed<Strike>, piece: &Piece, entries: &mut Vec<Entry>) {
        let Timed { start, length, sign: strike } = timed;
        let seconds = HELD * length as f32 * piece.sixteenth_seconds;
        let accent = match start % piece.metre.sixteenths {
            0 => 1.0,
            within_bar if within_bar % 2 == 0 => 0.88,
            _ => 0.76,
        };
        let note = Note {
            instrument: self.instrument,
            pitch: strike.pitch.octaves_up(self.octave.into()),
            level: FULL_LEVEL * f32::from(self.level) / 100.0 * strike.level * accent,
            pan: f32::from(self.pan) / 100.0,
            seconds,
            glide: Glide::NONE,
        };
        let entry = Entry { sixteenth: start, late: strike.late, from: self.from, note };
        let strokes = (seconds / ROLL_SECONDS) as usize;
        if !self.rolls || strokes < FEWEST_ROLL_STROKES {
            return entries.push(entry);
        }
        entries.extend((0..strokes).map(|stroke| {
            // The weaker hand takes every other stroke.
            let weight = if stroke == 0 { 1.0 } else { [0.5, 0.4][stroke % 2] };
            let note = Note { level: note.level * weight, seconds: 0.0, ..note };
            let late = entry.late + ROLL_SECONDS * stroke as f32;
            // Each waits under its own sixteenth, so that a long roll cannot fill the voices.
            let whole = ((late / piece.sixteenth_seconds) as usize).min(length - 1);
            let late = late - whole as f32 * piece.sixteenth_seconds;
            Entry { sixteenth: start + whole, late, note, ..entry }
        }));
    }
}

impl Role {
    fn strikes(&self, section: &Section) -> Vec<Timed<Strike>> {
        let along_melody = |choose: fn(Chord, Pitch) -> Pitch| {
            let strike = |&Timed { start, length, sign }| {
                let pitch = choose(section.chords[start], sign);
                Timed { start, length, sign: Strike { pitch, level: 1.0, late: 0.0 } }
            };
            section.melody.signs.iter().map(strike).collect()
        };
        match self {
            Self::Melody => along_melody(|_, pitch| pitch),
            Self::SecondVoice => along_melody(Chord::below),
            Self::Pattern { line, lowest } => repeat(line, &section.chords, *lowest),
        }
    }
}

/// Plays a pattern over and over, until the chords run out.
fn repeat(pattern: &Line<Figure>, chords: &[Chord], lowest: Pitch) -> Vec<Timed<Strike>> {
    let mut strikes = Vec::new();
    for offset in (0..chords.len()).step_by(pattern.sixteenths) {
        for figure in &pattern.signs {
            let start = offset + figure.start;
            let Some(&chord) = chords.get(start) else { break };
            // A held note must not hang over into another chord.
            let length =
                chords[start..].iter().take(figure.length).take_while(|&&it| it == chord).count();
            let timed = |sign| Timed { start, length, sign };
            strikes.extend(figure.sign.strikes(chord, lowest).into_iter().map(timed));
        }
    }
    strikes
}
