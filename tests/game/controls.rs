//! Touch and keys in a duel.

use serde_json::json;

use crate::fields::*;
use crate::run::Script;

struct Duel {
    script: Script,
    launcher: (f64, f64),
}

impl Duel {
    fn new() -> Self {
        let side = json!({ "field": stack(3), "loaded": "R", "next": "B" });
        let mut script = Script::in_duel(&solo(0, side));
        Self { launcher: script.centre("launcher"), script }
    }

    /// In `steps`, `@X,Y` is the point X to the right of the launcher and Y above it.
    fn run(&mut self, steps: &str) -> &mut Self {
        let words = steps
            .replace(';', " ;")
            .split(' ')
            .map(|word| {
                let Some((x, y)) = word.strip_prefix('@').and_then(|it| it.split_once(',')) else {
                    return word.to_string();
                };
                let [x, y] = [x, y].map(|offset| offset.parse::<f64>().unwrap());
                format!("{} {}", self.launcher.0 + x, self.launcher.1 - y)
            })
            .collect::<Vec<_>>();
        self.script.run(words.join(" "));
        self
    }

    /// After one more tick: the shots in flight, the aim, and the loaded colour.
    fn next_tick(&mut self) -> (u64, f64, String) {
        let side = self.script.run("wait 1").player();
        let loaded = side["loaded"].as_str().unwrap().into();
        (side["shots_in_flight"].as_u64().unwrap(), side["degrees"].as_f64().unwrap(), loaded)
    }

    fn shots(&mut self) -> u64 {
        self.next_tick().0
    }
}

#[test]
fn a_drag_aims_and_its_release_fires() {
    let mut duel = Duel::new();
    assert_eq!(duel.run("down 0 @-100,100").next_tick(), (0, 135.0, "red".into()));
    assert_eq!(duel.run("move 0 @150,150").next_tick(), (0, 45.0, "red".into()));
    assert_eq!(duel.run("up 0").next_tick(), (1, 45.0, "blue".into()));
}

#[test]
fn a_press_and_release_inside_one_tick_counts() {
    assert_eq!(Duel::new().run("tap field").next_tick(), (1, 90.0, "blue".into()));
    assert_eq!(Duel::new().run("key Space").shots(), 1);
}

#[test]
fn the_aim_stops_at_15_and_165_degrees() {
    let mut duel = Duel::new();
    assert_eq!(duel.run("down 0 @150,2").next_tick().1, 15.0);
    assert_eq!(duel.run("move 0 @-150,2").next_tick().1, 165.0);
}

#[test]
fn sliding_below_the_launcher_cancels_and_sliding_back_does_not() {
    assert_eq!(Duel::new().run("down 0 @90,90; move 0 @90,-10; up 0").shots(), 0);
    assert_eq!(Duel::new().run("down 0 @90,90; move 0 @0,-10; up 0").next_tick().2, "red");
    assert_eq!(Duel::new().run("down 0 @90,90; move 0 @90,-10; move 0 @9,90; up 0").shots(), 1);
}

#[test]
fn a_cancelled_or_unknown_touch_never_fires() {
    assert_eq!(Duel::new().run("down 0 @0,200; cancel 0; up 0; move 7 @0,200; up 7").shots(), 0);
}

#[test]
fn a_touch_on_the_rivals_side_does_nothing() {
    assert_eq!(Duel::new().run("down 0 150 100; up 0").next_tick(), (0, 90.0, "red".into()));
}

#[test]
fn a_tap_on_the_launcher_swaps_and_a_drag_from_it_aims() {
    assert_eq!(Duel::new().run("tap launcher").next_tick(), (0, 90.0, "blue".into()));
    assert_eq!(
        Duel::new().run("down 0 @0,0; move 0 @90,90; up 0").next_tick(),
        (1, 45.0, "blue".into())
    );
    let mut duel = Duel::new();
    duel.run("tap launcher; tap field; wait 40");
    assert!(duel.script.player()["field"][4].as_str().unwrap().contains('B'));
}

#[test]
fn a_second_finger_swaps_while_the_first_aims() {
    let mut duel = Duel::new();
    assert_eq!(
        duel.run("down 0 @100,100; down 2 @0,0; up 2").next_tick(),
        (0, 45.0, "blue".into())
    );
    assert_eq!(duel.run("up 0").shots(), 1);
}

#[test]
fn touches_that_never_end_lock_no_finger_out() {
    let ghosts: String = (0..30).map(|finger| format!("down {finger} @-100,100; ")).collect();
    assert_eq!(
        Duel::new().run(&format!("{ghosts}tap field")).next_tick(),
        (1, 90.0, "blue".into())
    );
}

#[test]
fn a_tap_that_slips_off_the_launcher_or_hits_its_arrows_still_swaps() {
    for steps in
        ["down 0 @28,2; move 0 @38,3; up 0", "down 0 @-40,14; up 0", "down 0 @-65,-10; up 0"]
    {
        assert_eq!(Duel::new().run(steps).next_tick(), (0, 90.0, "blue".into()), "{steps}");
    }
}

#[test]
fn sliding_back_onto_the_launcher_cancels() {
    assert_eq!(
        Duel::new().run("down 0 @0,200; move 0 @6,5; up 0").next_tick(),
        (0, 90.0, "red".into())
    );
}

#[test]
fn a_resting_or_lingering_thumb_does_not_lock_the_other_out() {
    assert_eq!(Duel::new().run("down 0 @170,-20; down 1 @0,200; up 1; up 0").shots(), 1);
    let mut duel = Duel::new();
    duel.run("down 0 @150,20; down 1 @-90,90; up 0; wait 30; move 1 @-100,100; up 1");
    assert_eq!(duel.next_tick().1, 135.0);
    assert_eq!(duel.shots(), 2);
}

#[test]
fn a_swap_during_the_countdown_is_kept() {
    let mut duel = Duel::new();
    assert_eq!(duel.run("tap pause; tap resume; tap launcher; wait 90").next_tick().2, "blue");
}

#[test]
fn the_result_waits_a_little_for_a_player_who_is_still_shooting() {
    let mut script = Script::in_duel(&at_clock(10_799, solo(0, json!({}))));
    assert_eq!(script.run("wait 70; key Space; wait 39").screen(), "duel");
    assert_eq!(script.run("key Space; wait 40").screen(), "result");
}

#[test]
fn a_shot_released_in_the_cooldown_leaves_when_it_ends() {
    let mut duel = Duel::new();
    duel.run("down 0 @150,20; up 0; wait 10; down 0 @150,20; up 0; wait 13");
    assert_eq!([duel.shots(), duel.shots()], [1, 2]);
}

#[test]
fn a_shot_released_in_a_freeze_is_not_kept() {
    let mut script = Script::in_duel(&solo(0, filling(0)));
    let lifted = script.run("wait 20; tap field; wait 20").player()["field"].clone();
    assert_eq!(script.run("wait 100").player()["field"], lifted);
}

#[test]
fn keys_aim_finely_then_fast_and_swap() {
    let mut duel = Duel::new();
    assert_eq!(duel.run("key ArrowLeft").next_tick().1, 90.25);
    assert_eq!(duel.run("keydown KeyD; wait 70").next_tick().1, 15.0);
    assert_eq!(
        duel.run("keyup KeyD; key ArrowLeft; key ArrowDown").next_tick(),
        (0, 15.25, "blue".into())
    );
}

#[test]
fn a_rotation_or_a_suspend_lets_go_of_every_finger_and_key() {
    let mut duel = Duel::new();
    assert_eq!(
        duel.run("wait 1; down 0 @0,200; device 844x390 1; tap resume; wait 100; up 0").shots(),
        0
    );
    duel.run("device 390x844 1; tap resume; wait 100; down 0 @0,200; keydown ArrowLeft; suspend; resume; tap resume");
    let (shots, degrees, _) = duel.run("wait 100; up 0").next_tick();
    assert_eq!((shots, degrees), (0, 90.25));
}

#[test]
fn the_tap_that_resumes_never_fires_and_play_waits_for_a_countdown() {
    let mut duel = Duel::new();
    duel.run("wait 10; tap pause; wait 100; tap resume; tap field; wait 90");
    assert_eq!(duel.script.game()["tick"], 10);
    assert_eq!((duel.shots(), duel.script.game()["tick"].clone()), (0, json!(11)));
}

#[test]
fn developers_keys_slow_step_and_restart() {
    let mut script = Duel::new().script;
    assert_eq!(script.run("key F6; wait 51; key F6").game()["tick"], 10);
    assert_eq!(script.run("key F7; wait 30; key F7; wait 30").game()["tick"], 12);
    assert_eq!(script.run("key F8; wait 5").game()["tick"], 17);
    assert_eq!(script.run("key F5").game()["tick"], 0);
    let bare = script.run("wait 30").picture();
    assert!(script.run("key F3").picture().differing_pixels(&bare) > 5000);
}
