//! Undo and hints.

use serde_json::json;

use super::{playing, start};
use crate::run::{Backend, Scratch, Script};

#[test]
fn undo_takes_back_each_shot_across_a_kill_and_forgoes_the_third_star() {
    let scratch = Scratch::new();
    let open = || {
        Script::start(
            Backend::Vulkan,
            None,
            &["--data-dir", &scratch.path("data"), "--puzzle", "50"],
        )
    };
    let mut script = open();
    let mut before = Vec::new();
    for shot in 0..10 {
        script.run(if shot % 3 == 1 { "tap launcher; wait 1" } else { "" });
        before.push(script.game());
        script.shoot_at([20, 130][shot % 2] + 3 * shot as i32);
    }
    assert_eq!(script.game()["descents"], 1);
    script.run("wait 60").report();
    script.kill();

    let mut script = open();
    while let Some(mut expected) = before.pop() {
        expected["is_helped"] = true.into();
        assert_eq!(
            script.run(["tap undo-shot", "key Backspace"][before.len() % 2]).game(),
            expected
        );
    }
    assert_eq!(script.run("tap undo-shot").solve().game()["best_stars"], 2);
    assert_eq!(script.run("tap retry").solve().game()["best_stars"], 3);
}

#[test]
fn undo_stops_a_shot_in_flight_and_lifts_a_loss_but_costs_nothing_with_nothing_to_undo() {
    let scratch = Scratch::new();
    let mut script = playing(&scratch, "shots 2\n- - - 0 0 - - -");
    assert_eq!(script.run("tap undo-shot").game()["is_helped"], json!(null));
    assert_eq!(script.release_at(104.0).run("tap undo-shot; wait 60").game()["shots"], 0);
    script.shoot_at(104);
    script.shoot_at(76);
    assert!(script.run("wait 100").says("Out of shots"));
    assert_eq!(script.run("tap undo-shot; wait 30").game()["shots_left"], 1);
    assert_eq!(script.run("tap undo-shot").shoot_at(90)["outcome"], "cleared");
}

#[test]
fn hints_come_within_a_second_and_win_every_teaching_level_from_its_start() {
    let mut script = Script::start(Backend::Vulkan, None, &["--puzzle", "101"]);
    for _ in 101..=150 {
        let game = script.follow_hints();
        assert_eq!(
            (&game["outcome"], &game["best_stars"]),
            (&json!("cleared"), &json!(2)),
            "{game}"
        );
        script.run(if game["level"] == 10 && game["pack"] == "thorns" {
            ""
        } else {
            "wait 80; tap next"
        });
    }
}

#[test]
fn hints_win_the_hardest_levels_after_the_player_has_strayed() {
    for number in 91..=100 {
        let mut script = Script::start(Backend::Vulkan, None, &["--puzzle", &number.to_string()]);
        script.shoot_at(33);
        assert_eq!(script.follow_hints()["outcome"], "cleared", "{number}");
    }
}

#[test]
fn a_hint_is_not_forgotten_by_a_kill_and_one_that_finds_no_way_says_so_and_is_free() {
    let scratch = Scratch::new();
    start(&scratch).run("tap puzzles; tap play; tap hint; tap hint; wait 5").report();
    assert_eq!(start(&scratch).run("tap puzzles; tap play").game()["is_helped"], true);

    let mut script = playing(&scratch, "shots 1\n0 1 2 3 4 5 6 7");
    assert!(script.run("tap hint; wait 55").says("No way was found"));
    assert_eq!(script.game()["is_helped"], json!(null));
}

#[test]
fn a_hint_says_what_it_costs_on_a_deep_board_too() {
    let mut script = Script::start(Backend::Vulkan, None, &["--puzzle", "150"]);
    assert!(script.run("wait 400; tap hint; wait 5").says("third star"));
}
