//! Snapshots of every screen, on both back ends.

use serde_json::json;

use crate::fields::*;
use crate::run::{Backend, Script, shipped};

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
        ("block", "wait 150"),
        ("steal", "wait 152"),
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
