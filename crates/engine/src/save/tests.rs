use std::collections::BTreeSet;

use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::*;

/// Each point is earned once, so a merge that loses or doubles one shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Score<const VERSION: u32>(u32);

impl<const VERSION: u32> Format for Score<VERSION> {
    const NAME: &str = "score";
    const VERSION: u32 = VERSION;

    fn merge(&mut self, theirs: Self, base: &Self) {
        merge::count(&mut self.0, theirs.0, base.0);
    }
}

fn start(storage: &Memory) -> Kept<Score<1>> {
    Kept::load(storage).0
}

fn earn<const VERSION: u32>(kept: &mut Kept<Score<VERSION>>, storage: &Memory, points: u32) {
    for _ in 0..points {
        kept.change(|score| score.0 += 1);
        kept.save(storage).unwrap();
    }
}

fn saved(points: u32) -> Memory {
    let storage = Memory::default();
    earn(&mut start(&storage), &storage, points);
    storage
}

fn loaded(storage: &Memory) -> (u32, Option<Trouble>) {
    let (kept, trouble) = Kept::<Score<1>>::load(storage);
    (kept.get().0, trouble)
}

#[test]
fn two_files_hold_the_latest_save_and_the_one_before() {
    assert_eq!(loaded(&saved(0)), (0, None));
    let storage = saved(5);
    assert_eq!((loaded(&storage), storage.files().len()), ((5, None), 2));
    storage.remove("score-1.json").unwrap();
    assert_eq!(loaded(&storage), (4, None));
}

#[test]
fn damage_is_reported_until_the_next_save_and_never_overwritten() {
    let storage = saved(2);
    storage.write("score-2.json", "{").unwrap();
    assert_eq!(loaded(&storage), (1, Some(Trouble::Recovered)));
    earn(&mut start(&storage), &storage, 7);
    assert_eq!(loaded(&storage), (8, None));
    let files = storage.files();
    assert_eq!((&files["score-2.json"][..], files.len()), (&b"{"[..], 4));
}

#[test]
fn a_lone_damaged_file_is_not_taken_for_a_first_start() {
    let storage = Memory::default();
    storage.write("score-1.json", "").unwrap();
    assert_eq!(loaded(&storage), (0, Some(Trouble::Damaged)));
}

#[test]
fn nothing_is_saved_over_or_ahead_of_a_newer_release() {
    let storage = saved(1);
    earn(&mut Kept::<Score<2>>::load(&storage).0, &storage, 1);
    let (mut kept, before) = (start(&storage), storage.files().clone());
    assert_eq!(loaded(&storage), (1, Some(Trouble::Newer)));
    kept.change(|score| score.0 = 3);
    assert_eq!(kept.save(&storage), Err(Trouble::Newer));
    assert_eq!(*storage.files(), before);
}

#[test]
fn a_save_that_an_editor_reformatted_still_opens() {
    let storage = saved(1);
    let value: serde_json::Value =
        serde_json::from_slice(&storage.files()["score-1.json"]).unwrap();
    let text = serde_json::to_string_pretty(&value).unwrap().replace('\n', "\r\n");
    storage.write("score-1.json", &format!("\u{feff}{text}")).unwrap();
    assert_eq!(loaded(&storage), (1, None));
}

#[test]
fn a_merge_counts_nothing_twice_though_the_common_save_is_lost() {
    for points_after_the_loss in 0..4 {
        let storage = saved(6);
        let missed = storage.files()["score-2.json"].clone();
        storage.write("score-2.json", "?").unwrap();
        earn(&mut start(&storage), &storage, 3);
        storage.write("score-1.json", "?").unwrap();
        earn(&mut start(&storage), &storage, points_after_the_loss);
        storage.files().insert("score-2.json".into(), missed);
        assert_eq!(loaded(&storage).0, 9 + points_after_the_loss);
    }
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Earn(usize),
    Restart(usize),
    LoseFocus(usize),
}

/// Of two copies of the app.
fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        3 => (0..2usize).prop_map(Step::Earn),
        1 => (0..2usize).prop_map(Step::Restart),
        1 => (0..2usize).prop_map(Step::LoseFocus),
    ];
    prop::collection::vec(step, 0..8)
}

/// Gives the points that were earned.
fn follow(steps: &[Step], copies: &mut [Kept<Score<1>>; 2], storage: &Memory) -> u32 {
    for &step in steps {
        match step {
            Step::Earn(copy) => earn(&mut copies[copy], storage, 1),
            Step::Restart(copy) => copies[copy] = start(storage),
            Step::LoseFocus(copy) => {
                copies[copy].catch_up(storage);
                copies[copy].save(storage).unwrap();
            }
        }
    }
    steps.iter().filter(|step| matches!(step, Step::Earn(_))).count() as u32
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn files_that_were_unreadable_for_a_while_cost_nothing_and_count_nothing_twice(
        first in 0..5u32,
        spells in prop::collection::vec((any::<u8>(), steps(), steps()), 1..4),
    ) {
        let (storage, mut points) = (saved(first), first);
        for (choice, while_unreadable, afterwards) in spells {
            let mut hidden = storage.files().clone();
            let chosen = BTreeSet::from_iter((1..=8).filter(|bit| choice >> (bit - 1) & 1 == 1));
            hidden.retain(|name, _| chosen.iter().any(|it| *name == format!("score-{it}.json")));
            hidden.keys().for_each(|name| storage.write(name, "?").unwrap());
            let mut copies = [start(&storage), start(&storage)];
            points += follow(&while_unreadable, &mut copies, &storage);
            storage.files().extend(hidden);
            points += follow(&afterwards, &mut copies, &storage);
            follow(&[Step::LoseFocus(0)], &mut copies, &storage);
            prop_assert_eq!(loaded(&storage), (points, None));
        }
    }
}
