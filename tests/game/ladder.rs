//! The tutorial, the ladder and quick matches, from a fresh install.

use serde_json::{Value, json};

use crate::run::{Backend, Scratch, Script};

fn start(data: &Scratch) -> Script {
    Script::start(Backend::Vulkan, None, &["--data-dir", &data.path("")])
}

fn label(script: &mut Script, id: &str) -> Value {
    let mut widgets = script.report()["widgets"].take();
    widgets.as_array_mut().unwrap().iter_mut().find(|it| it["id"] == id).unwrap()["label"].take()
}

#[test]
fn from_a_fresh_install_through_the_tutorial_to_a_ladder_win_by_touch_and_all_of_it_is_kept() {
    let data = Scratch::new();
    let mut script = start(&data);
    assert_eq!(script.run("tap play").screen(), "tutorial");
    let report = script.play_on().report();
    assert!(report["screen"] == "duel" && report["progress"]["lessons"] == 8, "{report}");
    assert_eq!(report["game"]["twist"], "first-steps");

    let report = script.play_on().report();
    let (progress, game) = (&report["progress"], &report["game"]);
    assert!(report["screen"] == "result" && game["outcome"]["winner"] == 0, "{report}");
    let [own, rivals] = [0, 1].map(|side| game["sides"][side]["gems"].as_u64().unwrap());
    let stars = 1 + u64::from(own >= rivals + 5) + u64::from(game["sides"][0]["resets"] == 0);
    assert_eq!((&progress["stars"][0], &progress["stars"][1]), (&json!(stars), &json!(0)));
    assert!(
        progress["feats"]["gems"].as_u64() >= Some(own)
            && progress["feats"]["bubbles"].as_u64() > Some(100)
    );
    assert!(progress["played"] == game["clock"] && progress["powers_met"] != json!([]));
    assert_eq!(label(&mut script, "next"), "Next rival");
    script.run("wait 100").picture().assert_snapshot("ladder-win", Backend::Vulkan);
    drop(script);

    let mut script = start(&data);
    assert_eq!(&script.report()["progress"], progress);
    script.run("tap ladder; wait 30").picture().assert_snapshot("ladder", Backend::Vulkan);
    assert_eq!(script.run("tap rival-3").screen(), "ladder", "the third rival is still locked");
    assert_eq!(
        script.run("back; tap replays; tap replay-1; tap speed; tap speed; wait 3000").game(),
        *game
    );
    script.run("back; back; tap play; wait 12000; tap home");
    assert_eq!(script.report()["progress"]["replays"][0]["rival"], "ladder-2");
}

#[test]
fn a_miss_sets_the_lesson_up_again_and_a_kill_goes_back_to_the_lesson_reached() {
    let data = Scratch::new();
    let mut script = start(&data);
    let field = script.run("tap play").player()["field"].take();
    assert_ne!(script.run("down 0 60 500; up 0; wait 50").player()["field"], field);
    assert_eq!(script.run("wait 60").player()["field"], field);
    script.take_a_shot();
    let second = script.run("wait 130").player()["field"].take();
    script.picture().assert_snapshot("tutorial", Backend::Vulkan);
    assert_ne!(second, field);
    assert_eq!(start(&data).run("tap play").player()["field"], second);
}

#[test]
fn the_bank_lesson_cannot_be_passed_without_a_bounce() {
    let mut scenario = crate::run::shipped("tutorial/bank");
    scenario["ticks"] = 60.into();
    // Flatter than 60 degrees, a shot meets the wall before the red bubbles.
    let popping = (38..=135).filter(|&degrees| {
        scenario["sides"][0]["shots"] = json!([{ "tick": 1, "degrees": degrees }]);
        crate::run::sim(scenario.clone()).values(0, "shot_landed", "popped") != [0]
    });
    let popping = Vec::from_iter(popping);
    assert!(popping.len() >= 11 && popping.iter().all(|&degrees| degrees < 60), "{popping:?}");
}

#[test]
fn the_tutorial_is_offered_once_and_can_be_skipped_or_taken_again() {
    for skip in ["tap skip", "key Escape; key Tab; key Tab; key Tab; key Enter"] {
        let data = Scratch::new();
        assert_eq!(start(&data).run("tap play").run(skip).screen(), "duel");
        let mut script = start(&data);
        let waiting = script.run("tap play; wait 200; tap pause").game();
        assert_eq!(script.run("tap home; tap help; tap tutorial").screen(), "tutorial");
        assert_eq!(script.run("tap pause; tap resume; tap skip; tap play").game(), waiting);
    }
}

#[test]
fn a_new_power_holds_the_match_under_its_card_once() {
    let mut script = Script::at_title();
    script.run("tap play; tap skip; wait 1290; tap field; wait 100");
    assert_eq!(script.game()["tick"], 1200, "a tap in mid-volley does not dismiss it");
    script.picture().assert_snapshot("card", Backend::Vulkan);
    let player = script.run("tap field; wait 100").player();
    assert!(
        script.game()["tick"] == 1210 && player["shots_in_flight"] == 0,
        "that tap never fires"
    );

    // The plaza has two powers, so at most one more card can ever hold a match there.
    let held = (0..6).filter(|_| {
        script.run("wait 800; tap pause; tap restart; wait 1400").game()["tick"] == 1200
    });
    assert_eq!(held.count(), 1);
}

#[test]
fn a_quick_match_offers_what_is_open_and_earns_no_stars() {
    let mut script = Script::at_title();
    script
        .run("tap quick; tap next-arena; wait 30")
        .picture()
        .assert_snapshot("quick", Backend::Vulkan);
    assert_eq!(script.report()["progress"]["arena"], 1);
    let rivals =
        [(); 3].map(|()| script.run("tap next-rival").report()["progress"]["rival"].take());
    assert_eq!(rivals, ["medium", "hard", "easy"]);
    let progress = script.run("tap start").play_on().report()["progress"].take();
    assert!(progress["records"]["easy"]["wins"] == 1 && progress["stars"][0] == 0, "{progress}");
}

#[test]
fn beating_an_arenas_three_rivals_opens_the_next_everywhere() {
    let mut script = Script::at_title();
    script.run("tap play; tap skip");
    for _ in 0..3 {
        script.play_on().run("tap next");
    }
    assert_eq!(script.report()["music"]["track"], "cemetery");
    assert_eq!(label(script.run("tap pause; tap home; tap ladder"), "rival-1"), "Don Pala");
    assert_eq!(
        script.run("back; tap quick; tap next-arena; tap start; tap abandon").report()["music"]["track"],
        "cemetery"
    );
}

#[test]
fn a_lesson_counts_down_after_a_pause() {
    let mut script = Script::at_title();
    let paused = script.run("tap play; wait 20; tap pause").game();
    assert_eq!(script.run("tap resume; wait 40; tap field; wait 50").game(), paused);
    assert_eq!(script.run("wait 1").game()["tick"], 21);
}

#[test]
fn the_tutorial_takes_under_a_minute_with_three_seconds_to_think_over_each_shot() {
    let (mut script, mut ticks) = (Script::at_title(), 0);
    script.run("tap play");
    while script.screen() == "tutorial" && ticks < 3600 {
        let report = script.report();
        let (lesson, side) = (&report["progress"]["lessons"], &report["game"]["sides"][0]);
        // A lesson that is passed stays up for a moment, and the reset is only watched.
        let is_praised =
            side["streak"] == 4 || side["score"] != 0 && (*lesson != 4 || side["gems"] != 0);
        if is_praised || *lesson == 6 {
            script.run("wait 5");
            ticks += 5;
        } else {
            script.run("wait 126").take_a_shot();
            ticks += 180;
        }
    }
    assert!((2000..3600).contains(&ticks), "{ticks}");
}

#[test]
fn the_lessons_pressure_lands_on_one_who_waits_and_is_set_up_again() {
    let mut script = Script::at_title();
    script.run("tap play");
    for _ in 0..60 {
        if script.player()["pressure"] == 0 {
            script.take_a_shot();
        }
    }
    let rows = |script: &mut Script| script.player()["field"].as_array().unwrap().len();
    let before = rows(&mut script);
    while script.player()["pressure"] != 0 {
        script.run("wait 10");
    }
    assert_eq!(rows(&mut script), before + 1);
    assert_eq!((rows(script.run("wait 60")), &script.player()["pressure"]), (before, &json!(4)));
}
