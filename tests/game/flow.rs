//! Getting from screen to screen.

use serde_json::{Value, json};

use crate::run::{Backend, Script, json_lines, read, reprieve, shipped, sim, spanish_to_english};

#[test]
fn a_whole_match_by_touch_leads_to_a_result_and_a_rematch() {
    let mut script = Script::at_title();
    assert_eq!((script.screen(), script.game()), ("title".into(), Value::Null));
    let first_field = script.run("tap play; tap skip").player()["field"].clone();
    assert_eq!(script.play_on().screen(), "result");
    assert!(script.player()["gems"].as_u64() >= Some(15));

    let rematch = script.run("tap rematch").report();
    assert_eq!((&rematch["screen"], &rematch["game"]["tick"]), (&json!("duel"), &json!(0)));
    assert_ne!(rematch["game"]["sides"][0]["field"], first_field);
}

#[test]
fn a_scenario_plays_the_same_in_the_app_as_in_sim() {
    let mut scenario = shipped("double-reset");
    scenario["ticks"] = 900.into();
    assert_eq!(Script::in_duel(&scenario).run("wait 900").game(), sim(scenario).state);
}

/// tests/arm64 and tests/browser hold the other architectures to the same checksum.
#[test]
fn the_recorded_match_ends_on_its_checksum() {
    let run = sim(serde_json::from_str(&read("tests/fixtures/recorded-match.json")).unwrap());
    assert_eq!(run.state["checksum"], read("tests/fixtures/recorded-match.checksum").trim());
    for event in
        ["attack_struck", "attack_chipped", "pressure_arrived", "pressure_cancelled", "regrown"]
    {
        assert!(!run.ticks(0, event).is_empty(), "{event}");
    }
    assert!(run.result().is_some() && run.values(0, "gems_collected", "neutral").contains(&1));
}

/// Its checksum was recorded by the first release, whose balance names none of the later mechanics.
#[test]
fn a_balance_of_the_first_release_plays_as_it_did() {
    let files = [
        "sim",
        "tests/fixtures/released-match.json",
        "--balance",
        "tests/fixtures/released-balance.toml",
    ];
    assert_eq!(json_lines(reprieve().args(files)).pop().unwrap()["checksum"], "a45e4d6470220f0e");
}

#[test]
fn shipped_scenarios_jump_to_what_they_name() {
    for (name, rows_left) in [("warning-yellow", 3), ("warning-orange", 2), ("warning-red", 1)] {
        assert_eq!(
            sim(shipped(name)).all(0, "warning")[0],
            &json!({ "tick": 1, "side": 0, "event": "warning", "rows_left": rows_left })
        );
    }
    assert_eq!(sim(shipped("reset")).ticks(0, "freeze")[0], 60);
    let double = sim(shipped("double-reset"));
    assert_eq!([double.ticks(0, "freeze")[0], double.ticks(1, "freeze")[0]], [60; 2]);
    assert_eq!(sim(shipped("sudden-death")).ticks((), "sudden_death"), [600]);
}

#[test]
fn back_pauses_or_goes_up_one_screen() {
    let mut script = Script::at_title();
    for (steps, screen) in [
        ("back", "title"),
        ("tap help; back", "title"),
        ("tap ladder; tap figures; back; back; tap quick; back; tap replays; back", "title"),
        ("tap play; tap skip; back", "pause"),
        ("tap help", "help"),
        ("key Escape", "pause"),
        ("key Escape", "duel"),
        ("suspend; suspend; resume", "pause"),
        ("tap restart", "duel"),
        ("tap pause; tap home", "title"),
        (
            "tap help; tap next; tap back; tap next; tap next; tap next; tap next; tap next; tap next; tap next; tap next; tap done",
            "title",
        ),
    ] {
        assert_eq!(script.run(steps).screen(), screen, "after {steps}");
    }
}

#[test]
fn the_keyboard_alone_reaches_everything() {
    let mut script = Script::at_title();
    for (steps, screen) in [
        ("key Enter; key Escape; key ArrowUp; key Tab; key Tab; key Enter", "duel"),
        ("key KeyP; key KeyS; key KeyS; key KeyS; key KeyS; key Space", "title"),
        ("key Tab; key Tab; key Tab; key Tab; key Tab; key Enter", "help"),
        ("key Escape; key ArrowUp; key ArrowUp; key ArrowUp; key ArrowUp", "title"),
        ("key Space; key Space; wait 14000", "result"),
        ("key Enter", "duel"),
    ] {
        assert_eq!(script.run(steps).screen(), screen, "after {steps}");
    }
}

#[test]
fn a_button_is_pressed_only_by_a_release_inside_it() {
    let mut script = Script::at_title();
    let (x, y) = script.centre("play");
    script.run(format!("down 0 {x} {y}; move 0 5 5; up 0; down 0 {x} {y}; cancel 0"));
    assert_eq!(script.run(format!("down 0 5 5; move 0 {x} {y}; up 0")).screen(), "title");
    assert_eq!(
        script.run(format!("down 0 {x} {y}; move 0 5 5; move 0 {x} {y}; up 0")).screen(),
        "tutorial"
    );
}

#[test]
fn the_chosen_rival_is_the_one_played() {
    let ending = |choice: &str| {
        let game =
            Script::at_title().run(format!("tap quick; {choice}; tap start; wait 14000")).game();
        game["outcome"]["ending"].clone()
    };
    // Against a player who does nothing, only the hard bot has its gems before sudden death.
    assert_eq!([ending("tap previous-rival"), ending("")], ["gems", "time"]);
}

#[test]
fn the_language_changes_by_button_or_flag() {
    let label = |script: &mut Script| script.report()["widgets"][0]["label"].clone();
    assert_eq!(label(Script::at_title().run("tap settings; tap language; back")), "Jugar");
    let mut script = Script::start(Backend::Vulkan, None, &["--language", "es-MX"]);
    assert_eq!(
        [label(&mut script), label(script.run(spanish_to_english()).run("back"))],
        ["Jugar", "Play"]
    );
}

#[test]
fn the_app_opens_on_any_screen() {
    for screen in
        "title duel pause result help tutorial ladder quick replays figures settings benchmark"
            .split(' ')
    {
        assert_eq!(Script::start(Backend::Vulkan, None, &["--screen", screen]).screen(), screen);
    }
}

#[test]
fn an_arrow_moves_the_focus_to_what_lies_that_way_and_tab_goes_in_order() {
    let mut script = Script::at_title();
    assert!(script.report()["focus"].is_null());
    for (key, focus) in [
        ("ArrowDown", "play"),
        ("Tab", "ladder"),
        ("ArrowRight", "quick"),
        ("ArrowRight", "puzzles"),
        ("ArrowRight", "versus"),
        ("ArrowRight", "versus"),
        ("ArrowDown", "awards"),
        ("ArrowDown", "platformer"),
        ("ArrowLeft", "chess"),
        ("Tab", "platformer"),
    ] {
        assert_eq!(script.run(format!("key {key}")).report()["focus"], focus, "after {key}");
    }
    assert!(script.run("tap settings").report()["focus"].is_null());
}

#[test]
fn left_and_right_cross_a_wide_row_rather_than_leave_it() {
    for size in ["390x844", "1280x720"] {
        for (screen, left, right) in [
            ("ladder", "previous", "next"),
            ("puzzles", "previous", "next"),
            ("settings", "back", "benchmark"),
        ] {
            let mut script = Script::at_title();
            script.run(format!("device {size} 1; tap {screen}"));
            let mut focus_after = |key| script.run(format!("key {key}")).report()["focus"].take();
            assert!((0..40).any(|_| focus_after("Tab") == left), "{screen} at {size}");
            assert_eq!(["ArrowRight", "ArrowLeft"].map(focus_after), [right, left], "{size}");
        }
    }
}

fn focus_on(script: &mut Script, id: &str) {
    assert!((0..40).any(|_| script.run("key Tab").report()["focus"] == id), "{id}");
}

#[test]
fn up_and_down_keep_to_their_column_and_pass_over_no_row() {
    for (sizes, screen, from, key, path) in [
        (
            &["390x844", "320x568", "844x390"][..],
            "settings",
            "back",
            "ArrowDown",
            &["music-down", "effects-down", "haptics"][..],
        ),
        (&["844x390", "568x320"], "platformer", "play", "ArrowUp", &["previous", "back"]),
        (
            &["844x390", "568x320"],
            "puzzles",
            "play",
            "ArrowUp",
            &["create-level", "previous", "back"],
        ),
        (&["844x390", "568x320"], "title", "play", "ArrowUp", &["play"]),
    ] {
        for size in sizes {
            let mut script = Script::start(Backend::Vulkan, None, &["--screen", screen]);
            focus_on(script.run(format!("device {size} 1")), from);
            for &id in path {
                assert_eq!(
                    script.run(format!("key {key}")).report()["focus"],
                    id,
                    "{screen} at {size}"
                );
            }
        }
    }
}

#[test]
fn the_focus_is_where_it_was_left_on_coming_back_to_a_screen() {
    let mut script = Script::at_title();
    let expect = |script: &mut Script, steps: &str, screen: &str, focus: Option<&str>| {
        let report = script.run(format!("{steps}; wait 60")).report();
        assert_eq!((report["screen"].as_str(), report["focus"].as_str()), (Some(screen), focus));
    };
    focus_on(&mut script, "settings");
    expect(&mut script, "key Enter", "settings", None);
    focus_on(&mut script, "credits");
    expect(&mut script, "key Enter; wait 60; key Escape", "settings", Some("credits"));
    expect(&mut script, "key Escape", "title", Some("settings"));

    // A campaign closes the screens that led to it.
    focus_on(&mut script, "chess");
    expect(&mut script, "key Enter; wait 60;".repeat(3).trim_end_matches(';'), "dialogue", None);
    expect(&mut script, "back; tap home; back", "title", Some("chess"));
    expect(&mut script, "tap settings; back", "title", None);
}
