//! An interrupted run outlasts every edit to its map, and each map keeps its own best time.

use std::fs;

use serde_json::Value;

use super::{stored_inputs, ticks, with_flags};
use crate::run::{Scratch, Script, json_lines, read, reprieve};

/// Each has a best time in `mind-the-gap`, and a run that was interrupted in `last-stop`.
const FIXTURES: [&str; 3] = ["maze-2", "maze-3", "maze-4"];

/// In ticks: the time in `maze-1`, which `maze-4` keeps as that of an earlier map, and the time in each
/// of the others.
const FIRST_TIME: u64 = 2906;
const TIMES: [u64; 3] = [3910, 4067, 4067];

/// The fingerprint of `last-stop` when they were made.
const LAST_STOP: u64 = 3891507465720126555;

struct Phone {
    data: Scratch,
    assets: Scratch,
}

impl Phone {
    fn with_saves(fixture: &str) -> Self {
        Self { data: Scratch::with_fixture(fixture), assets: Scratch::new() }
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

    /// Gives the run's time, the best time and the time on the earlier map, in ticks.
    fn finish_as(&self, member: &str) -> (u64, u64, Option<u64>) {
        finish_as(&mut self.start(), member)
    }

    fn newest_save(&self) -> Value {
        let files = ["maze-1.json", "maze-2.json"].map(|it| fs::read(self.data.path(it)).unwrap());
        let saves = files.map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap());
        saves.into_iter().max_by_key(|save| save["sequence"].as_u64()).unwrap()
    }
}

/// The bassist is the slowest.
const GUITARIST: &str = "member-2";
const BASSIST: &str = "member-3";

fn finish_as(script: &mut Script, member: &str) -> (u64, u64, Option<u64>) {
    if script.run("tap platformer; tap level-1").screen() == "replace" {
        script.run("wait 60; tap replace");
    }
    let game = script.run(format!("tap {member}; tap start")).finish_level().game();
    let ticks = |key: &str| game[key].as_u64();
    (ticks("clock").unwrap(), ticks("best_time").unwrap(), ticks("earlier_time"))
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
    for (fixture, time) in FIXTURES.into_iter().zip(TIMES) {
        let phone = Phone::with_saves(fixture).edit("mind-the-gap.tmx", &LOOKS);
        let (slower, best, earlier) = phone.finish_as(BASSIST);
        assert!(slower > time);
        assert_eq!(
            (best, earlier),
            (time, (fixture == "maze-4").then_some(FIRST_TIME)),
            "{fixture}"
        );
        assert_eq!(phone.newest_save()["version"], 5);
    }
}

const PLAY: [(&str, &str); 1] = [("\n0,", "\n1,")];

#[test]
fn a_best_time_outlasts_a_change_to_its_map_and_is_the_record_again_when_that_comes_back() {
    let phone = Phone::with_saves("maze-3").edit("mind-the-gap.tmx", &PLAY);
    let (slower, best, earlier) = phone.finish_as(BASSIST);
    assert!(slower > TIMES[1]);
    assert_eq!((best, earlier), (slower, Some(TIMES[1])));
    let phone = phone.edit("mind-the-gap.tmx", &[]);
    assert_eq!(phone.finish_as(BASSIST), (slower, TIMES[1], Some(slower)));
}

#[test]
fn a_time_of_version_1_is_kept_and_is_the_record_on_the_map_of_its_day() {
    let phone = Phone::with_saves("maze-1");
    let (slower, best, earlier) = phone.finish_as(BASSIST);
    assert_eq!((best, earlier), (slower, Some(FIRST_TIME)));
    let (faster, best, earlier) = phone.finish_as(GUITARIST);
    assert!(FIRST_TIME < faster && faster < slower);
    assert_eq!((best, earlier), (faster, Some(FIRST_TIME)));

    let map = read("assets/maze/earlier/12551963770873751591.tmx");
    phone.assets.write("maze/levels/tiles.tsx", read("assets/maze/earlier/tiles.tsx"));
    let path = phone.assets.write("maze/levels/mind-the-gap.tmx", map);
    let solved = json_lines(reprieve().args(["maze", &path, "--solve", "--character", "bassist"]));
    let mut script = phone.start();
    script.run("tap platformer; tap level-1; tap member-3; tap start");
    let game = script.touch(&ticks(solved[0]["inputs"].as_str().unwrap())).game();
    assert!(game["clock"].as_u64() > Some(FIRST_TIME));
    assert_eq!([&game["best_time"], &game["earlier_time"]], [FIRST_TIME, faster]);
}

#[test]
fn a_merge_compares_only_times_on_one_map() {
    let phone = Phone { data: Scratch::new(), assets: Scratch::new() };
    let mut copies = [phone.start(), phone.start()];
    copies.iter_mut().for_each(|copy| _ = copy.report());
    let phone = phone.edit("mind-the-gap.tmx", &PLAY);
    let mut on_other_map = phone.start();
    on_other_map.report();

    let (faster, ..) = finish_as(&mut copies[0], GUITARIST);
    copies[0].run("suspend").report();
    let (slower, ..) = finish_as(&mut on_other_map, BASSIST);
    on_other_map.run("suspend").report();
    finish_as(&mut copies[1], BASSIST);
    copies[1].run("suspend").report();
    assert!(faster < slower);
    assert_eq!(phone.finish_as(BASSIST), (slower, slower, Some(faster)));
    let phone = phone.edit("mind-the-gap.tmx", &[]);
    assert_eq!(phone.finish_as(BASSIST), (slower, faster, Some(slower)));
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
    assert_eq!(phone.newest_save()["version"], 5);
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
