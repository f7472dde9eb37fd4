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
        script.run("tap play; wait 50").picture().assert_snapshot("countdown", backend);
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
