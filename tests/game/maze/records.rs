//! An interrupted run outlasts every edit to its map, and a best time those that leave play alone.

use std::fs;

use serde_json::Value;

use super::{stored_inputs, with_flags};
use crate::run::{Scratch, Script, read};

/// Each has a best time in `mind-the-gap`, and a run that was interrupted in `last-stop`.
const FIXTURES: [&str; 2] = ["maze-2", "maze-3"];

/// The fingerprint of `last-stop` when they were made.
const LAST_STOP: u64 = 3891507465720126555;

struct Phone {
    data: Scratch,
    assets: Scratch,
}

impl Phone {
    fn with_saves(fixture: &str) -> Self {
        let data = Scratch::new();
        let folder = format!("{}/tests/fixtures/{fixture}", env!("CARGO_MANIFEST_DIR"));
        for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            data.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
        }
        Self { data, assets: Scratch::new() }
    }

    /// Replaces the first of each text in a file under `assets/maze/levels/`.
    fn edit(self, file: &str, edits: &[(&str, &str)]) -> Self {
        let mut text = read(&format!("assets/maze/levels/{file}"));
        for (from, to) in edits {
            assert!(text.contains(from), "{from}");
            text = text.replacen(from, to, 1);
        }
        self.assets.write(&format!("maze/levels/{file}"), text);
        self
    }

    fn start(&self) -> Script {
        with_flags(&["--data-dir", &self.data.path(""), "--assets", &self.assets.path("")])
    }

    fn waiting_run(&self) -> Value {
        self.start().run("tap platformer; tap play").game()
    }

    /// In ticks. The bassist is slower than the guitarist, who set the fixtures' times.
    fn finish_as_bassist(&self) -> u64 {
        let mut script = self.start();
        script.run("tap platformer; tap level-1; wait 60; tap replace; tap member-3; tap start");
        script.finish_level().game()["clock"].as_u64().unwrap()
    }

    fn newest_save(&self) -> Value {
        let files = ["maze-1.json", "maze-2.json"].map(|it| fs::read(self.data.path(it)).unwrap());
        let saves = files.map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap());
        saves.into_iter().max_by_key(|save| save["sequence"].as_u64()).unwrap()
    }

    fn best_time(&self) -> u64 {
        self.newest_save()["data"]["finished"]["mind-the-gap"].as_u64().unwrap()
    }
}

fn interrupted(fixture: &str) -> Value {
    serde_json::from_str(&read(&format!("tests/fixtures/{fixture}/expected.json"))).unwrap()
}

const LOOKS: [(&str, &str); 8] = [
    (r#"name="name-key""#, r#"name="name""#),
    (r#"name="text-key""#, r#"name="text-es""#),
    (r#"value="metro""#, r#"value="office""#),
    (r#"type="prop""#, r#"type="decor""#),
    ("\n0,", "\n8,"),
    ("</objectgroup>", "<object><text>A note</text></object></objectgroup>"),
    ("<layer ", "<!-- A comment -->\r\n\t<layer "),
    (r#"nextobjectid=""#, r#"nextobjectid="9"#),
];

#[test]
fn a_best_time_stands_against_a_slower_finish_after_a_translation_and_new_decor() {
    for fixture in FIXTURES {
        let phone = Phone::with_saves(fixture).edit("mind-the-gap.tmx", &LOOKS);
        let best = phone.best_time();
        assert!(phone.finish_as_bassist() > best);
        assert_eq!(phone.best_time(), best, "{fixture}");
        assert_eq!(phone.newest_save()["version"], 3);
    }
}

#[test]
fn a_best_time_gives_way_once_the_map_plays_differently() {
    let phone = Phone::with_saves("maze-3").edit("mind-the-gap.tmx", &[("\n0,", "\n1,")]);
    let (best, slower) = (phone.best_time(), phone.finish_as_bassist());
    assert!(slower > best);
    assert_eq!(phone.best_time(), slower);
}

#[test]
fn a_run_resumes_after_a_translation_and_new_decor() {
    for fixture in FIXTURES {
        let phone = Phone::with_saves(fixture).edit("last-stop.tmx", &LOOKS);
        assert_eq!(phone.waiting_run(), interrupted(fixture), "{fixture}");
    }
}

#[test]
fn a_run_on_an_earlier_map_resumes_again_once_it_is_saved_in_the_new_format() {
    let phone = Phone::with_saves("maze-1");
    phone.start().run("tap platformer; tap play; tap resume; suspend").report();
    assert_eq!(phone.newest_save()["version"], 3);
    assert_eq!(phone.waiting_run(), interrupted("maze-1"));
}

#[test]
fn a_run_of_version_2_on_a_map_that_was_never_released_resumes() {
    let phone = Phone::with_saves("maze-2-own-map");
    let map = read("tests/fixtures/maze-2-own-map/map.tmx");
    phone.assets.write("maze/levels/mind-the-gap.tmx", map);
    assert_eq!(phone.waiting_run(), interrupted("maze-2-own-map"));
}

#[test]
fn the_order_of_objects_in_the_file_does_not_matter() {
    let objects =
        [("taco", 16), ("pick", 32), ("flyer", 16), ("flyer", 32), ("saw", 16), ("saw", 32)]
            .map(|(class, y)| format!(r#"<object type="{class}" x="900" y="{y}"/>"#));
    let phone = Phone::with_saves("maze-3");
    let edit = |phone: Phone, objects: String| {
        phone.edit("last-stop.tmx", &[("</objectgroup>", &(objects + "</objectgroup>"))])
    };
    let phone = edit(phone, objects.concat());
    let game = phone.start().run("tap platformer; tap play; tap resume; wait 150; suspend").game();
    assert!(game["clock"].as_u64() > Some(0));
    assert_eq!(edit(phone, objects.into_iter().rev().collect()).waiting_run(), game);
}

#[test]
fn a_run_keeps_its_map_after_any_change_to_play_and_a_restart_takes_the_new_one() {
    let only = r#"<properties><property name="characters" value="guitarist"/>"#;
    for (file, from, to) in [
        ("tiles.tsx", r#"type="spikes""#, r#"type="decor""#),
        ("last-stop.tmx", "\n0,", "\n2,"),
        ("last-stop.tmx", "<properties>", only),
        ("last-stop.tmx", r#""start" x="64""#, r#""start" x="65""#),
        ("last-stop.tmx", r#""flyer" x="912""#, r#""flyer" x="913""#),
        ("last-stop.tmx", r#"type="taco""#, r#"type="battery""#),
        ("last-stop.tmx", r#""dx" type="int" value="11""#, r#""dx" type="int" value="12""#),
        ("last-stop.tmx", r#""phase" type="int" value="60""#, r#""phase" type="int" value="61""#),
        ("last-stop.tmx", r#""wave" type="int" value="1""#, r#""wave" type="int" value="5""#),
        ("last-stop.tmx", "</objectgroup>", r#"<object type="saw"/></objectgroup>"#),
    ] {
        for fixture in FIXTURES {
            let phone = Phone::with_saves(fixture).edit(file, &[(from, to)]);
            let map_after = |steps: &str| {
                let game = phone.start().run("tap platformer; tap play").run(steps).game();
                (game, phone.newest_save()["data"]["run"]["map"]["fingerprint"].as_u64().unwrap())
            };
            assert_eq!(map_after("tap resume; suspend"), (interrupted(fixture), LAST_STOP), "{to}");
            assert_ne!(map_after("tap restart; suspend").1, LAST_STOP, "{to}");
        }
    }
}

#[test]
fn a_run_of_version_1_resumes_after_a_change_to_the_shipped_map() {
    let level = interrupted("maze-1")["level"].as_str().unwrap().to_owned();
    let phone = Phone::with_saves("maze-1").edit(&format!("{level}.tmx"), &[("\n0,", "\n2,")]);
    assert_eq!(phone.waiting_run(), interrupted("maze-1"));
}

#[test]
fn a_run_is_played_to_its_end_after_its_map_is_replaced() {
    let (phone, inputs) = (
        Phone { data: Scratch::new(), assets: Scratch::new() },
        stored_inputs("mind-the-gap", "singer"),
    );
    let at = (300..).find(|&at| inputs[at - 1] == "R").unwrap();
    phone
        .start()
        .run("tap platformer; tap play; tap start")
        .touch(&inputs[..at])
        .run("suspend")
        .report();
    phone.assets.write("maze/levels/mind-the-gap.tmx", read("assets/maze/levels/test-room.tmx"));
    let mut script = phone.start();
    script.run("tap platformer; tap play; tap resume; wait 90; frame").touch(&inputs[at..]);
    assert_eq!(script.game()["outcome"], "finished");
}

#[test]
fn a_run_resumes_after_its_level_leaves_the_set_list() {
    for fixture in FIXTURES {
        let phone = Phone::with_saves(fixture);
        let set_list = read("assets/maze/set-list.toml").replace(r#", "last-stop""#, "");
        phone.assets.write("maze/set-list.toml", set_list);
        assert_eq!(phone.waiting_run(), interrupted(fixture), "{fixture}");
    }
}

#[test]
fn a_run_on_the_map_that_it_carries_shows_todays_text() {
    let phone = Phone { data: Scratch::new(), assets: Scratch::new() };
    let picture = || phone.start().run("tap platformer; tap play; tap resume; wait 100").picture();
    // It stands by the first sign, with the level's name still up.
    phone.start().run("tap platformer; tap play; tap start; wait 30; suspend").report();
    phone.assets.write("maze/levels/mind-the-gap.tmx", read("assets/maze/levels/pyro.tmx"));
    let mut before = picture();
    let mut english = read("assets/locales/en/maze.ftl");
    for (from, to) in [
        ("level-name-pyro =", "level-name-pyro = New"),
        ("sign-mind-the-gap-1 =", "sign-mind-the-gap-1 = New\nspare ="),
    ] {
        english = english.replace(from, to);
        phone.assets.write("locales/en/maze.ftl", &english);
        let after = picture();
        assert!(after != before, "{from}");
        before = after;
    }
}
