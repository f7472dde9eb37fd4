//! Checks the written music, and what is said of a score that is broken.

use std::collections::BTreeSet;

use common::{Assets, TextFile};
use engine::audio::testing::{SCORES, Score, melody_over_chords};

use super::tracks;
use crate::embedded;

const SMALL: &str = r#"key = "A minor"
metre = "2/4"
tempo = 100
form = ["a"]
parts = [{ instrument = "bass", plays = "R . F .", lowest = "E2", level = 50 }]

[sections.a]
chords = "Am | E7"
melody = "A4 - C5 . | B4 - - -"
"#;

#[test]
fn every_melody_has_two_sections_and_agrees_with_its_chords() {
    for track in tracks() {
        let sections = melody_over_chords(&embedded::source().asset(&track.file()).unwrap());
        assert!(sections.len() >= 2 && sections.iter().all(|(bars, _)| *bars >= 8), "{track:?}");
        let notes: Vec<_> = sections.into_iter().flat_map(|(_, notes)| notes).collect();
        let time =
            |in_chord| notes.iter().filter(|it| it.1 == in_chord).map(|it| it.0).sum::<usize>();
        let percent = 100 * time(true) / (time(true) + time(false));
        println!("{track:?}: {percent}% of the melody is in its chord");
        assert!(percent >= 80, "{track:?}");
        // A note outside its chord may only pass by.
        assert!(
            notes.iter().all(|&(sixteenths, in_chord)| in_chord || sixteenths <= 2),
            "{track:?}"
        );
    }
}

#[test]
fn every_tension_brings_in_a_part_of_its_own() {
    for track in tracks() {
        let score = SCORES.of(track).unwrap();
        let entries = (0..score.sixteenths).flat_map(|at| score.entries_at(at));
        assert_eq!(entries.map(|it| it.from).collect::<BTreeSet<_>>().len(), 4, "{track:?}");
    }
}

#[test]
fn a_broken_score_names_its_file_place_and_cause() {
    assert!(Score::parse(&TextFile::new("small.toml", SMALL)).is_ok());
    let faults = [
        ("B4 -", "H4 -", "sections.a.melody: bar 2: `H4` is not a note"),
        ("B4 -", "é -", "sections.a.melody: bar 2: `é` is not a note"),
        ("C5 .", "C5", "sections.a.melody: bar 1: has 3 signs; use 4 eighths or 8 sixteenths"),
        ("B4 -", "- B4", "sections.a.melody: bar 2: `-` has no note before it"),
        ("E7", "E9", "sections.a.chords: bar 2: `E9` is not a chord"),
        ("E7", "E7 E7 E7", "sections.a.chords: bar 2: 3 chords cannot share"),
        ("Am | E7", "Am", "sections.a: the chords end at bar 1, the melody at bar 2"),
        ("Am | E7", "", "sections.a.chords: has 0 bars"),
        ("[\"a\"]", "[\"a\", \"b\"]", "form[1]: there is no section `b`"),
        ("[\"a\"]", "[]", "form: has 0 entries"),
        ("R . F", "R . Q", "parts[0].plays: bar 1: `Q` is not a sign"),
        ("E2", "E9", "parts[0].lowest: `E9` is not a note"),
        ("level = 50", "level = 50, turns = [2]", "parts[0].turns: 2 is out of range"),
        ("level = 50", "level = 150", "parts[0].level: 150 is out of range"),
        ("bass", "kazoo", "line 5: parts[0].instrument: unknown variant `kazoo`"),
        ("100", "0", "tempo: 0 is out of range"),
        ("2/4", "0/4", "metre: `0/4` is not a metre"),
        ("A minor", "A", "key: `A` is not a key"),
    ];
    for (right, wrong, expected) in faults {
        let file = TextFile::new("small.toml", SMALL.replacen(right, wrong, 1));
        let error = Score::parse(&file).unwrap_err().to_string();
        assert!(error.starts_with(&format!("small.toml: {expected}")), "{error}");
    }
}
