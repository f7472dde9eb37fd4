//! Reads lines of bars, such as `A4 - C5 . | E5 - - -`, into timed signs.

use std::str::FromStr;

use common::Invalid;

use crate::audio::pitch::Chord;

pub fn parse<T: FromStr<Err = String>>(place: &str, text: &str) -> Result<T, Invalid> {
    text.parse().map_err(|cause| Invalid::new(place, cause))
}

const MOST_BARS: usize = 64;

/// The length of a bar.
#[derive(Clone, Copy)]
pub struct Metre {
    pub sixteenths: usize,
}

impl FromStr for Metre {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(beats, unit)| (beats.parse::<usize>(), unit)) {
            Some((Ok(beats @ 2..=7), "4")) => Ok(Self { sixteenths: 4 * beats }),
            Some((Ok(beats @ 3..=12), "8")) => Ok(Self { sixteenths: 2 * beats }),
            _ => Err(format!("`{text}` is not a metre; use 2/4 to 7/4, or 3/8 to 12/8")),
        }
    }
}

/// Times are in sixteenths.
#[derive(Clone, Copy)]
pub struct Timed<T> {
    pub start: usize,
    pub length: usize,
    pub sign: T,
}

pub struct Line<T> {
    pub signs: Vec<Timed<T>>,
    pub sixteenths: usize,
}

/// Each bar is all eighths or all sixteenths. `-` holds the sign before it, and `.` is a rest.
pub fn read_line<T: FromStr<Err = String>>(text: &str, metre: Metre) -> Result<Line<T>, Invalid> {
    let mut line = Line { signs: Vec::<Timed<T>>::new(), sixteenths: 0 };
    for_each_bar(text, |words| {
        let (count, most) = (words.len(), metre.sixteenths);
        if count != most && 2 * count != most {
            return Err(format!(
                "has {count} signs; use {} eighths or {most} sixteenths",
                most / 2
            ));
        }
        let length = most / count;
        for &word in words {
            let start = line.sixteenths;
            match (word, line.signs.last_mut()) {
                (".", _) => {}
                ("-", Some(held)) if held.start + held.length == start => held.length += length,
                ("-", _) => return Err("`-` has no note before it to hold".into()),
                _ => line.signs.push(Timed { start, length, sign: word.parse()? }),
            }
            line.sixteenths += length;
        }
        Ok(())
    })?;
    Ok(line)
}

/// The chord of every sixteenth. The chords of a bar share it equally.
pub fn read_chords(text: &str, metre: Metre) -> Result<Vec<Chord>, Invalid> {
    let mut chords = Vec::new();
    for_each_bar(text, |words| {
        if !metre.sixteenths.is_multiple_of(words.len()) {
            return Err(format!("{} chords cannot share this bar equally", words.len()));
        }
        for word in words {
            let chord: Chord = word.parse()?;
            chords.extend(std::iter::repeat_n(chord, metre.sixteenths / words.len()));
        }
        Ok(())
    })?;
    Ok(chords)
}

/// A bar ends at `|` or with its line. There is at least one, and none is empty.
fn for_each_bar(
    text: &str,
    mut read: impl FnMut(&[&str]) -> Result<(), String>,
) -> Result<(), Invalid> {
    let bars: Vec<_> = text.split(['|', '\n']).filter(|bar| !bar.trim().is_empty()).collect();
    if !(1..=MOST_BARS).contains(&bars.len()) {
        return Err(Invalid::new(
            "",
            format_args!("has {} bars; use 1 to {MOST_BARS}", bars.len()),
        ));
    }
    for (number, bar) in (1..).zip(bars) {
        read(&bar.split_whitespace().collect::<Vec<_>>())
            .map_err(|cause| Invalid::new("", format_args!("bar {number}: {cause}")))?;
    }
    Ok(())
}
