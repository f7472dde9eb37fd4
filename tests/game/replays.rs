//! Recording matches, watching them, and `reprieve replay`.

use std::fs;

use serde_json::{Value, json};

use crate::bad_input::assert_refused;
use crate::fields::*;
use crate::run::{Backend, Scratch, Script, json_lines, read, reprieve, shipped, sim};

fn start(data: &Scratch, scenario: Option<&Value>) -> Script {
    Script::start(
        Backend::Vulkan,
        scenario,
        &["--data-dir", &data.path(""), "--date", "2027-11-02"],
    )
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
fn dragging_the_timeline_goes_to_any_moment_and_the_arrows_to_the_marks() {
    let data = recorded();
    let mut script = start(&data, None);
    let whole = sim(shipped("bots"));
    let length = whole.state["tick"].as_f64().unwrap();
    let [x, y, width, _] = script.run("tap replays; tap replay-1; wait 30").widget("timeline");
    let at = |along: f64| format!("{} {}", x + width * along, y + 20.0);
    script.run(format!("down 0 {}", at(0.9)));
    for along in [0.7, 0.2, 0.5] {
        let shown = script.run(format!("move 0 {}; wait 30", at(along))).game();
        assert!((shown["tick"].as_f64().unwrap() / length - along).abs() < 0.03, "{shown}");
        let mut cut_short = shipped("bots");
        cut_short["ticks"] = shown["tick"].clone();
        assert_eq!(shown, sim(cut_short).state);
    }
    assert_eq!(script.run("move 0 5000 0").game(), whole.state);
    assert_eq!(script.run("move 0 -50 0; up 0; wait 7").game()["tick"], 7);

    let is_marked =
        |it: &&Value| it["event"] == "freeze" || it["big_pop"] == true || it["big_drop"] == true;
    let mut stops = Vec::from_iter(
        whole.events.iter().filter(is_marked).map(|it| it["tick"].as_u64().unwrap() - 120),
    );
    stops.dedup_by(|later, kept| *later <= *kept + 60);
    assert!(stops.len() > 2);
    for &stop in &stops {
        assert_eq!(script.run("tap next-mark").game()["tick"], stop);
    }
    assert_eq!(script.run("tap next-mark").game(), whole.state);
    let last = stops[stops.len() - 1];
    assert_eq!(script.run("tap previous-mark; wait 20").game()["tick"], last + 20);
}

#[test]
fn the_debrief_is_drawn_from_the_match_and_its_best_shot_can_be_watched() {
    let data = Scratch::new();
    let mut script = start(&data, Some(&shipped("bots")));
    script.run("wait 12000").picture().assert_snapshot("debrief", Backend::Vulkan);
    let debrief_of =
        |name| json_lines(reprieve().args(["replay", "--debrief", &data.path(name)])).remove(0);
    let (debrief, whole) = (debrief_of("replay-1.json"), sim(shipped("bots")));
    let held = json!([whole.state["tick"], [whole.side(0)["gems"], whole.side(1)["gems"]]]);
    assert_eq!(debrief["gems"].as_array().unwrap().last(), Some(&held));

    let best = &debrief["best_shot"];
    let landed = whole.all(0, "scored").into_iter().find(|it| it["tick"] == best["tick"]).unwrap();
    assert_eq!(landed["cleared"], best["cleared"]);
    assert_eq!(script.run("tap best-shot; wait 120").game()["tick"], best["tick"]);
    assert_eq!(script.run("tap back").screen(), "result");

    let report = start(&data, Some(&at_clock(10_700, solo(0, json!({}))))).run("wait 300").report();
    assert!(!report["widgets"].to_string().contains("best-shot"));
    let debrief = debrief_of("replay-2.json");
    assert!(debrief["best_shot"].is_null() && debrief["advice"]["kind"] == "no_shots", "{debrief}");
}

#[test]
fn a_replay_is_listed_with_its_date_and_an_impossible_date_is_refused() {
    assert_eq!(start(&recorded(), None).report()["progress"]["replays"][0]["date"], "2027-11-02");
    assert_refused(
        reprieve().args(["script", "-", "--date", "2027-02-29"]),
        &["--date", "no such date"],
    );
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
        (changed("/version", json!(3)), "newer release".into()),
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
