//! All progress in one file, out of one data folder and into another.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::run::{Backend, Scratch, Script, read};

const FIXTURE: &str = "tests/fixtures/backup-1.json";
const EXPORT: &str = "tap settings; tap device; tap export-progress";

fn start(scratch: &Scratch) -> Script {
    Script::start(Backend::Vulkan, None, &["--data-dir", &scratch.path(""), "--date", "2027-01-02"])
}

/// With the saves of every game, replays and a level set.
fn veteran() -> Scratch {
    let scratch = Scratch::new();
    for fixture in ["saves-2", "levels-2", "chess-3", "maze-4", "settings-1"] {
        scratch.copy_fixture(fixture, ".");
    }
    scratch
}

fn files(scratch: &Scratch) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(scratch.path("")).unwrap().map(Result::unwrap);
    let files = entries.filter(|entry| entry.path().is_file());
    files.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())).collect()
}

/// Gives the file's path.
fn export(scratch: &Scratch) -> String {
    let mut script = start(scratch);
    assert_eq!(script.run(EXPORT).screen(), "exported");
    script.answer("outline")["items"][1]["label"].as_str().unwrap().into()
}

fn content(path: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn message(script: &mut Script) -> String {
    script.answer("outline")["news"].as_str().unwrap().into()
}

#[test]
fn everything_arrives_on_another_device_and_replaces_what_was_there() {
    let (old, new) = (veteran(), Scratch::new());
    let backup = export(&old);
    let held = content(&backup);
    assert_eq!(held["saves"].as_object().unwrap().len(), 13);
    let attachments = Vec::from_iter(held["attachments"].as_object().unwrap().keys());
    for stem in ["replay-", "levels-"] {
        assert!(attachments.iter().any(|name| name.starts_with(stem)), "{attachments:?}");
    }

    // It comes in the middle of a duel, on a device that has a level set of its own.
    let mut script = start(&new);
    script.run("drop assets/puzzles/canals.txt; tap back; tap play; tap skip; wait 400");
    assert_eq!(script.run(format!("drop {backup}")).screen(), "restore");
    let question = message(&mut script);
    assert!(question.contains("2 Jan 2027") && question.ends_with("lose progress in: Puzzles."));
    assert_eq!(script.run("tap restore").screen(), "restored");
    assert_eq!(script.run("tap done; wait 400").screen(), "title");
    script.kill();

    assert_eq!(content(&export(&new)), held);
    let sets =
        |scratch| Vec::from_iter(files(scratch).into_keys().filter(|it| it.starts_with("levels-")));
    assert_eq!(sets(&new), sets(&old));
}

#[test]
fn nothing_changes_until_the_player_says_so() {
    for answer in ["tap keep-mine", "back", "wait 60; key Enter"] {
        let scratch = veteran();
        start(&scratch).run("suspend").report();
        let before = files(&scratch);
        assert_eq!(start(&scratch).run(format!("drop {FIXTURE}; {answer}")).screen(), "title");
        assert!(files(&scratch) == before, "{answer}");
    }
}

#[test]
fn the_first_version_opens_whole_however_it_was_saved() {
    let original: Value = serde_json::from_str(&read(FIXTURE)).unwrap();
    let resaved = format!("\u{feff}\r\n{original:#}").replace('\n', "\r\n");
    let (scratch, elsewhere) = (Scratch::new(), Scratch::new());
    let mut script = start(&scratch);
    script.run(format!("drop {}; tap restore; tap done", elsewhere.write("backup.txt", resaved)));
    let progress = &original["saves"]["progress"]["data"];
    assert_eq!(script.report()["progress"]["stars"], progress["stars"]);
    assert_eq!(script.run("tap replays; tap replay-1; wait 30").screen(), "replay");
    for (name, attachment) in original["attachments"].as_object().unwrap() {
        assert_eq!(fs::read_to_string(scratch.path(name)).unwrap(), attachment["text"]);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let good = read(FIXTURE);
    let edited = |place: &str, value: Value| {
        let mut backup: Value = serde_json::from_str(&good).unwrap();
        *backup.pointer_mut(place).unwrap() = value;
        backup.to_string()
    };
    let replay =
        content(&format!("{}/{FIXTURE}", env!("CARGO_MANIFEST_DIR")))["attachments"].take();
    let replay = replay.as_object().unwrap().keys().next_back().unwrap();
    let cases = [
        (good[..good.len() / 2].into(), "damaged"),
        ("{}".into(), "not a progress file"),
        (read("scenarios/reset.json"), "not a progress file"),
        (edited("/saves/progress/data/lessons", json!(3)), "damaged"),
        (edited(&format!("/attachments/{replay}/text"), json!("")), "damaged"),
        (edited("/version", json!(2)), "newer version"),
        (good.replacen("\"maze\":", "\"pinball\":", 1), "newer version"),
        (good.clone() + &" ".repeat(32 << 20), "32 MB"),
    ];
    let (scratch, elsewhere) = (Scratch::new(), Scratch::new());
    let mut script = start(&scratch);
    script.run("tap settings; tap haptics; tap back").report();
    let before = files(&scratch);
    for (text, cause) in cases {
        script.run(format!("drop {}", elsewhere.write("backup.json", text)));
        assert!(message(&mut script).contains(cause), "{cause}");
        assert_eq!(script.run("tap done").screen(), "title");
        message(&mut script);
        assert!(files(&scratch) == before, "{cause}");
    }
}

#[test]
fn an_import_that_cannot_be_written_leaves_the_progress_as_it_was() {
    let backup: Value = serde_json::from_str(&read(FIXTURE)).unwrap();
    let last_attachment = backup["attachments"].as_object().unwrap().keys().next_back().unwrap();
    // A folder stands where a file must go: an attachment, or every save of the last format.
    let saves = Vec::from_iter((1..=32).map(|number| format!("maze-{number}.json")));
    for blocked in [vec![last_attachment.clone()], saves] {
        let scratch = Scratch::new();
        let mut script = start(&scratch);
        let before = script.run("tap settings; tap haptics; tap back").report()["progress"].take();
        blocked.iter().for_each(|name| fs::create_dir(scratch.path(name)).unwrap());
        script.run(format!("drop {FIXTURE}; tap restore"));
        assert!(message(&mut script).contains("Nothing has changed"));
        assert_eq!(script.report()["progress"], before);
        script.kill();
        assert_eq!(start(&scratch).report()["progress"], before);
    }
}
