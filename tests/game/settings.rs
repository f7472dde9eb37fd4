//! Each setting is kept and does what it says, and none changes a match.

use serde_json::{Value, json};

use crate::fields::*;
use crate::run::{Backend, Scratch, Script, shipped};

const EVERYTHING: &str = "tap music-down; tap effects-up; tap effects-up; tap haptics; tap left-hand; \
                          tap reduced-motion; tap battery-saver; tap language";

/// The app, started again after `steps` on the settings screen.
pub fn with_settings(data: &Scratch, steps: &str, scenario: Option<&Value>) -> Script {
    let flags = ["--data-dir", &data.path("")];
    Script::start(Backend::Vulkan, None, &flags).run("tap settings").run(steps).report();
    Script::start(Backend::Vulkan, scenario, &flags)
}

#[test]
fn every_setting_survives_a_kill() {
    let progress = with_settings(&Scratch::new(), EVERYTHING, None).report()["progress"].take();
    let expected = json!({
        "music": 60, "effects": 100, "haptics": false,
        "left_hand": true, "reduced_motion": true, "battery_saver": true,
    });
    assert_eq!((&progress["settings"], &progress["language"]), (&expected, &json!("es")));
}

#[test]
fn no_setting_changes_a_replay() {
    let [usual, changed] = ["", EVERYTHING].map(|steps| {
        let data = Scratch::new();
        let mut script = with_settings(&data, steps, None);
        script.run("tap play; tap skip; wait 90");
        for turn in 0..40 {
            script.run(format!(
                "down 0 {} 500; wait 9; up 0; wait 60; key ArrowDown",
                30 + turn * 67 % 330
            ));
        }
        let end = script.run("wait 14000").game();
        assert_eq!(script.run("tap watch; wait 12000").game(), end);
        std::fs::read_to_string(data.path("replay-1.json")).unwrap()
    });
    assert!(usual == changed && usual.len() > 10_000);
}

#[test]
fn with_haptics_off_nothing_is_felt() {
    let data = Scratch::new();
    let mut script = with_settings(&data, "tap haptics", Some(&solo(0, filling(0))));
    assert_eq!(script.run("wait 30").report()["requests"]["haptic"], Value::Null);
}

#[test]
fn reduced_motion_has_no_flash_and_no_shake() {
    let bright = |script: &mut Script| {
        script.run("wait 11").picture().count(|it| it.iter().all(|&it| it > 180))
    };
    let (data, scenario) = (Scratch::new(), solo(0, filling(0)));
    let [usual, calm] = ["", "tap reduced-motion"]
        .map(|steps| bright(&mut with_settings(&data, steps, Some(&scenario))));
    assert!(usual > 200_000 && calm < 30_000, "{usual} {calm}");

    let mut script = with_settings(&data, "", Some(&solo(0, json!({ "field": stack(11) }))));
    let [before, after] =
        [(); 2].map(|()| script.run("wait 2").picture().crop(100.0..300.0, 400.0..600.0));
    assert_eq!(before.differing_pixels(&after), 0);
}

#[test]
fn a_left_hand_gets_the_buttons_the_next_bubble_and_the_board_on_its_side() {
    let data = Scratch::new();
    let mut right = Script::in_duel(&shipped("warning-orange"));
    let mut left = with_settings(&data, "tap left-hand", Some(&shipped("warning-orange")));
    assert!(left.centre("pause").0 < 50.0 && right.centre("pause").0 > 340.0);
    left.run("wait 20").picture().assert_snapshot("left-hand", Backend::Vulkan);
    let ((x, y), before) = (left.centre("launcher"), left.player());
    assert_eq!(
        left.run(format!("down 0 {} {}; up 0; wait 1", x + 65.0, y + 10.0)).player()["loaded"],
        before["next"]
    );
    let [left, right] = [&mut left, &mut right]
        .map(|it| it.run("wait 1; device 844x390 1; wait 1; tap resume").centre("field").0);
    assert!(left < 422.0 && right > 422.0);
}

#[test]
fn reduced_motion_calms_the_confetti() {
    let won = at_clock(10_799, solo(0, json!({ "gems": 3 })));
    let [usual, calm] = ["", "tap reduced-motion"].map(|steps| {
        let data = Scratch::new();
        let mut script = with_settings(&data, steps, Some(&won));
        let [before, after] = ["wait 115", "wait 3"]
            .map(|wait| script.run(wait).picture().crop(0.0..390.0, 380.0..520.0));
        before.differing_pixels(&after)
    });
    assert!(calm < usual / 2, "{usual} {calm}");
}
