//! Snapshots of every screen, on both back ends.

use serde_json::json;

use crate::fields::*;
use crate::image::Image;
use crate::run::{Backend, Scratch, Script, shipped};

#[test]
fn menus() {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, None, &[]);
        script
            .run("device 390x844 1 47 0 34 0; wait 120")
            .picture()
            .assert_snapshot("title", backend);
        script.run("tap help; wait 30").picture().assert_snapshot("help", backend);
        script
            .run("back; tap settings; tap battery-saver; wait 30")
            .picture()
            .assert_snapshot("settings", backend);
        script.run("tap battery-saver; tap language; back; device 568x320 1; wait 30; key Tab; key Tab; key Tab");
        script.picture().assert_snapshot("title-small-spanish", backend);
    }
}

#[test]
fn a_duel_from_its_countdown_to_its_pause() {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, None, &[]);
        script.run("tap play; tap skip; wait 50").picture().assert_snapshot("countdown", backend);
        script.run("wait 700; down 0 330 640; wait 1").picture().assert_snapshot("aim", backend);
        script.run("tap pause; wait 20").picture().assert_snapshot("pause", backend);
    }
}

#[test]
fn a_good_shot_and_the_result() {
    let field = with(with(with(stack(4), 5, 3, "R R R R"), 6, 7, "B** B Y"), 7, 7, "P G");
    let scenario = |gems| solo(0, json!({ "field": field, "gems": gems, "shots": [red(1)] }));
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, Some(&scenario(2)), &[]);
        script.run("wait 32").picture().assert_snapshot("pop-and-drop", backend);
        let mut script = Script::start(backend, Some(&scenario(12)), &[]);
        script.run("wait 160").picture().assert_snapshot("result", backend);
    }
}

#[test]
fn a_double_reset_in_landscape() {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, Some(&shipped("double-reset")), &[]);
        script.run("device 844x390 1 0 47 21 47; wait 230");
        script.picture().assert_snapshot("double-reset-landscape", backend);
    }
}

#[test]
fn in_landscape_a_caption_lies_under_the_rivals_board() {
    let scenario = json!({ "twists": ["veil"], "sides": [{}, { "pressure": 7 }] });
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, Some(&scenario), &[]);
        script.run("device 844x390 1 0 47 21 47; wait 30");
        script.picture().assert_snapshot("caption-landscape", backend);
    }
}

#[test]
fn bonuses_are_named_and_what_is_coming_lies_under_the_line() {
    let field = with(with(red_rungs(2), 1, 0, "R R R R R* R R R R R"), 0, 0, "R");
    let own = json!({ "field": field, "shots": [red(1), red(100)], "pressure": 7 });
    let rivals =
        json!({ "field": with(stack(5), 5, 0, "R R R R R+chaos R R R R"), "shots": [red(60)] });
    let mut scenario = quiet(0, own, rivals);
    scenario["twists"] = json!(["foresight"]);
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, Some(&scenario), &[]);
        script.run("device 320x568 1; wait 100").picture().assert_snapshot("incoming", backend);
        script.run("device 390x844 1; wait 38").picture().assert_snapshot("bonuses", backend);
    }
}

#[test]
fn a_twist_can_cut_the_guide_short() {
    let mut scenario = solo(0, json!({}));
    scenario["twists"] = json!(["veil"]);
    let picture = Script::in_duel(&scenario).run("down 0 260 560; wait 10").picture();
    picture.assert_snapshot("short-guide", Backend::Vulkan);
}

#[test]
fn the_winner_and_a_boss_each_have_a_moment() {
    let mut script = Script::at_title();
    script.run("tap play; tap skip");
    script.play_on().run("tap next").play_on().run("tap next; wait 50");
    script.picture().assert_snapshot("boss", Backend::Vulkan);
    let mut script = Script::in_duel(&at_clock(10_790, quiet(0, json!({}), json!({ "gems": 3 }))));
    script.run("wait 55").picture().assert_snapshot("lost", Backend::Vulkan);
    script.run("wait 120").picture().assert_snapshot("defeat", Backend::Vulkan);
}

#[test]
fn death_and_the_rival_keep_their_moments_on_the_smallest_screens() {
    Script::in_duel(&at_clock(8990, solo(0, json!({}))))
        .run("device 568x320 1; wait 50")
        .picture()
        .assert_snapshot("small-sudden-death", Backend::Vulkan);
    Script::start(Backend::Vulkan, None, &["--screen", "result"])
        .run("device 320x568 1; wait 120")
        .picture()
        .assert_snapshot("small-ladder-win", Backend::Vulkan);
}

#[test]
fn a_clip_is_a_picture_for_each_tick() {
    let (scratch, mut script) = (Scratch::new(), Script::in_duel(&shipped("reset")));
    let game = script.run(format!("wait 70; clip 3 {}", scratch.path("my clip"))).game();
    let [first, last] =
        ["0001", "0003"].map(|it| Image::open(&scratch.path(&format!("my clip/{it}.png"))));
    assert!(game["tick"] == 73 && first.differing_pixels(&last) > 0);
    assert_eq!(last.differing_pixels(&script.picture()), 0);
}

#[test]
fn turning_the_phone_pauses_and_resizing_does_not() {
    let mut script = Script::in_duel(&shipped("bots"));
    assert_eq!(script.run("device 844x390 1; wait 10; device 800x400 1").screen(), "duel");
    assert_eq!(script.run("device 390x844 1").screen(), "pause");
}

#[test]
fn feedback_grows_with_the_feat_in_sound_and_touch() {
    let feedback = |rows: usize| {
        let reds = (0..rows).fold(with(stack(5), 5, 4, "R R"), |field, row| {
            with(field, 4 - row, 0, "R R R R R R R R R R")
        });
        let report = Script::in_duel(&solo(0, json!({ "field": reds, "shots": [red(1)] })))
            .run("wait 30")
            .report();
        let clears = report["sounds"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it.as_str().unwrap().ends_with("_clear"));
        json!([clears, report["requests"]["haptic"]])
    };
    assert_eq!(
        json!([0, 1, 2].map(feedback)),
        json!([[null, "light"], ["great_clear", "medium"], ["huge_clear", "heavy"]])
    );
}

/// The arenas take turns, so that each is seen too.
#[test]
fn each_power_at_work() {
    let aim = "wait 60; down 0 260 560";
    let moments = [
        ("lightning", "wait 24"),
        ("bomb", "wait 22"),
        ("freeze", "wait 70"),
        ("laser", "wait 60; down 0 260 560; up 0; wait 27"),
        ("rainbow", aim),
        ("triple", aim),
        ("chaos", "wait 70"),
        ("block", "wait 330"),
        ("steal", "wait 332"),
    ];
    for (index, (power, steps)) in moments.into_iter().enumerate() {
        let field =
            with(with(stack(5), 5, 4, &format!("R+{power} R")), 2, 8, &format!("B+{power}"));
        let (user, other) = (json!({ "field": field, "shots": [red(1)] }), json!({ "gems": 4 }));
        let mut scenario = if index < 6 { quiet(0, user, other) } else { quiet(0, other, user) };
        scenario["arena"] = (index % 5 + 1).into();
        for backend in Backend::BOTH {
            let picture = Script::start(backend, Some(&scenario), &[]).run(steps).picture();
            picture.assert_snapshot(&format!("power-{power}"), backend);
        }
    }
}
