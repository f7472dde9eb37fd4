//! The table of docs/balance.md, measured by `reprieve balance`.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::run::{Scratch, json_lines, read, reprieve};

fn play(left: &str, right: &str, flags: &[&str]) -> Value {
    let pairing = ["balance", "--json", "--left", left, "--right", right];
    json_lines(reprieve().args(pairing).args(flags)).remove(0)
}

fn thousand(left: &str, right: &str, arena: &str) -> Value {
    play(left, right, &["--matches", "1000", "--arena", arena])
}

#[track_caller]
fn assert_share(tally: &Value, part: &str, whole: &str, percent: RangeInclusive<f64>) {
    let share = 100.0 * tally[part].as_f64().unwrap() / tally[whole].as_f64().unwrap();
    assert!(percent.contains(&share), "{part} is {share}% in {tally}");
}

#[test]
fn medium_against_itself() {
    let tally = play("medium", "medium", &["--matches", "1000"]);
    assert!((100.0..=150.0).contains(&tally["median_seconds"].as_f64().unwrap()), "{tally}");
    assert_share(&tally, "with_reset", "matches", 50.0..=90.0);
    assert_share(&tally, "reached_sudden_death", "matches", 10.0..=40.0);
    assert_share(&tally, "left_wins", "matches", 46.0..=54.0);
    assert_share(&tally, "neutrals_won_back", "neutrals_collected", 25.0..=50.0);
}

#[test]
fn resets_happen_in_every_arena() {
    for arena in ["1", "2", "3", "4", "5"] {
        for bot in ["easy", "medium"] {
            assert_share(&thousand(bot, bot, arena), "with_reset", "matches", 35.0..=100.0);
        }
    }
}

#[test]
fn each_bot_beats_the_one_below() {
    assert_share(&thousand("hard", "medium", "3"), "left_wins", "matches", 75.0..=100.0);
    assert_share(&thousand("medium", "easy", "3"), "left_wins", "matches", 75.0..=100.0);
}

#[test]
fn filling_up_on_purpose_does_not_pay() {
    assert_share(&thousand("abuser", "medium", "3"), "left_wins", "matches", 0.0..=40.0);
}

#[test]
fn a_seed_repeats_and_a_balance_file_is_obeyed() {
    let few = |flags: &[&str]| play("hard", "hard", &[&["--matches", "6"], flags].concat());
    assert_eq!(few(&["--seed", "5"]), few(&["--seed", "5"]));
    assert_ne!(few(&["--seed", "5"]), few(&["--seed", "50"]));
    let scratch = Scratch::new();
    let short = read("assets/balance.toml").replace("to_win = 15", "to_win = 1");
    let tally = few(&["--balance", &scratch.write("short.toml", short)]);
    assert!(tally["median_seconds"].as_f64().unwrap() < 30.0, "{tally}");
}

#[test]
fn the_ladder_gets_harder_from_arena_to_arena() {
    let wins = [(2, 1), (5, 2), (8, 3), (11, 4), (14, 5)].map(|(rung, arena)| {
        let flags = ["--matches", "100", "--arena", &arena.to_string()];
        play("medium", &format!("ladder-{rung}"), &flags)["left_wins"].as_u64().unwrap()
    });
    assert!(
        wins.is_sorted_by(|easier, harder| easier > harder) && wins[0] > 75 && wins[4] < 10,
        "{wins:?}"
    );
}
