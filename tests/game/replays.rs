//! Recording matches, watching them, and `reprieve replay`.

use std::fs;

use serde_json::{Value, json};

use crate::bad_input::assert_refused;
use crate::fields::*;
use crate::run::{Backend, Scratch, Script, json_lines, read, reprieve, shipped, sim};

fn start(data: &Scratch, scenario: Option<&Value>) -> Script {
    Script::start(Backend::Vulkan, scenario, &["--data-dir", &data.path("")])
}

fn played_back(file: &str) -> Vec<Value> {
    json_lines(reprieve().args(["replay", file]))
}

/// A folder that holds the replay of a whole match between bots.
fn recorded() -> Scratch {
    let data = Scratch::new();
    start(&data, Some(&shipped("bots"))).run("wait 12000").report();
    data
}

#[test]
fn a_replay_prints_what_sim_does_whatever_the_balance_is_now() {
    let (data, expected) = (recorded(), sim(shipped("bots")));
    let retuned =
        data.write("retuned", read("assets/balance.toml").replace("columns = 11", "columns = 8"));
    let mut lines =
        json_lines(reprieve().args(["replay", &data.path("replay-1.json"), "--balance", &retuned]));
    assert_eq!((lines.pop().unwrap(), lines), (expected.state, expected.events));
}

#[test]
fn a_match_that_was_killed_half_way_is_recorded_whole() {
    let data = Scratch::new();
    let mut script = start(&data, None);
    script.run("tap play; tap skip");
    (0..30).for_each(|_| script.take_a_shot());
    script.run("suspend").report();
    let end = start(&data, None).run("tap play; tap resume").play_on().game();
    assert_eq!(played_back(&data.path("replay-1.json")).last(), Some(&end));
}

#[test]
fn watching_has_a_pause_and_four_speeds() {
    let data = recorded();
    let mut script = start(&data, None);
    script.run("tap replays; tap replay-1");
    for (steps, tick) in [
        ("wait 100", 100),
        ("tap pause; wait 100", 100),
        ("tap resume; tap speed; wait 100", 300),
        ("tap speed; wait 100", 700),
        ("tap speed; wait 100", 750),
        ("suspend; resume; wait 100", 750),
    ] {
        assert_eq!(script.run(steps).game()["tick"], tick, "{steps}");
    }
    script.picture().assert_snapshot("replay", Backend::Vulkan);
    assert_eq!(
        script.run("tap resume; tap speed; wait 12000; tap restart; wait 5").game()["tick"],
        5
    );
    assert_eq!(script.run("tap back").screen(), "replays");
}

#[test]
fn the_last_twenty_are_kept_and_the_list_scrolls_without_opening_one() {
    let data = Scratch::new();
    for gems in 0..23 {
        let scenario = at_clock(
            10_790,
            quiet(0, json!({ "gems": gems % 15 }), json!({ "gems": gems / 15 * 9 })),
        );
        start(&data, Some(&scenario)).run("wait 10").report();
    }
    let mut script = start(&data, None);
    assert_eq!(script.report()["progress"]["replays"].as_array().unwrap().len(), 20);
    assert!(!fs::exists(data.path("replay-22.json")).unwrap());
    script
        .run("tap replays; down 0 200 700; move 0 200 400; wait 1; move 0 200 100; up 0; wait 200");
    script.picture().assert_snapshot("replays", Backend::Vulkan);
    assert_eq!(script.run("tap replay-20").player()["gems"], 3);
    let flung = "back; down 0 200 200; move 0 200 260; wait 1; up 0; wait 2; down 0 200 400; up 0";
    assert_eq!(script.run(flung).screen(), "replays", "a touch that stops it opens nothing");
    assert_eq!(
        script.run("back; tap replays").run("key ArrowDown;".repeat(19)).run("key Enter").player()
            ["gems"],
        4
    );
}

#[test]
fn a_damaged_replay_says_where_it_goes_wrong() {
    let data = recorded();
    let text = fs::read_to_string(data.path("replay-1.json")).unwrap();
    let whole: Value = serde_json::from_str(&text).unwrap();
    let changed = |pointer: &str, value: Value| {
        let mut replay = whole.clone();
        *replay.pointer_mut(pointer).unwrap() = value;
        replay.to_string()
    };
    let moves = whole["moves"][1].as_array().unwrap();
    let shot = moves.iter().position(|it| it[0].as_u64() > Some(2000) && it[2] == 1).unwrap();
    let second = (moves[shot][0].as_u64().unwrap() - 1) / 60;
    let surplus = [&whole["checksums"].as_array().unwrap()[..], &[json!("0")]].concat();
    let no_shot = changed(&format!("/moves/1/{shot}/2"), json!(0));
    for (damaged, expected) in [
        (
            no_shot.clone(),
            format!("between tick {} and tick {}", 60 * second + 1, 60 * second + 60),
        ),
        (changed("/moves/0/5/0", json!(1)), "moves[0][5][0]".into()),
        (changed("/moves/0/5/1", json!("left")), "moves[0][5][1]".into()),
        (changed("/checksums", json!([])), "checksums[0]".into()),
        (changed("/ticks", json!(999_999)), "ticks: it says 999999".into()),
        (changed("/start/balance/field/columns", json!(99)), "start.balance.field.columns".into()),
        (changed("/version", json!(0)), "version: 0".into()),
        (changed("/checksums", surplus.into()), "checksums: ".into()),
        (changed("/version", json!(2)), "newer release".into()),
        (text[..text.len() / 2].into(), "line 1 column".into()),
        (read("tests/fixtures/saves-1/progress-1.json"), "not a replay".into()),
    ] {
        let file = data.write("damaged.json", damaged);
        assert_refused(reprieve().args(["replay", &file]), &["damaged.json", &expected]);
    }
    let resaved = data.write("resaved.json", format!("\u{feff}{whole:#}").replace('\n', "\r\n"));
    assert_eq!(played_back(&resaved), played_back(&data.path("replay-1.json")));

    data.write("replay-1.json", no_shot);
    let mut script = start(&data, None);
    assert_eq!(script.run("tap replays; tap replay-1; wait 5000").game()["tick"], 60 * second + 60);
    script.picture().assert_snapshot("replay-damaged", Backend::Vulkan);
    data.write("replay-1.json", "{");
    assert_eq!(script.run("back; tap replay-1").screen(), "replays");
}

/// A real file of each released version. It is never regenerated.
#[test]
fn a_replay_of_version_1_plays_to_its_checksum() {
    let lines = played_back("tests/fixtures/saves-1-ladder/replay-1.json");
    assert!(
        lines.iter().any(|it| it["event"] == "power_fired")
            && lines.last().unwrap()["outcome"]["winner"] == 0
    );
}
