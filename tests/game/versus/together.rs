//! Two players on one device.

use serde_json::{Value, json};

use crate::run::{Backend, Scratch, Script, read};

fn start(steps: &str) -> Script {
    let mut script = Script::at_title();
    script.run(format!("tap versus; {steps}; tap together; wait 100"));
    script
}

fn of_both(game: &Value, key: &str) -> Value {
    json!([game["sides"][0][key], game["sides"][1][key]])
}

#[test]
fn both_aim_at_once_on_equal_fields_that_face_each_other() {
    let mut script = start("");
    let (near, far) = (script.widget("field"), script.widget("field-2"));
    assert_eq!((near[2], near[3]), (far[2], far[3]));
    let [(x, y), (far_x, far_y)] = ["launcher", "launcher-2"].map(|id| script.centre(id));
    assert!(far_y < far[1] && y > near[1] + near[3]);

    // The far player's right is the screen's left.
    script.run(format!(
        "down 0 {} {}; down 1 {} {}; wait 2",
        x - 80.0,
        y - 80.0,
        far_x - 80.0,
        far_y + 80.0
    ));
    assert_eq!(of_both(&script.game(), "degrees"), json!([135.0, 45.0]));
    assert_eq!(of_both(&script.run("up 1; wait 2").game(), "shots_in_flight"), json!([0, 1]));
    // A finger stays its owner's, wherever it slides.
    let game = script.run(format!("move 0 {x} 100; up 0; wait 2")).game();
    assert_eq!(
        (of_both(&game, "shots_in_flight"), of_both(&game, "degrees")),
        (json!([1, 1]), json!([90.0, 45.0]))
    );
}

#[test]
fn the_keys_are_the_first_players() {
    let mut script = start("device 844x390 1");
    let game = script.run("keydown ArrowLeft; wait 200; key Space; wait 2").game();
    assert_eq!(
        (of_both(&game, "degrees"), of_both(&game, "shots_in_flight")),
        (json!([165.0, 90.0]), json!([1, 0]))
    );
}

#[test]
fn a_head_start_goes_to_the_chosen_side() {
    assert_eq!(of_both(&start("tap next-handicap").game(), "gems"), json!([3, 0]));
    assert_eq!(of_both(&start("tap previous-handicap").game(), "gems"), json!([0, 6]));
}

#[test]
fn a_series_takes_two_wins_and_outlives_a_kill_between_and_within_rounds() {
    let scratch = Scratch::new();
    let open = || Script::start(Backend::Vulkan, None, &["--data-dir", &scratch.path("")]);
    let play_round = |script: &mut Script| {
        while script.screen() == "together" {
            script.run("tap field-2; wait 30");
        }
        script.run("wait 30").report()
    };
    let mut script = open();
    let mut wins = [0; 2];
    script.run("tap versus; tap next-handicap; tap next-handicap; tap together");
    loop {
        let report = play_round(&mut script);
        report["game"]["outcome"]["winner"]
            .as_u64()
            .into_iter()
            .for_each(|winner| wins[winner as usize] += 1);
        assert_eq!(report["screen"], if wins.contains(&2) { "series" } else { "round" });
        if wins.contains(&2) {
            break;
        }
        let saved = open().run("tap versus; tap continue; tap resume; wait 400; suspend").game();
        script = open();
        assert!(script.run("tap versus").says(&format!("waits, at {} - {}", wins[0], wins[1])));
        assert_eq!(script.run("tap continue").game(), saved);
        script.run("tap resume");
    }
    assert_eq!(open().run("tap versus").report()["widgets"][0]["id"], "together");
    assert_eq!(of_both(&script.run("tap rematch").game(), "gems"), json!([6, 0]));
}

#[test]
fn saves_of_versus_1_and_progress_2_open_whole() {
    let (scratch, fixture) =
        (Scratch::new(), |name: &str| read(&format!("tests/fixtures/versus-1/{name}.json")));
    for name in ["versus-1", "progress-1", "replay-1"] {
        scratch.write(&format!("{name}.json"), fixture(name));
    }
    let [progress, expected] = ["progress-1", "expected"]
        .map(|name| serde_json::from_str::<Value>(&fixture(name)).unwrap());
    let mut script = Script::start(Backend::Vulkan, None, &["--data-dir", &scratch.path("")]);
    let report = script.run("tap versus; tap continue").report();
    assert_eq!((&report["notice"], &report["progress"]), (&Value::Null, &progress["data"]));
    assert_eq!(report["game"]["checksum"], expected["checksum"]);
    let replayed = script.run("tap home; tap replays; tap replay-1; wait 12000").game();
    assert_eq!(replayed["checksum"], expected["replay_checksum"]);
}

#[test]
fn snapshots() {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, None, &[]);
        script.run("tap versus; wait 30").picture().assert_snapshot("versus", backend);
        script.run("tap join; type 0026; wait 30").picture().assert_snapshot("join", backend);
        script.run("back; tap together; wait 400; down 0 100 640; down 1 120 200; wait 1");
        script.picture().assert_snapshot("together", backend);
    }
}

#[test]
fn a_twist_holds_for_the_series_and_each_player_has_a_debrief_of_their_own() {
    let mut script = start("tap next-twist");
    assert_eq!(script.game()["twist"], "encore");
    while script.screen() == "together" {
        script.run("tap field-2").take_a_shot();
    }
    let end = script.run("wait 200").game();
    script.picture().assert_snapshot("round", Backend::Vulkan);
    for (id, seat) in [("best-shot", 0), ("best-shot-2", 1)] {
        let watched = script.run(format!("tap {id}; wait 12000")).player();
        assert_eq!(watched, end["sides"][seat]);
        script.run("tap back");
    }
    assert_eq!(script.run("tap next-round").game()["twist"], "encore");
}

#[test]
fn a_series_from_the_first_release_ends_by_its_own_rules_and_a_rematch_has_todays() {
    let scratch = Scratch::new();
    scratch.write("versus-1.json", read("tests/fixtures/versus-1/versus-1.json"));
    let mut script = Script::start(Backend::Vulkan, None, &["--data-dir", &scratch.path("")]);
    script.run("tap versus; tap continue; tap resume");
    while script.play_on().screen() == "round" {
        assert!(script.run("tap next-round").player()["next_gem_in"].is_null());
    }
    assert_eq!(script.player()["score"], 0);
    assert!(script.run("tap rematch").player()["next_gem_in"].is_number());
}
