//! Thumbs and keys, in the test room.

use super::with_flags;
use crate::run::Script;

fn test_room() -> Script {
    let mut script = with_flags(&["--screen", "level"]);
    script.run("wait 5");
    script
}

impl Script {
    fn x(&mut self) -> f64 {
        self.game()["x"].as_f64().unwrap()
    }

    /// `step` is `down` or `move`.
    fn finger(&mut self, step: &str, finger: u8, id: &str) -> &mut Self {
        let (x, y) = self.centre(id);
        self.run(format!("{step} {finger} {x} {y}"))
    }
}

#[test]
fn a_thumb_slides_from_right_to_left_and_from_jump_to_attack() {
    let mut script = test_room();
    let start = script.x();
    let turn = script.finger("down", 0, "right").run("wait 20").x();
    assert!(
        turn > start + 20.0 && script.finger("move", 0, "left").run("wait 20").x() < turn - 10.0
    );
    assert_eq!(script.finger("down", 1, "jump").run("wait 8").game()["is_grounded"], false);
    assert_eq!(script.finger("move", 1, "attack").run("wait 2").game()["action"], "dive");
}

#[test]
fn a_tap_within_one_tick_counts_and_a_cancelled_one_does_not() {
    let mut script = test_room();
    assert_eq!(script.finger("down", 0, "attack").run("cancel 0; wait 2").game()["action"], "free");
    assert_eq!(script.run("tap attack; wait 2").game()["action"], "swing");
}

#[test]
fn the_controls_meet_with_no_gaps_and_change_sides() {
    for device in ["390x844 1", "320x568 1", "844x390 1 0 47 21 47"] {
        let mut script = with_flags(&["--screen", "level"]);
        script.run(format!("device {device}; wait 5"));
        let [left, right, jump, attack, special] =
            ["left", "right", "jump", "attack", "special"].map(|id| script.widget(id));
        let meet = |one: [f64; 4], other: [f64; 4], axis: usize| {
            (one[axis] + one[axis + 2] - other[axis]).abs() < 0.01
        };
        assert!(meet(left, right, 0) && meet(attack, jump, 0));
        if device.starts_with("844") {
            assert!(meet(special, attack, 0) && special[1] == attack[1]);
        } else {
            assert!(meet(special, jump, 1) && meet(special, attack, 1));
        }
        script.run("tap pause; tap controls; tap left-hand; back; tap resume");
        assert!(
            ["jump", "attack", "left", "right"].map(|id| script.widget(id)[0]).is_sorted(),
            "{device}"
        );
    }
}

#[test]
fn keys_do_everything_and_hide_the_touch_controls_until_the_next_touch() {
    let mut script = test_room();
    let [x, y, width, height] = script.widget("jump");
    let is_shown = |script: &mut Script| {
        let button = script.picture().crop(x..x + width, y..y + height);
        button.count(|[red, green, _]| green > 140 && red < 70) > 100
    };
    assert!(is_shown(&mut script));
    let start = script.x();
    assert!(script.run("keydown KeyD; wait 10; keyup KeyD; wait 9").x() > start + 10.0);
    assert_eq!(script.run("key KeyX; wait 2").game()["action"], "swing");
    assert_eq!(
        script.run("wait 30; keydown Space; wait 6; key KeyJ; wait 2").game()["action"],
        "dive"
    );
    assert!(!is_shown(&mut script));
    assert!(is_shown(script.run("down 0 100 300; up 0")));
}

#[test]
fn a_pause_lets_go_of_every_finger_and_counts_down() {
    let mut script = test_room();
    let game = script.finger("down", 0, "right").run("wait 9; lose-focus").game();
    assert_eq!(script.run("tap resume; wait 90").game(), game);
    let stopped = script.run("wait 10").x();
    assert_eq!(script.run("wait 30").x(), stopped);
}

#[test]
fn the_card_waits_for_mashing_to_stop_and_a_held_arrow_outlasts_the_retry() {
    let mut script = with_flags(&["--level", "mind-the-gap"]);
    script.run("keydown ArrowRight");
    while script.run("wait 5").game()["outcome"].is_null() {}
    assert_eq!(script.run(["key KeyX; wait 10"; 12].join(";")).screen(), "level");
    assert_eq!(script.run("wait 30").screen(), "fallen");
    let start = script.run("key Space").x();
    assert!(script.run("wait 30").x() > start + 20.0);
}

#[test]
fn a_way_is_held_until_the_last_of_its_keys_is_let_go() {
    let mut script = test_room();
    let start = script.run("keydown ArrowRight; keydown KeyD; keydown KeyD; keyup ArrowRight").x();
    assert!(script.run("wait 15").x() > start + 15.0);
    let stopped = script.run("keyup KeyD; wait 10").x();
    assert_eq!(script.run("wait 10").x(), stopped);
}
