//! A finger that was meant for one screen presses nothing on the next, and a restart can be undone.

use serde_json::{Value, json};

use crate::fields::*;
use crate::run::{Backend, Scratch, Script, shipped};

impl Script {
    /// As a finger, which the `tap` step is not.
    pub fn touch_at(&mut self, (x, y): (f64, f64)) -> &mut Self {
        self.run(format!("down 0 {x} {y}; wait 2; up 0"))
    }

    pub fn double_tap(&mut self, id: &str) -> &mut Self {
        let (x, y) = self.centre(id);
        self.touch_at((x, y)).run("wait 10").touch_at((x + 6.0, y - 4.0)).run("wait 30")
    }

    pub fn has(&mut self, id: &str) -> bool {
        self.report()["widgets"].as_array().unwrap().iter().any(|widget| widget["id"] == id)
    }
}

fn start(saves: &Scratch) -> Script {
    Script::start(Backend::Vulkan, None, &["--data-dir", &saves.path("")])
}

#[test]
fn a_double_tap_on_continue_or_on_a_rival_keeps_the_waiting_duel() {
    for device in ["320x568", "390x844", "844x390"] {
        let mut script = Script::in_duel(&shipped("reset"));
        let waiting = script.run(format!("device {device} 1; wait 100; tap pause")).game();
        let report = script.run("tap home; wait 30").double_tap("play").report();
        assert_eq!((&report["screen"], &report["game"]), (&json!("pause"), &waiting));
        assert_eq!(script.run("tap home; tap ladder").double_tap("rival-1").screen(), "waiting");
    }
}

#[test]
fn a_double_tap_fires_no_puzzle_shot_but_the_next_tap_does() {
    let mut script = Script::at_title();
    assert_eq!(script.run("tap puzzles").double_tap("level-1").game()["is_flying"], false);
    let resume = script.run("tap pause").centre("resume");
    assert_eq!(script.double_tap("resume").run("wait 60").game()["shots"], 0);
    assert_eq!(script.touch_at(resume).run("wait 100").game()["shots"], 1);
}

#[test]
fn a_quick_finger_elsewhere_and_a_scripts_tap_are_deliberate() {
    let mut script = Script::at_title();
    let back = script.run("tap settings").centre("back");
    let settings = script.run("back; wait 30").centre("settings");
    assert_eq!(script.touch_at(settings).touch_at(back).screen(), "title");
    assert_eq!(script.run("tap settings; tap back; tap settings").screen(), "settings");
}

#[test]
fn shots_after_the_end_of_a_duel_leave_its_result_until_the_player_stops() {
    let ending = at_clock(10_799, solo(0, json!({})));
    let rematch = Script::in_duel(&ending).run("wait 90").centre("rematch");
    let touch = format!("down 0 {} {}; up 0", rematch.0, rematch.1);
    for (press, interval) in [(&*touch, 8), (&touch, 30), (&touch, 50), ("key Space", 25)] {
        let mut script = Script::in_duel(&ending);
        (0..600 / interval).for_each(|_| _ = script.run(format!("{press}; wait {interval}")));
        assert_eq!(script.screen(), "result", "{press} every {interval}");
        assert_eq!(script.run(format!("wait 60; {press}")).screen(), "duel");
    }
}

#[test]
fn shots_after_a_lost_puzzle_do_not_spend_the_skip() {
    let lose = |script: &mut Script, at| {
        while script.touch_at(at).run("wait 28").game()["outcome"].is_null() {}
    };
    let start = || Script::start(Backend::Vulkan, None, &["--puzzle", "81"]);
    let mut rehearsal = start();
    lose(&mut rehearsal, (30.0, 640.0));
    let skip = rehearsal.run("wait 100").centre("skip");
    let mut script = start();
    lose(&mut script, (30.0, 640.0));
    (0..20).for_each(|_| _ = script.touch_at(skip).run("wait 28"));
    assert_eq!((script.screen().as_str(), script.has("skip")), ("buried", true));
}

#[test]
fn slow_shots_do_not_spend_the_skip_either() {
    let start = || Script::start(Backend::Vulkan, None, &["--puzzle", "81"]);
    let mut rehearsal = start();
    while rehearsal.touch_at((30.0, 640.0)).run("wait 28").game()["outcome"].is_null() {}
    let skip = rehearsal.run("wait 100").centre("skip");
    for waits in [&[64][..], &[76], &[88], &[64, 64, 64, 88]] {
        let (mut script, mut waits) = (start(), waits.iter().cycle());
        let mut shoot = |script: &mut Script, at| {
            script.touch_at(at).run(format!("wait {}", waits.next().unwrap())).game()
        };
        while shoot(&mut script, (skip.0, skip.1 - 40.0))["outcome"].is_null() {}
        (0..10).for_each(|_| _ = shoot(&mut script, skip));
        assert_eq!((script.screen().as_str(), script.has("skip")), ("buried", true));
        assert_eq!(script.run("wait 60").touch_at(skip).game()["level"], 2);
    }
}

/// The steps into each game, those that play a little of it, and those that bring it back.
const GAMES: [[&str; 3]; 3] = [
    ["tap quick; tap start", "wait 100; tap field; wait 100", "tap play"],
    ["tap puzzles; tap play", "down 0 250 560; up 0; wait 200", "tap puzzles; tap play"],
    [
        "tap platformer; tap play; tap start",
        "keydown ArrowRight; wait 40; keyup ArrowRight",
        "tap platformer; tap play",
    ],
];

fn played(saves: &Scratch, [enter, play, _]: [&str; 3]) -> (Script, Value) {
    let mut script = start(saves);
    let game = script.run(format!("{enter}; {play}; tap pause")).game();
    (script, game)
}

#[test]
fn a_restart_can_be_undone_in_every_game_and_what_comes_back_is_saved() {
    for steps in GAMES {
        for undo in ["wait 300; tap undo", "key Backspace", "tap pause; wait 900; tap undo"] {
            let saves = Scratch::new();
            let (mut script, game) = played(&saves, steps);
            assert_ne!(script.run("tap restart").game(), game);
            assert_eq!(script.run(undo).game(), game, "{steps:?}");
            assert!(!script.has("undo"));
            drop(script);
            assert_eq!(start(&saves).run(steps[2]).game(), game, "{steps:?}");
        }
    }
}

#[test]
fn the_undo_outlasts_a_second_restart_and_lapses_after_8_s_of_play() {
    for steps in GAMES {
        let saves = Scratch::new();
        let (mut script, game) = played(&saves, steps);
        assert_eq!(
            script.run("tap restart; wait 30; tap pause; tap restart; tap undo").game(),
            game
        );
        assert!(script.run("tap restart; wait 479").has("undo"));
        assert!(!script.run("wait 1").has("undo"));
    }
}

#[test]
fn each_restart_that_threw_play_away_can_be_undone_in_turn() {
    for steps in GAMES {
        let saves = Scratch::new();
        let (mut script, first) = played(&saves, steps);
        let second = script.run(format!("tap restart; wait 50; {}; tap pause", steps[1])).game();
        assert_eq!(script.run("tap restart; tap undo").game(), second, "{steps:?}");
        assert_eq!(script.run("tap undo").game(), first, "{steps:?}");
        assert!(!script.has("undo"));
    }
}

#[test]
fn a_puzzle_that_comes_back_before_its_first_shot_is_saved() {
    let [enter, shot, _] = GAMES[1];
    for play in ["wait 5", "tap launcher; wait 5"] {
        let saves = Scratch::new();
        let (mut script, game) = played(&saves, [enter, play, enter]);
        assert_eq!(script.run(format!("tap restart; wait 50; {shot}")).game()["shots"], 1);
        assert_eq!(script.run("tap undo").game(), game);
        drop(script);
        assert_eq!(start(&saves).run(enter).game(), game, "{play}");
    }
}

#[test]
fn f5_under_any_screen_can_be_undone() {
    for steps in [GAMES[0], GAMES[2]] {
        let saves = Scratch::new();
        let (mut script, game) = played(&saves, steps);
        assert_ne!(script.run("tap settings; key F5").game(), game);
        assert_eq!(script.run("tap undo").game(), game, "{steps:?}");
    }
}
