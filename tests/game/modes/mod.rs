//! Endless, the daily challenge, the Descent and the awards.

mod awards;
mod balance;
mod daily;
mod descent;
mod endless;
mod rules;

use std::fs;

use serde_json::Value;

use crate::run::{Backend, Scratch, Script, read};

/// One installation of the game. The end of each script is a kill.
struct Phone {
    saves: Scratch,
    assets: Scratch,
}

impl Phone {
    fn new() -> Self {
        Self { saves: Scratch::new(), assets: Scratch::new() }
    }

    /// Changes one of the game's files for it.
    fn with(self, file: &str, changes: &[(&str, &str)]) -> Self {
        let change = |text: String, &(old, new): &(&str, &str)| {
            assert!(text.contains(old), "{file} has no {old}");
            text.replace(old, new)
        };
        self.assets.write(file, changes.iter().fold(read(&format!("assets/{file}")), change));
        self
    }

    fn open(&self, screen: &str) -> Script {
        self.open_in("UTC0", screen, &["--date", "2027-03-10"])
    }

    /// `zone` is as in `TZ`.
    fn open_in(&self, zone: &str, screen: &str, flags: &[&str]) -> Script {
        let mut command = Backend::Vulkan.reprieve();
        command.env("TZ", zone).args([
            "--data-dir",
            &self.saves.path(""),
            "--assets",
            &self.assets.path(""),
        ]);
        Script::through(command, None, &[&["--screen", screen], flags].concat())
    }

    fn files(&self, start: &str) -> Vec<String> {
        let names = fs::read_dir(self.saves.path("")).unwrap().map(|it| it.unwrap().file_name());
        let names = names.map(|it| it.into_string().unwrap()).filter(|it| it.starts_with(start));
        names.map(|name| self.saves.path(&name)).collect()
    }
}

impl Script {
    /// All that a screen reader would say.
    pub fn words(&mut self) -> String {
        let outline = self.answer("outline");
        let labels =
            outline["items"].as_array().unwrap().iter().map(|it| it["label"].as_str().unwrap());
        Vec::from_iter(labels).join("\n")
    }

    fn ids(&mut self) -> Vec<Value> {
        self.report()["widgets"].as_array().unwrap().iter().map(|it| it["id"].clone()).collect()
    }

    /// Plays some shots, and then leaves the game to end by itself.
    pub fn play_for(&mut self, shots: usize) -> &mut Self {
        self.run("wait 90");
        (0..shots).for_each(|_| self.take_a_shot());
        self.run("wait 30000")
    }
}

#[test]
fn each_mode_is_a_tap_from_the_title_and_starts_a_game_with_two_sides() {
    for mode in ["endless", "daily", "descent"] {
        let mut script = Script::at_title();
        assert_eq!(script.run(format!("tap {mode}")).screen(), mode);
        assert_eq!(script.run("tap how-to-play").screen(), "help");
        assert_eq!(script.run("tap close; tap start; wait 100").game()["sides"][1]["gems"], 0);
        assert_eq!(script.run("tap pause; tap help").screen(), "help");
        assert_eq!(Script::at_title().run(format!("link reprieve://{mode}")).screen(), mode);
    }
}

#[test]
fn a_game_of_each_mode_waits_through_a_kill_at_any_tick_beside_the_others() {
    for ticks in [0, 1, 89, 91, 389, 390, 391, 700] {
        let phone = Phone::new();
        let states = ["endless", "daily", "descent"].map(|mode| {
            (mode, phone.open(mode).run(format!("tap start; wait {ticks}; suspend")).game())
        });
        for (mode, state) in states {
            let mut script = phone.open(mode);
            assert_eq!(script.run("tap start").screen(), "pause");
            assert_eq!(script.game(), state, "{mode} after {ticks}");
        }
    }
}

#[test]
fn the_first_saves_of_the_modes_open_whole() {
    let phone = Phone::new();
    phone.saves.copy_fixture("modes-1", ".");
    let expected: Value = serde_json::from_str(&read("tests/fixtures/modes-1.json")).unwrap();
    for mode in ["endless", "daily", "descent"] {
        let mut script = phone.open(mode);
        assert_eq!(script.report()["notice"], Value::Null);
        assert!(
            script.words().contains(expected[mode]["shows"].as_str().unwrap()),
            "{}",
            script.words()
        );
        assert_eq!(script.run("tap start").game()["checksum"], expected[mode]["checksum"]);
    }
    assert_eq!(phone.open("endless").run("tap best-1").screen(), "replay");
    assert_eq!(phone.open("daily").run("tap previous-day; tap watch").screen(), "replay");
    for file in phone.files("replay-") {
        crate::run::json_lines(crate::run::reprieve().args(["replay", &file]));
    }
}

#[test]
fn the_modes_look_as_they_did() {
    let phone = Phone::new();
    let shot = |script: &mut Script, name| script.picture().assert_snapshot(name, Backend::Vulkan);
    let mut script = phone.open("daily");
    script.run("tap start; wait 90");
    (0..12).for_each(|_| script.take_a_shot());
    shot(&mut script, "solo");
    shot(script.run("wait 30000"), "score");
    drop(script);
    shot(phone.open("daily").run("wait 30"), "daily");
    shot(phone.open("descent").run("wait 30"), "descent");
}

#[test]
fn the_title_marks_a_mode_whose_game_is_unfinished() {
    for steps in [
        "tap endless; tap start; wait 200; tap field; wait 30; tap pause; tap home",
        "tap chess; tap free-play; tap start; tap e2; tap e4; wait 30; tap pause; tap home",
        "tap platformer; tap play; tap start; wait 200; tap pause; tap home",
    ] {
        let mut script = Script::at_title();
        assert!(!script.says("unfinished"));
        script.run(format!("{steps}; back; back"));
        assert!(script.screen() == "title" && script.says("unfinished"), "{steps}");
        let is_pointed_out = script.run("tap chess").says("waiting in Free play");
        assert_eq!(is_pointed_out, steps.contains("free-play"));
    }
}
