//! A score as it is written: sections of melody and chords, their order, and the parts that play.

use std::collections::BTreeMap;

use common::{Invalid, within};
use serde::Deserialize;

use super::Score;
use super::notation::{Metre, parse, read_chords, read_line};
use super::part::{Part, Piece, Section};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    key: String,
    metre: String,
    /// Quarter notes a minute, in any metre.
    tempo: u16,
    form: Vec<String>,
    sections: BTreeMap<String, WrittenSection>,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenSection {
    chords: String,
    melody: String,
}

impl Sheet {
    pub fn arrange(&self) -> Result<Score, Invalid> {
        let (key, metre) = (parse("key", &self.key)?, parse("metre", &self.metre)?);
        within("tempo", self.tempo, 40..=240)?;
        count("form", self.form.len(), 16)?;
        count("parts", self.parts.len(), 24)?;
        let sections = self.sections(metre)?;
        let form = self.form.iter().enumerate().map(|(index, name)| {
            let missing =
                || Invalid::new(format!("form[{index}]"), format!("there is no section `{name}`"));
            sections.get(name.as_str()).ok_or_else(missing)
        });
        let sixteenth_seconds = 15.0 / f64::from(self.tempo);
        let form = form.collect::<Result<_, _>>()?;
        let piece = Piece { metre, sixteenth_seconds: sixteenth_seconds as f32, form };
        let mut entries = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            entries.extend(part.arrange(&piece).map_err(|it| it.under(format!("parts[{index}]")))?);
        }
        entries.sort_by_key(|entry| entry.sixteenth);
        entries.shrink_to_fit();
        let sixteenths = piece.form.iter().map(|section| section.chords.len()).sum();
        Ok(Score { key, sixteenth_seconds, sixteenths, entries })
    }

    fn sections(&self, metre: Metre) -> Result<BTreeMap<&str, Section>, Invalid> {
        let read = self.sections.iter().map(|(name, written)| {
            let section = written.read(metre).map_err(|it| it.under(name).under("sections"))?;
            Ok((name.as_str(), section))
        });
        read.collect()
    }
}

impl WrittenSection {
    fn read(&self, metre: Metre) -> Result<Section, Invalid> {
        let chords = read_chords(&self.chords, metre).map_err(|fault| fault.under("chords"))?;
        let melody = read_line(&self.melody, metre).map_err(|fault| fault.under("melody"))?;
        if chords.len() != melody.sixteenths {
            let [chords, melody] =
                [chords.len(), melody.sixteenths].map(|it| it / metre.sixteenths);
            return Err(Invalid::new(
                "",
                format_args!("the chords end at bar {chords}, the melody at bar {melody}"),
            ));
        }
        Ok(Section { chords, melody })
    }
}

fn count(place: &str, count: usize, most: usize) -> Result<(), Invalid> {
    if (1..=most).contains(&count) {
        return Ok(());
    }
    Err(Invalid::new(place, format_args!("has {count} entries; use 1 to {most}")))
}

/// For each section, its bars, and each note's length in sixteenths and whether its chord holds it.
#[cfg(any(test, feature = "testing"))]
#[allow(clippy::unwrap_used)]
pub fn melody_over_chords(file: &common::TextFile) -> Vec<(usize, Vec<(usize, bool)>)> {
    let sheet: Sheet = file.parse_toml().unwrap();
    let metre: Metre = sheet.metre.parse().unwrap();
    let sections = sheet.sections(metre).unwrap().into_values();
    sections
        .map(|Section { chords, melody }| {
            let notes = melody.signs.iter().map(|it| (it.length, chords[it.start].holds(it.sign)));
            (chords.len() / metre.sixteenths, notes.collect())
        })
        .collect()
}
