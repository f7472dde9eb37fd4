//! The rules, the shipped levels, and what is saved of them.

use serde_json::{Value, json};

use super::{PACKS, TEACHING_PACKS, playing, ratings, start};
use crate::bad_input::assert_refused;
use crate::run::{Backend, Scratch, Script, json_lines, read, reprieve};

#[test]
fn all_150_levels_are_cleared_by_touch_one_after_another_with_three_stars() {
    let (mut script, mut names) = (Script::at_title(), std::collections::BTreeSet::new());
    script.run("tap puzzles; tap play");
    for _ in 0..150 {
        let game = script.solve().game();
        assert_eq!(game["best_stars"], 3, "{game}");
        names.insert(game["name"].to_string());
        script.run(if names.len() < 150 { "tap next" } else { "tap levels" });
    }
    assert_eq!((names.len(), script.screen().as_str()), (150, "puzzles"));
}

#[test]
fn the_pars_and_the_order_are_the_solvers_and_the_packs_get_harder() {
    let total = |pack| {
        let solved =
            json_lines(reprieve().args(["levels", "solve", &format!("assets/puzzles/{pack}.txt")]));
        assert_eq!(solved, ratings(pack), "{pack}.jsonl is out of date");
        solved.iter().map(|level| level["difficulty"].as_u64().unwrap()).sum::<u64>()
    };
    let totals = PACKS.map(total);
    assert!(totals.is_sorted(), "{totals:?}");
    assert!(TEACHING_PACKS.map(total).iter().all(|&total| total > 0));
}

#[test]
fn stars_and_an_unfinished_level_survive_a_kill_even_with_a_shot_in_the_air() {
    let scratch = Scratch::new();
    let mut script = start(&scratch);
    script
        .run("tap puzzles; tap play")
        .solve()
        .run("tap levels; tap next; tap next; tap next; tap next; tap play");
    let first = &ratings("underworld")[0]["solution"][0];
    script.run(if first["swap"] == true { "tap launcher; wait 1" } else { "" });
    assert_eq!(script.release_at(first["degrees"].as_f64().unwrap()).game()["is_flying"], true);
    drop(script);

    let mut script = start(&scratch);
    assert_eq!(script.run("tap puzzles").report()["widgets"][0]["label"], "Continue");
    assert_eq!(script.run("tap play").game()["shots"], 1);
    script.solve().run(format!("tap levels; {} tap level-1", "tap previous;".repeat(4)));
    assert_eq!(script.game()["best_stars"], 3);
}

#[test]
fn the_ceiling_comes_down_on_every_ninth_shot_and_a_bubble_below_the_twelfth_row_loses() {
    // Eight colours and no pair, with a tail to the eleventh row at the left wall.
    let tail = (2..11).map(|row| format!("{} {}\n", row % 8, "- ".repeat(7 - row % 2)));
    let rows = format!("0 1 2 3 4 5 6 7\n4 5 6 7 0 1 2\n{}", String::from_iter(tail));
    let scratch = Scratch::new();
    let mut script = playing(&scratch, &rows);
    for shot in 1..=18 {
        assert_eq!(script.game()["outcome"], Value::Null, "before shot {shot}");
        let degrees = [88, 72, 80, 68, 76][shot % 5];
        let game = script.shoot(&json!({ "degrees": degrees })).game();
        assert_eq!((&game["shots"], &game["descents"]), (&json!(shot), &json!(shot / 9)));
    }
    assert_eq!(
        (script.game()["outcome"].take(), script.screen()),
        (json!("lost"), "buried".into())
    );
    assert_eq!(script.run("tap retry").game()["shots"], 0);
}

#[test]
fn a_twelfth_row_is_safe_until_a_shot_hangs_under_it() {
    let rows = String::from_iter(
        (0..12).map(|row| format!("- - - {} - - - {}\n", row % 8, ["-", ""][row % 2])),
    );
    let scratch = Scratch::new();
    let mut script = playing(&scratch, &rows);
    assert_eq!(script.run("wait 5000").game()["outcome"], Value::Null);
    assert_eq!(script.shoot(&json!({ "degrees": 90 })).game()["outcome"], "lost");
}

#[test]
fn only_colours_on_the_board_are_dealt_and_stars_fall_with_wasted_shots() {
    let scratch = Scratch::new();
    let mut script = playing(&scratch, "- - - 6 6 - - -");
    let game = script.game();
    assert_eq!(
        ["loaded", "next", "par"].map(|key| &game[key]),
        [&json!("cyan"), &json!("cyan"), &json!(2)]
    );
    // Three in a corner pop among themselves.
    for (wasted, best) in [(3, 1), (0, 3), (3, 3)] {
        (0..wasted).for_each(|_| _ = script.shoot(&json!({ "degrees": 74 })));
        let game = script.shoot(&json!({ "degrees": 90 })).game();
        assert_eq!((&game["outcome"], &game["best_stars"]), (&json!("cleared"), &json!(best)));
        script.run("tap retry");
    }
}

#[test]
fn levels_open_in_turn_and_only_one_is_skipped_at_a_time() {
    let mut script = Script::at_title();
    assert_eq!(script.run("tap puzzles; tap level-2").screen(), "puzzles");
    assert_eq!(script.run("tap level-1; tap pause; tap skip").game()["level"], 2);
    assert!(!script.run("tap pause").has("skip"));
    script.run("tap levels; tap level-1").solve();
    assert_eq!(script.run("tap next; tap pause; tap skip").game()["level"], 3);
}

#[test]
fn saves_of_version_1_open_whole() {
    let scratch = Scratch::new();
    scratch.copy_fixture("puzzles-1", "data");
    let expected: Value =
        serde_json::from_str(&read("tests/fixtures/puzzles-1/expected.json")).unwrap();
    let mut script = start(&scratch);
    let report = script.run("tap puzzles; tap play").report();
    assert_eq!((&report["notice"], &report["game"]), (&Value::Null, &expected));
    assert_eq!(script.run("back; tap levels; tap next; tap level-1").game()["best_stars"], 3);
    assert_eq!(script.run("back; tap levels; tap level-3").game()["level"], 3);
}

#[test]
fn snapshots() {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, None, &["--screen", "puzzle"]);
        script.solve().run("wait 200").picture().assert_snapshot("puzzle-solved", backend);
        script.run("tap levels; wait 30").picture().assert_snapshot("puzzles", backend);
        script.run("tap next;".repeat(4) + "tap play; wait 30; down 0 330 560; wait 1");
        script.picture().assert_snapshot("puzzle", backend);
    }
}

#[test]
fn a_big_clear_is_named() {
    let mut script = Script::start(Backend::Vulkan, None, &["--puzzle", "12"]);
    script.run("wait 60; tap launcher; wait 20").release_at(77.5).run("wait 45");
    script.picture().assert_snapshot("puzzle-big-pop", Backend::Vulkan);
}

#[test]
fn a_flag_opens_any_puzzle_by_its_number() {
    let game = Script::start(Backend::Vulkan, None, &["--puzzle", "23"]).game();
    assert_eq!((&game["pack"], &game["level"]), (&"cemetery".into(), &3.into()));
    assert_refused(reprieve().args(["script", "-", "--puzzle", "151"]), &["--puzzle", "only 150"]);
}
