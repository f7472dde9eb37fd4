//! The poster's medals, ghosts, assists, and the bot that shows what they are worth.

use serde_json::{Value, json};

use super::{stored_inputs, ticks, with_flags};
use crate::run::{Scratch, Script, json_lines, read, reprieve};

const FIRST: &str = "mind-the-gap";

fn at_menu(data: &Scratch) -> Script {
    let mut script = with_flags(&["--data-dir", &data.path("")]);
    script.run("tap platformer");
    script
}

#[test]
fn a_finish_earns_the_medal_of_its_time() {
    let assets = Scratch::new();
    for (times, medal) in
        [("66, silver = 99", "Gold"), ("65, silver = 66", "Silver"), ("9, silver = 65", "Bronze")]
    {
        let list = read("assets/maze/set-list.toml").replacen("80, silver = 105", times, 1);
        assets.write("maze/set-list.toml", list);
        let mut script = with_flags(&["--assets", &assets.path(""), "--screen", "platformer"]);
        script.run("tap play; tap start").finish_level().run("wait 120; tap home");
        assert!(script.says(&format!("{medal} record")) && script.says("1:06"), "{medal}");
    }
}

#[test]
fn the_ghost_is_the_best_run_even_one_that_a_kill_interrupted() {
    let (data, inputs) = (Scratch::new(), stored_inputs(FIRST, "singer"));
    // A pause lets go of every button.
    let at = (600..).find(|&at: &usize| inputs[at - 1] == "R").unwrap();
    let mut script = at_menu(&data);
    assert!(script.run("tap play; tap start").game()["ghost_x"].is_null());
    let early = script.touch(&inputs[..at]).game();
    script.run("suspend").report();
    script.kill();
    let mut script = at_menu(&data);
    let finished = script.run("tap play; tap resume; wait 90").touch(&inputs[at..]).game();
    assert_eq!(finished["outcome"], "finished");
    // A slower finish leaves it as it is.
    script.run("wait 120; tap home; tap level-1; tap member-3; tap start").finish_level().report();
    drop(script);

    let mut script = at_menu(&data);
    let racing = script.run(format!("tap level-1; tap start; wait {}", early["clock"])).game();
    assert_eq!((&racing["ghost_x"], &racing["clock"]), (&early["x"], &early["clock"]));
    script.run(
        "tap pause; tap home; tap assists; tap race-ghost; back; tap play; tap resume; wait 1",
    );
    assert!(script.game()["ghost_x"].is_null());
}

#[test]
fn only_a_faster_finish_without_assists_is_a_new_best() {
    let data = Scratch::with_fixture("maze-4");
    let mut script = at_menu(&data);
    script.run("tap assists; tap more-health; back; tap level-1; wait 60; tap replace; tap member-1; tap start");
    assert!(!script.finish_level().run("wait 120").says("New best") && script.says("1:08"));
    script.run("tap home; tap assists; tap more-health; back; tap level-1; tap start");
    assert!(script.finish_level().run("wait 120").says("New best"));
    assert!(!script.run("tap retry").finish_level().run("wait 120").says("New best"));
}

#[test]
fn an_assisted_finish_opens_the_next_level_and_is_no_record() {
    let data = Scratch::new();
    let mut script = at_menu(&data);
    let game = script.run("tap assists; tap more-health; back; tap play; tap start").game();
    assert_eq!((&game["health"], &game["is_assisted"]), (&json!(200), &json!(true)));
    // Switching it off does not unmark a run that has had it.
    script.run(
        "tap pause; tap home; tap assists; tap more-health; back; tap play; tap resume; wait 90",
    );
    assert!(script.finish_level().game()["best_time"].is_null());
    assert!(script.run("wait 120; tap home").says("Assisted") && !script.says("record"));
    assert_eq!(script.run("tap level-2").screen(), "band");
    let again = script.run("back; tap level-1; tap start").game();
    assert!(again["ghost_x"].is_null() && again["is_assisted"] != true);
}

#[test]
fn the_slower_game_runs_at_three_quarters_and_marks_a_run_that_it_joins() {
    let mut script = with_flags(&["--screen", "platformer"]);
    script.run("tap play; tap start; wait 100; tap pause; tap home; tap assists; tap slower; back");
    let game = script.run("tap play; tap resume; wait 210").game();
    assert_eq!((&game["clock"], &game["is_assisted"]), (&json!(190), &json!(true)));
}

#[test]
fn play_opens_no_other_chapter_and_rehearsal_remembers_who_was_tried() {
    let mut script = with_flags(&["--screen", "platformer"]);
    assert_eq!(script.run("tap next; tap play").screen(), "platformer");
    script.run("tap test-room; tap member-3; tap start").touch(&ticks("R5"));
    let game = script.run("tap pause; tap home; tap test-room; tap start").game();
    assert_eq!(game["character"], "bassist");
}

#[test]
fn a_save_of_version_5_opens_whole() {
    let expected: Value =
        serde_json::from_str(&read("tests/fixtures/maze-5/expected.json")).unwrap();
    let data = Scratch::with_fixture("maze-5");
    let mut script = at_menu(&data);
    assert!(
        script.report()["notice"].is_null()
            && script.says("Gold record")
            && script.says("Assisted")
    );
    assert_eq!(script.run("tap play; tap resume; wait 1").game(), expected);
}

#[test]
fn the_bot_says_where_it_fails() {
    let run = |flags: &[&str]| {
        json_lines(
            reprieve().args(["maze", "assets/maze/levels/pyro.tmx", "--bot", "2"]).args(flags),
        )
        .remove(0)
    };
    let trial = run(&["--character", "bassist"]);
    let failures = trial["failures"].as_array().unwrap();
    let failed: u64 = failures.iter().map(|it| it["count"].as_u64().unwrap()).sum();
    assert!(failed > 0 && trial["finished"] == 2 - failed, "{trial}");
    assert!(failures.iter().all(|it| it["column"].is_u64() && it["cause"].is_string()));
}
