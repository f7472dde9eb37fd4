//! Goals, obstacles and powers, each by itself, and the order in which the packs teach them.

use serde_json::{Value, json};

use super::{TEACHING_PACKS, playing};
use crate::run::{Backend, Scratch, Script, read};

/// What each of these shots leaves. Every colour in these levels is red, and so every shot is.
fn after<const N: usize>(rows: &str, shots: [i32; N]) -> [Value; N] {
    let scratch = Scratch::new();
    let mut script = playing(&scratch, rows);
    shots.map(|degrees| script.shoot_at(degrees))
}

fn field(game: &Value) -> String {
    Vec::from_iter(game["field"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()))
        .join("/")
}

#[test]
fn a_pop_frees_the_soul_beside_it_and_the_last_goal_wins_with_bubbles_left() {
    let [one] = after("@ S @ 0 0 - - 0", [90]);
    assert_eq!((field(&one).as_str(), &one["goals_left"]), ("@ S - - - - - R", &json!(1)));
    let [won] = after("0 S @ 0 0 - - 0", [90]);
    assert_eq!((&won["outcome"], &won["best_stars"]), (&json!("cleared"), &json!(3)));
}

#[test]
fn a_gem_pops_with_its_colour_and_a_key_only_falls() {
    assert_eq!(after("0 - - 0* 0 - - -", [90])[0]["outcome"], "cleared");
    assert_eq!(after("- - - 0 0 - - 0\n- - K", [90])[0]["outcome"], "cleared");
    let [held] = after("- - S 0+bomb 0 - - -\n- - K", [90]);
    assert_eq!(field(&held), "- - S - - - - -/- - K - - - -");
}

#[test]
fn stones_and_cacti_need_not_be_cleared() {
    assert_eq!(after("S - - 0 0 - - ^", [90])[0]["outcome"], "cleared");
}

#[test]
fn ice_matches_nothing_until_a_pop_beside_it() {
    let [one, two, three] = after("- - 0+ice 0+ice 0+ice 0+ice - -", [90, 90, 90]);
    assert_eq!(field(&one), "- - R+ice R+ice R+ice R+ice - -/- - - R - - -");
    assert_eq!(field(&two).matches("+ice").count(), 4);
    assert_eq!(field(&three), "- - R+ice R R R+ice - -");
}

#[test]
fn a_shot_bursts_beside_a_cactus_and_still_counts() {
    let [game] = after("- - 0 ^ 0 0 - -", [90]);
    assert_eq!((field(&game).as_str(), &game["shots"]), ("- - R ^ R R - -", &json!(1)));
}

#[test]
fn a_bomb_takes_its_neighbours_and_lightning_its_column() {
    assert_eq!(field(&after("@ 0+ice ^ 0+bomb 0 S - -", [90])[0]), "@ R - - - S - -");
    let [game] = after("0 S S @ S S S S\n- - S S S - -\n- - - 0+lightning 0 - - -", [90]);
    assert_eq!(game["outcome"], "cleared");
}

#[test]
fn a_laser_or_a_rainbow_arms_the_next_shot() {
    let [armed, fired] = after("@ S @ S S @ S 0\n- - 0+laser 0 - - -", [90, 90]);
    assert_eq!((&armed["charge"], &fired["charge"]), (&json!("laser"), &Value::Null));
    assert_eq!(field(&fired), "- S - S S - S -");

    let scratch = Scratch::new();
    let mut script = playing(&scratch, "0+rainbow 0 S 1 1 S 2 2");
    while script.game()["charge"].is_null() {
        let game = script.game();
        script.run(if game["loaded"] == "red" { "" } else { "tap launcher; wait 1" });
        let degrees = if script.game()["loaded"] == "red" { 104 } else { 80 };
        assert!(script.shoot_at(degrees)["outcome"].is_null());
    }
    let game = script.game();
    script.run(if game["loaded"] == "green" { "tap launcher; wait 1" } else { "" });
    assert!(!field(&script.shoot_at(90)).starts_with("- - S G"));
}

#[test]
fn the_last_shot_may_win_and_otherwise_loses() {
    assert_eq!(after("shots 1\n- - - 0 0 - - -", [90])[0]["outcome"], "cleared");
    let [one, two] = after("shots 2\n- - - 0 0 - - -", [104, 76]);
    assert_eq!((&one["shots_left"], &one["outcome"]), (&json!(1), &Value::Null));
    assert_eq!((&two["shots_left"], &two["outcome"]), (&json!(0), &json!("lost")));
}

#[test]
fn each_new_idea_is_taught_alone_before_it_is_mixed() {
    let ideas = ["@", "K", "*", "S", "+ice", "^", "+bomb", "+lightning", "+laser", "+rainbow"];
    let text = TEACHING_PACKS.map(|pack| read(&format!("assets/puzzles/{pack}.txt"))).join("\n");
    let levels = Vec::from_iter(text.split("# ").skip(1).map(|it| it.split_once('\n').unwrap().1));
    assert_eq!(levels.len(), 50);
    for idea in ideas {
        let first = levels.iter().find(|level| level.contains(idea)).unwrap();
        assert_eq!(ideas.iter().filter(|other| first.contains(**other)).count(), 1, "{first}");
    }
}

#[test]
fn a_piece_is_explained_until_a_level_with_it_has_been_cleared() {
    let mut script = Script::start(Backend::Vulkan, None, &["--puzzle", "101"]);
    assert!(script.says("Pop beside its cage"));
    script.solve().run("tap next");
    assert!(!script.says("Pop beside its cage") && script.says("Free every soul"));
}

#[test]
fn snapshot() {
    let mut script = Script::start(Backend::Vulkan, None, &["--puzzle", "150"]);
    script.run("tap hint; wait 60").picture().assert_snapshot("puzzle-pieces", Backend::Vulkan);
}
