//! What survives a kill. The end of a script is one.

mod misfortunes;

use std::collections::BTreeMap;
use std::fs;
use std::hash::Hasher;
use std::process::Command;

use serde_json::{Value, json};

use crate::fields::*;
use crate::run::{Backend, Scratch, Script, read, shipped, spanish_to_english};

/// One installation of the game.
struct Phone(Scratch);

impl Phone {
    fn new() -> Self {
        Self(Scratch::new())
    }

    fn start(&self, scenario: Option<&Value>) -> Script {
        Script::start(Backend::Vulkan, scenario, &["--data-dir", &self.0.path("")])
    }

    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.0.path("")).unwrap().map(Result::unwrap);
        entries
            .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
            .collect()
    }

    /// Saves a duel at tick 100 and again at tick 200, and gives both states.
    fn with_two_saves() -> (Self, [Value; 2]) {
        let phone = Self::new();
        let mut script = phone.start(Some(&shipped("reset")));
        let saved = ["wait 100; suspend; resume", "tap resume; wait 190; suspend"]
            .map(|steps| script.run(steps).game());
        (phone, saved)
    }
}

#[test]
fn a_duel_killed_at_any_point_of_a_reset_comes_back_paused_and_plays_on_the_same() {
    let scenario = shipped("double-reset");
    let uninterrupted = Script::in_duel(&scenario).run("wait 900").game();
    for tick in [0, 1, 59, 60, 61, 89, 90, 91, 119, 120, 170, 299, 300, 419, 420] {
        let phone = Phone::new();
        let saved = phone.start(Some(&scenario)).run(format!("wait {tick}; suspend")).game();
        let mut script = phone.start(None);
        assert_eq!(script.report()["widgets"][0]["label"], "Continue");
        let report = script.run("tap play; wait 300").report();
        assert_eq!((&report["screen"], &report["game"]), (&json!("pause"), &saved));
        assert_eq!(
            script.run(format!("tap resume; wait {}", 90 + 900 - tick)).game(),
            uninterrupted
        );
    }
}

#[test]
fn a_kill_without_warning_goes_back_to_the_last_pause_or_fifth_second_of_play() {
    let phone = Phone::new();
    let mut script = phone.start(None);
    let paused = script.run("tap play; tap skip; wait 190; tap field; wait 3; lose-focus").game();
    assert_eq!(paused["sides"][0]["shots_in_flight"], 1);
    script.run("tap resume; wait 200").report();
    drop(script);
    let mut script = phone.start(None);
    assert_eq!(script.run("tap play").game(), paused);

    // A countdown of 90 ticks is no play.
    let autosaved = script.run("tap resume; wait 90; wait 600").game();
    script.run("wait 299").report();
    drop(script);
    let report = phone.start(None).run("tap play").report();
    assert_eq!((&report["screen"], &report["game"]), (&json!("pause"), &autosaved));
}

#[test]
fn a_series_killed_without_warning_loses_under_five_seconds() {
    let phone = Phone::new();
    let mut script = phone.start(None);
    let autosaved = script.run("tap versus; tap together; wait 100; tap field; wait 290").game();
    assert_eq!(autosaved["tick"], 300);
    script.run("wait 299").report();
    drop(script);
    let report = phone.start(None).run("tap versus; tap continue").report();
    assert_eq!((&report["screen"], &report["game"]), (&json!("pause"), &autosaved));
}

#[test]
fn the_launcher_points_where_it_was_left() {
    let phone = Phone::new();
    phone.start(None).run("tap play; tap skip; keydown ArrowRight; wait 200; suspend").report();
    assert_eq!(phone.start(None).run("tap play; tap resume; wait 100").player()["degrees"], 15.0);
}

#[test]
fn repeated_suspends_do_not_push_out_the_previous_save() {
    let (phone, _) = Phone::with_two_saves();
    let files = phone.files();
    phone.start(None).run("suspend; resume; tap play; suspend; lose-focus; suspend").report();
    assert_eq!(phone.files(), files);
}

#[test]
fn a_result_and_the_settings_are_saved_at_once_and_the_duel_is_gone() {
    let phone = Phone::new();
    phone
        .start(None)
        .run("tap settings; tap language; back; tap quick; tap previous-rival")
        .report();
    let scenario = at_clock(10_700, quiet(0, json!({ "gems": 9 }), json!({ "bot": "hard" })));
    phone.start(Some(&scenario)).run("wait 50; tap pause; tap resume; wait 140").report();

    let mut script = phone.start(None);
    let records = json!({ "hard": { "wins": 1, "losses": 0, "draws": 0 } });
    let progress = script.report()["progress"].take();
    assert_eq!(
        ["language", "rival", "records"].map(|key| &progress[key]),
        [&json!("es"), &json!("hard"), &records]
    );
    assert_eq!(script.report()["widgets"][0]["label"], "Jugar");
}

#[test]
fn another_duel_or_a_restart_abandons_the_waiting_one_and_the_menus_do_not() {
    for steps in [
        "tap quick; tap start; tap abandon",
        "tap ladder; tap rival-1; tap abandon",
        "tap play; tap restart",
    ] {
        let (phone, [_, saved]) = Phone::with_two_saves();
        let browsing = "tap play; tap home; tap quick; tap start; tap back; back; tap ladder; tap rival-1; tap continue";
        assert_eq!(phone.start(None).run(browsing).game(), saved);
        assert_eq!(phone.start(None).run(steps).game()["tick"], 0);
        assert_eq!(phone.start(None).report()["widgets"][0]["label"], "Play");
    }
}

#[test]
fn a_saved_duel_keeps_its_own_figures() {
    let (phone, _) = Phone::with_two_saves();
    let play_on = "tap play; tap resume; wait 900";
    let retuned = read("assets/balance.toml").replace("columns = 11", "columns = 8");
    let elsewhere = Scratch::new();
    let flags =
        ["--data-dir", &phone.0.path(""), "--balance", &elsewhere.write("retuned", retuned)];
    let game = Script::start(Backend::Vulkan, None, &flags).run(play_on).game();
    // On another phone, since playing on has saved the duel again.
    let (untouched, _) = Phone::with_two_saves();
    assert_eq!(game, untouched.start(None).run(play_on).game());
}

#[test]
fn a_damaged_file_falls_back_says_so_once_and_is_never_overwritten() {
    for damage in [Vec::new(), vec![0xFF; 100], vec![b' '; 2 << 20], vec![b'['; 100_000]] {
        let (phone, [earlier, _]) = Phone::with_two_saves();
        phone.0.write("duel-2.json", &damage);
        let mut script = phone.start(None);
        assert!(script.report()["notice"].as_str().unwrap().contains("last good copy"));
        assert_eq!(script.run("tap play").game(), earlier);
        let later = script
            .run("tap resume; wait 500; suspend; resume; tap resume; wait 500; suspend")
            .game();
        drop(script);

        let report = phone.start(None).run("tap play").report();
        assert_eq!((&report["game"], &report["notice"]), (&later, &Value::Null));
        assert_eq!(phone.files()["duel-2.json"], damage);
    }
}

#[test]
fn the_notice_is_seen() {
    let phone = Phone::new();
    phone.0.write("duel-1.json", "");
    phone
        .start(None)
        .run("wait 60")
        .picture()
        .assert_snapshot("title-with-notice", Backend::Vulkan);
}

fn newer_duel() -> String {
    let content = r#"{"format":"duel","version":99,"sequence":3,"reported":[],"data":"unknown"}"#;
    let mut sum = fnv::FnvHasher::default();
    sum.write(content.as_bytes());
    format!(r#"{{"checksum":"{:016x}",{}"#, sum.finish(), &content[1..])
}

#[test]
fn a_newer_releases_files_are_left_alone() {
    let (phone, _) = Phone::with_two_saves();
    phone.0.write("duel-1.json", newer_duel());
    let files = phone.files();

    let mut script = phone.start(None);
    assert!(script.report()["notice"].as_str().unwrap().contains("newer version"));
    assert_eq!(script.run("tap play; tap resume; wait 200; suspend").game()["tick"], 310);
    assert_eq!(phone.files(), files);
}

#[test]
fn a_full_disk_is_reported_and_costs_no_save_and_no_play() {
    let (phone, _) = Phone::with_two_saves();
    let files = phone.files();
    let mut command = Command::new("bash");
    let with_no_room = r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@" 2>/dev/null"#;
    command.args(["-c", with_no_room, env!("CARGO_BIN_EXE_reprieve")]);
    let mut script = Script::through(command, None, &["--data-dir", &phone.0.path("")]);
    let report = script.run("tap play; tap resume; wait 100; suspend; resume").report();
    assert!(report["notice"].as_str().unwrap().contains("could not be saved"));
    let report = script.run("tap home; tap play; tap resume; wait 590").report();
    assert_eq!((&report["game"]["tick"], &report["notice"]), (&json!(710), &Value::Null));
    assert_eq!(phone.files(), files);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_tried_again() {
    let scratch = Scratch::new();
    let obstacle = scratch.write("obstacle", "");
    let flags = ["--data-dir", &scratch.path("obstacle/saves")];
    let mut script = Script::start(Backend::Vulkan, None, &flags);
    assert_eq!(script.report()["notice"], Value::Null);
    let report = script.run("tap play; tap skip; wait 200; tap pause").report();
    assert!(report["notice"].as_str().unwrap().contains("could not be saved"));

    fs::remove_file(obstacle).unwrap();
    script.run("suspend").report();
    assert_eq!(Script::start(Backend::Vulkan, None, &flags).run("tap play").game(), report["game"]);
}

#[test]
fn two_copies_on_one_folder_keep_each_others_progress() {
    let phone = Phone::new();
    let won = |bot| at_clock(10_700, quiet(0, json!({ "gems": 9 }), json!({ "bot": bot })));
    let mut copies = ["easy", "hard"].map(|bot| phone.start(Some(&won(bot))));
    copies.iter_mut().for_each(|copy| _ = copy.report());
    // Scripts share a seed, and a merge takes two campaigns that are the same in all things for one.
    for (copy, (slot, difficulty)) in copies.iter_mut().zip([(1, "usual"), (2, "harder")]) {
        copy.run(format!(
            "wait 300; tap home; tap chess; tap slot-{slot}; tap new; tap {difficulty}; wait 5"
        ))
        .report();
    }
    let mut third = phone.start(None);
    let progress = third.report()["progress"].take();
    assert_eq!(["easy", "hard"].map(|bot| &progress["records"][bot]["wins"]), [1, 1]);
    assert_ne!(progress["replays"][0]["number"], progress["replays"][1]["number"]);
    third.run("tap chess");
    for slot in 1..=2 {
        assert_eq!(third.run(format!("tap slot-{slot}")).report()["widgets"][0]["id"], "continue");
    }
}

/// Real files of each released version. They are never regenerated.
#[test]
fn saves_of_version_1_open_whole() {
    let phone = Phone::new();
    for name in ["duel-1.json", "progress-1.json"] {
        phone.0.write(name, read(&format!("tests/fixtures/saves-1/{name}")));
    }
    let mut script = phone.start(None);
    let report = script.run("tap play").report();
    let expected: Value =
        serde_json::from_str(&read("tests/fixtures/saves-1/expected.json")).unwrap();
    assert_eq!(report["notice"], Value::Null);
    for (key, value) in expected["progress"].as_object().unwrap() {
        assert_eq!(&report["progress"][key], value);
    }
    assert_eq!(report["game"]["checksum"], expected["checksum"]);
    // The later checksum is of a player who aims straight up and does not fire.
    script.run("tap resume; down 0 195 500; cancel 0; wait 1290");
    assert_eq!(script.game()["checksum"], expected["checksum_20_s_later"]);
}

#[test]
fn saves_of_version_1_with_a_ladder_and_powers_open_whole() {
    let (phone, fixture) =
        (Phone::new(), |name: &str| read(&format!("tests/fixtures/saves-1-ladder/{name}.json")));
    for name in ["duel-1", "progress-1", "replay-1"] {
        phone.0.write(&format!("{name}.json"), fixture(name));
    }
    let [saved, expected] = ["progress-1", "expected"]
        .map(|name| serde_json::from_str::<Value>(&fixture(name)).unwrap());
    let mut script = phone.start(None);
    let report = script.run("tap play").report();
    for (key, value) in saved["data"].as_object().unwrap() {
        assert_eq!(&report["progress"][key], value);
    }
    assert_eq!(
        (&report["notice"], &report["game"]["checksum"]),
        (&Value::Null, &expected["checksum"])
    );
    let end = script.run("tap resume; wait 14000").game();
    assert_eq!(end["checksum"], expected["checksum_at_the_end"]);
    assert_eq!(script.run("tap home; tap replays; tap replay-1; wait 12000").game(), end);
}

#[test]
fn progress_of_version_3_opens_whole_and_its_counted_duel_stays_counted() {
    let phone = Phone::new();
    for name in ["duel-1.json", "progress-1.json", "replay-1.json"] {
        phone.0.write(name, read(&format!("tests/fixtures/progress-3/{name}")));
    }
    let mut saved: Value = serde_json::from_slice(&phone.files()["progress-1.json"]).unwrap();
    saved["data"].as_object_mut().unwrap().remove("counted_duels").unwrap();
    let report = phone.start(None).report();
    assert_eq!((&saved["version"], &report["notice"]), (&json!(3), &Value::Null));
    for (key, value) in saved["data"].as_object().unwrap() {
        assert_eq!(&report["progress"][key], value);
    }
    assert_eq!(report["widgets"][0]["label"], "Play");
}

#[test]
fn progress_4_and_a_duel_a_series_and_a_replay_of_version_2_open_whole() {
    let (phone, fixture) =
        (Phone::new(), |name: &str| read(&format!("tests/fixtures/saves-2/{name}.json")));
    for (name, version) in [("duel-1", 2), ("progress-1", 4), ("replay-1", 2), ("versus-1", 2)] {
        assert!(fixture(name).contains(&format!("\"version\":{version}")));
        phone.0.write(&format!("{name}.json"), fixture(name));
    }
    let [saved, expected] = ["progress-1", "expected"]
        .map(|name| serde_json::from_str::<Value>(&fixture(name)).unwrap());
    let mut script = phone.start(None);
    let report = script.report();
    for (key, value) in
        saved["data"].as_object().unwrap().iter().filter(|it| it.0 != "counted_duels")
    {
        assert_eq!(&report["progress"][key], value);
    }
    for (steps, key) in [
        ("tap replays; tap replay-1; wait 12000", "replay"),
        ("back; back; tap versus; tap continue", "series"),
        ("tap home; tap play", "duel"),
        ("tap resume; wait 14000", "duel_at_the_end"),
    ] {
        assert_eq!(script.run(steps).game()["checksum"], expected[key], "{key}");
    }
}

#[test]
fn settings_of_version_1_open_whole() {
    let phone = Phone::new();
    phone.0.write("settings-1.json", read("tests/fixtures/settings-1/settings-1.json"));
    let progress = phone.start(None).report()["progress"].take();
    let found =
        [&progress["language"], &progress["settings"]["music"], &progress["settings"]["left_hand"]];
    assert_eq!(found, [&json!("es"), &json!(60), &json!(true)]);
}

#[test]
fn settings_from_an_old_progress_file_are_taken_over_once_and_can_be_changed_back() {
    let phone = Phone::new();
    phone.0.write("progress-1.json", read("tests/fixtures/saves-1/progress-1.json"));
    let language =
        |steps: &str| phone.start(None).run(steps).report()["progress"]["language"].take();
    assert_eq!([language("tap quick; tap next-rival"), language("")], ["es", "es"]);
    assert_eq!([language(&spanish_to_english()), language("")], ["en", "en"]);
}
