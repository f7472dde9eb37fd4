use serde::{Deserialize, Serialize};

use super::slot::{Loaded, load, save};
use super::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Score<const VERSION: u32>(u32);

impl<const VERSION: u32> Format for Score<VERSION> {
    const NAME: &str = "score";
    const VERSION: u32 = VERSION;
}

fn saved(scores: &[u32]) -> Memory {
    let storage = Memory::default();
    scores.iter().for_each(|&score| _ = save(&storage, &Score::<1>(score)).unwrap());
    storage
}

fn loaded(storage: &Memory) -> (Option<u32>, Option<Trouble>) {
    let Loaded { data, trouble, .. } = load::<Score<1>>(storage);
    (data.map(|score| score.0), trouble)
}

#[test]
fn two_files_hold_the_latest_save_and_the_one_before() {
    assert_eq!(loaded(&saved(&[])), (None, None));
    let storage = saved(&[1, 2, 3, 4, 5]);
    assert_eq!((loaded(&storage), storage.0.borrow().len()), ((Some(5), None), 2));
    storage.0.borrow_mut().remove("score-1.json");
    assert_eq!(loaded(&storage), (Some(4), None));
}

#[test]
fn damage_is_reported_until_the_next_save_and_never_overwritten() {
    let storage = saved(&[1, 2]);
    storage.write("score-2.json", "{").unwrap();
    assert_eq!(loaded(&storage), (Some(1), Some(Trouble::Recovered)));
    (3..9).for_each(|score| _ = save(&storage, &Score::<1>(score)).unwrap());
    assert_eq!(loaded(&storage), (Some(8), None));
    assert_eq!(
        (storage.0.borrow()["score-2.json"].clone(), storage.0.borrow().len()),
        (b"{".into(), 3)
    );
}

#[test]
fn a_lone_damaged_file_is_not_taken_for_a_first_start() {
    let storage = Memory::default();
    storage.write("score-1.json", "").unwrap();
    assert_eq!(loaded(&storage), (None, Some(Trouble::Damaged)));
}

#[test]
fn nothing_is_saved_over_or_ahead_of_a_newer_release() {
    let storage = saved(&[1]);
    save(&storage, &Score::<2>(2)).unwrap();
    let before = storage.0.borrow().clone();
    assert_eq!(loaded(&storage), (Some(1), Some(Trouble::Newer)));
    assert_eq!(save(&storage, &Score::<1>(3)), Err(Trouble::Newer));
    assert_eq!(*storage.0.borrow(), before);
}

#[test]
fn a_save_that_an_editor_reformatted_still_opens() {
    let storage = saved(&[7]);
    let value: serde_json::Value =
        serde_json::from_slice(&storage.0.borrow()["score-1.json"]).unwrap();
    let text = serde_json::to_string_pretty(&value).unwrap().replace('\n', "\r\n");
    storage.write("score-1.json", &format!("\u{feff}{text}")).unwrap();
    assert_eq!(loaded(&storage), (Some(7), None));
}
