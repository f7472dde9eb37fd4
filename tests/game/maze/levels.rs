//! Every shipped level can be finished, and none by holding right.

use serde_json::{Value, json};

use super::{LEVELS, stored_runs};
use crate::run::{Scratch, json_lines, read, reprieve};

fn map(level: &str) -> String {
    format!("assets/maze/levels/{level}.tmx")
}

#[test]
fn these_are_the_levels_of_the_set_list() {
    let set_list = read("assets/maze/set-list.toml");
    let lists = set_list.lines().filter(|line| line.starts_with("levels = "));
    assert_eq!(Vec::from_iter(lists.flat_map(|line| line.split('"').skip(1).step_by(2))), LEVELS);
}

#[test]
fn everyone_who_may_play_a_level_finishes_it_and_so_does_the_weakest_with_four_fifths_of_a_jump() {
    for level in LEVELS {
        let runs = json_lines(reprieve().args([
            "maze",
            &map(level),
            "--replay",
            &format!("scenarios/maze/{level}.jsonl"),
        ]));
        let expected = match level {
            "drum-solo" => json!([["drummer", 100], ["drummer", 80]]),
            _ => json!([
                ["singer", 100],
                ["guitarist", 100],
                ["bassist", 100],
                ["drummer", 100],
                ["bassist", 80]
            ]),
        };
        assert_eq!(
            Value::from_iter(runs.iter().map(|run| json!([run["character"], run["reach"]]))),
            expected
        );
        assert!(runs.iter().all(|run| run["outcome"] == "finished"), "{level}");
        // The solver races, so nobody is much quicker; the last run is a fifth slower on its feet.
        let mut seconds = runs.iter().map(|run| run["seconds"].as_u64().unwrap());
        assert!(seconds.all(|seconds| (60..=120).contains(&seconds)), "{level}");
        assert_eq!(runs, stored_runs(level), "{level} plays differently now; solve it again");
    }
}

#[test]
fn no_shipped_map_has_a_warning() {
    // Loading any map loads them all.
    let output = reprieve().args(["maze", &map("test-room"), "--check"]).output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn holding_right_finishes_no_level() {
    for level in LEVELS {
        let (scratch, runs) = (Scratch::new(), stored_runs(level));
        let lines = runs.iter().map(|run| {
            format!("{}\n", json!({ "character": run["character"], "inputs": "R20000" }))
        });
        let file = scratch.write("right.jsonl", String::from_iter(lines));
        let output = reprieve().args(["maze", &map(level), "--replay", &file]).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(
            !output.status.success()
                && text.lines().count() == runs.len()
                && !text.contains("finished"),
            "{text}"
        );
    }
}

#[test]
fn the_solver_finishes_the_test_room_for_everyone() {
    let runs = json_lines(reprieve().args(["maze", &map("test-room"), "--solve"]));
    assert_eq!(Vec::from_iter(runs.iter().map(|run| &run["outcome"])), ["finished"; 4]);
}
