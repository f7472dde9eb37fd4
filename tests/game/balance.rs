//! The table of docs/balance.md, measured by `reprieve balance`.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::bad_input::assert_refused;
use crate::run::{Scratch, json_lines, read, reprieve};

fn play(left: &str, right: &str, flags: &[&str]) -> Value {
    let pairing = ["balance", "--json", "--left", left, "--right", right];
    json_lines(reprieve().args(pairing).args(flags)).remove(0)
}

/// No bot may be long without a gem, so that is checked wherever one plays.
fn row(left: &str, right: &str, flags: &[&str]) -> Value {
    let tally = play(left, right, &[&["--matches", "1000"], flags].concat());
    for side in ["left", "right"] {
        assert_share(&tally[side], "dry_ticks", "ticks", 0.0..=10.0);
    }
    tally
}

fn thousand(left: &str, right: &str, arena: &str) -> Value {
    row(left, right, &["--arena", arena])
}

/// As the ladder has the rival: in its arena, with its twists.
fn thousand_on_the_ladder(left: &str, right: &str) -> Value {
    row(left, right, &["--ladder"])
}

#[track_caller]
fn assert_wins(tally: &Value, percent: RangeInclusive<f64>) {
    assert_share(tally, "left_wins", "matches", percent);
}

#[track_caller]
fn assert_share(tally: &Value, part: &str, whole: &str, percent: RangeInclusive<f64>) {
    let share = 100.0 * tally[part].as_f64().unwrap() / tally[whole].as_f64().unwrap();
    assert!(percent.contains(&share), "{part} is {share}% in {tally}");
}

#[test]
fn medium_against_itself() {
    let tally = row("medium", "medium", &[]);
    assert!((100.0..=150.0).contains(&tally["median_seconds"].as_f64().unwrap()), "{tally}");
    assert_share(&tally, "with_reset", "matches", 50.0..=90.0);
    assert_share(&tally, "reached_sudden_death", "matches", 10.0..=40.0);
    assert_wins(&tally, 46.0..=54.0);
    assert_share(&tally, "comebacks", "matches", 15.0..=35.0);
    assert_share(&tally["left"], "answerable", "threats", 70.0..=100.0);
    assert!(tally["left"]["first_gem_seconds"].as_f64().unwrap() <= 15.0, "{tally}");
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
    assert_wins(&thousand("hard", "medium", "3"), 75.0..=100.0);
    assert_wins(&thousand("medium", "easy", "3"), 75.0..=100.0);
}

#[test]
fn each_rung_beats_the_one_two_below() {
    for rung in 3..=15 {
        let [upper, lower] = [rung, rung - 2].map(|it| format!("ladder-{it}"));
        assert_wins(&thousand(&upper, &lower, "3"), 60.0..=100.0);
    }
}

#[test]
fn the_first_rival_beats_one_who_does_not_try_and_loses_to_a_newcomer() {
    for (bot, percent) in [("idle", 0.0..=1.0), ("spam", 0.0..=15.0), ("newcomer", 70.0..=100.0)] {
        assert_wins(&thousand_on_the_ladder(bot, "ladder-1"), percent.clone());
        assert_wins(&thousand(bot, "ladder-1", "1"), percent);
    }
}

#[test]
fn going_for_gems_pays() {
    assert_wins(&thousand("medium", "blind", "3"), 62.0..=100.0);
}

#[test]
fn death_is_a_match_for_an_expert_and_not_for_a_machine() {
    for (bot, percent) in [("expert", 35.0..=65.0), ("machine", 90.0..=100.0)] {
        assert_wins(&thousand_on_the_ladder(bot, "ladder-15"), percent.clone());
        assert_wins(&thousand(bot, "ladder-15", "5"), percent);
    }
}

#[test]
fn experts_suffer_resets_and_take_their_time() {
    let tally = thousand("expert", "expert", "3");
    assert_share(&tally, "with_reset", "matches", 40.0..=100.0);
    assert!((80.0..=150.0).contains(&tally["median_seconds"].as_f64().unwrap()), "{tally}");
}

#[test]
fn neither_only_attacking_nor_hoarding_pays() {
    for bot in ["attacker", "hoarder"] {
        assert_wins(&thousand(bot, "expert", "3"), 0.0..=60.0);
    }
}

#[test]
fn an_interval_holds_its_figure_and_narrows_with_more_matches() {
    let [few, many] = ["20", "200"].map(|count| {
        let tally = play("hard", "hard", &["--matches", count]);
        let share =
            100.0 * tally["left_wins"].as_f64().unwrap() / tally["matches"].as_f64().unwrap();
        let [low, high] = [0, 1].map(|end| tally["intervals"]["left_wins"][end].as_f64().unwrap());
        assert!(low < share && share < high, "{tally}");
        high - low
    });
    assert!(few > 2.5 * many, "{few} and {many}");
}

#[test]
fn a_sweep_plays_each_value_as_a_balance_file_would() {
    let pairing = ["balance", "--left", "hard", "--right", "hard", "--matches", "6"];
    let sweep = |values: &str| {
        let mut command = reprieve();
        command.args(pairing).args(["--sweep", values]);
        command
    };
    let mut lines = json_lines(sweep("gems.to_win=1,3..9:3").arg("--json"));
    let values =
        Vec::from_iter(lines.iter_mut().map(|it| it.as_object_mut().unwrap().remove("value")));
    assert_eq!(values, [1.0, 3.0, 6.0, 9.0].map(|it| Some(it.into())));
    let scratch = Scratch::new();
    let file =
        scratch.write("six.toml", read("assets/balance.toml").replace("to_win = 15", "to_win = 6"));
    assert_eq!(lines[2].as_object_mut().unwrap().remove("key").unwrap(), "gems.to_win");
    assert_eq!(lines[2], play("hard", "hard", &["--matches", "6", "--balance", &file]));

    for values in ["rows.intervals[2]=300,900", "bots.hard.aim_error=0.5..1:0.5"] {
        let table = String::from_utf8(sweep(values).output().unwrap().stdout).unwrap();
        assert_eq!(table.lines().count(), 5, "{table}");
    }
    for (values, cause) in [
        ("gems.to_wim=3", "no such figure"),
        ("gems=3", "no such figure"),
        ("gems.to_win=3,0", "gems.to_win: 0 is out of range"),
        ("gems.to_win=2.5", "gems.to_win"),
        ("gems.to_win=9..3", "does not rise"),
        ("gems.to_win=1..1e18", "100 values at most"),
        ("gems.to_win", "KEY=VALUES"),
    ] {
        assert_refused(&mut sweep(values), &["sweep", cause]);
    }
}

#[test]
fn filling_up_on_purpose_does_not_pay() {
    assert_wins(&thousand("abuser", "medium", "3"), 0.0..=40.0);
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
