//! Files that come back, kills at the worst moment, and other copies of the app.

use super::*;

fn nearly_won(bot: &str) -> Value {
    at_clock(10_700, quiet(0, json!({ "gems": 9 }), json!({ "bot": bot })))
}

const CAMPAIGN: &str = "tap chess; tap slot-1; tap new; tap usual";
const PUZZLE_SHOT: &str = "down 0 250 560; up 0; wait 200";

impl Phone {
    /// With a win and its replay, a setting, a campaign in its first board, and a puzzle begun.
    fn played_on() -> Self {
        let phone = Self::new();
        phone.start(Some(&nearly_won("hard"))).run("wait 300").report();
        phone.start(None).run("tap settings; tap left-hand").report();
        phone.start(None).run(format!("{CAMPAIGN}; tap skip")).report();
        phone.start(None).run(format!("tap puzzles; tap play; {PUZZLE_SHOT}")).report();
        phone
    }

    /// Gives what puts them back. A folder in a file's place cannot be read even by root.
    fn hide_saves(&self, as_folders: bool) -> impl FnOnce() {
        let mut files = self.files();
        files.retain(|name, _| !name.starts_with("replay"));
        for name in files.keys() {
            fs::remove_file(self.0.path(name)).unwrap();
            self.0.write(&if as_folders { format!("{name}/x") } else { name.clone() }, "?");
        }
        move || {
            for (name, bytes) in files {
                _ = fs::remove_dir_all(self.0.path(&name));
                self.0.write(&name, bytes);
            }
        }
    }

    fn campaign(&self, slot: u8) -> Value {
        self.start(None).run(format!("tap chess; tap slot-{slot}; tap continue")).game()
    }

    fn notice(&self, steps: &str) -> String {
        self.start(None).run(steps).report()["notice"].as_str().unwrap_or_default().into()
    }
}

#[test]
fn saves_that_can_be_read_again_are_loaded_and_not_overwritten() {
    for (as_folders, cause) in [(true, "could not be opened"), (false, "is damaged")] {
        let phone = Phone::played_on();
        let (mut progress, campaign) =
            (phone.start(None).report()["progress"].take(), phone.campaign(1));
        let put_back = phone.hide_saves(as_folders);
        let mut script = phone.start(None);
        assert!(script.report()["notice"].as_str().unwrap().contains(cause));
        put_back();
        script.run("lose-focus; tap settings; tap haptics; suspend").report();
        drop(script);

        progress["settings"]["haptics"] = false.into();
        assert_eq!(phone.start(None).report()["progress"], progress);
        assert_eq!(phone.campaign(1), campaign);
    }
}

#[test]
fn what_was_played_while_they_could_not_be_read_is_added_to_them() {
    for is_still_running in [true, false] {
        let phone = Phone::played_on();
        let (campaign, replay) = (phone.campaign(1), phone.files()["replay-1.json"].clone());
        let put_back = phone.hide_saves(true);
        let mut script = phone.start(Some(&nearly_won("hard")));
        script.run(format!("wait 300; tap home; tap puzzles; tap next; tap play; {PUZZLE_SHOT}"));
        let new_campaign = script.run(format!("back; tap levels; back; {CAMPAIGN}")).game();
        let script = Some(script).filter(|_| is_still_running);
        put_back();
        script.into_iter().for_each(|mut script| _ = script.run("suspend").report());

        let progress = phone.start(None).report()["progress"].take();
        assert_eq!(progress["records"]["hard"]["wins"], 2);
        assert_eq!(progress["settings"]["left_hand"], true);
        assert_eq!([0, 1].map(|index| &progress["replays"][index]["number"]), [2, 1]);
        assert_eq!(phone.files()["replay-1.json"], replay);
        assert_eq!([1, 2].map(|slot| phone.campaign(slot)), [new_campaign, campaign]);
        for steps in ["tap puzzles; tap play", "tap puzzles; tap previous; tap play"] {
            assert_eq!(phone.start(None).run(steps).game()["shots"], 1, "{steps}");
        }
    }
}

#[test]
fn a_finished_duel_never_comes_back_to_be_counted_again() {
    for is_killed in [true, false] {
        let phone = Phone::new();
        let mut script = phone.start(Some(&nearly_won("hard")));
        script.run("wait 20; tap pause").report();
        let waiting = phone.files();
        script.run("tap resume; wait 400").report();
        drop(script);
        assert!(!waiting.contains_key("duel-2.json"));
        match is_killed {
            true => fs::remove_file(phone.0.path("duel-2.json")).unwrap(),
            false => _ = phone.0.write("duel-2.json", "{"),
        }
        let report = phone.start(None).report();
        assert_eq!(report["widgets"][0]["label"], "Play");
        assert_eq!(report["progress"]["records"]["hard"]["wins"], 1);

        // The very same duel, played again, is another.
        phone.start(Some(&nearly_won("hard"))).run("wait 20; tap pause").report();
        assert_eq!(phone.start(None).report()["widgets"][0]["label"], "Continue");
    }
}

#[test]
fn a_waiting_duel_that_two_copies_finish_counts_once() {
    let phone = Phone::new();
    phone.start(Some(&nearly_won("hard"))).run("wait 20; tap pause").report();
    let mut copies = [phone.start(None), phone.start(None)];
    copies.iter_mut().for_each(|copy| _ = copy.run("tap play").report());
    for copy in &mut copies {
        assert_eq!(copy.run("tap resume; wait 400").report()["screen"], "result");
    }
    let progress = phone.start(None).report()["progress"].take();
    assert_eq!(progress["records"]["hard"]["wins"], 1);
    assert_eq!(progress["replays"].as_array().unwrap().len(), 1);
}

#[test]
fn no_flag_replaces_the_players_waiting_duel_or_series() {
    let (phone, scratch) = (Phone::new(), Scratch::new());
    let mut script = phone.start(None);
    let duel = script.run("tap quick; tap start; wait 200; tap pause").game();
    let series = script.run("tap home; tap versus; tap together; wait 200; tap pause").game();
    drop(script);
    let scenario = scratch.write("won.json", nearly_won("hard").to_string());
    for (flags, steps) in [
        (
            ["--scenario", &scenario],
            "wait 20; tap pause; tap resume; wait 400; tap rematch; suspend",
        ),
        (["--screen", "duel"], "wait 500; tap pause; tap restart; wait 500; suspend"),
        (["--screen", "result"], "tap rematch; wait 500; suspend"),
        (["--screen", "together"], "suspend"),
    ] {
        let folder = phone.0.path("");
        let flags = [flags, ["--data-dir", &folder]].concat();
        Script::start(Backend::Vulkan, None, &flags).run(steps).report();
        assert_eq!(phone.start(None).run("tap play").game(), duel, "{flags:?}");
        assert_eq!(phone.start(None).run("tap versus; tap continue").game(), series, "{flags:?}");
    }
}

#[test]
fn every_unfinished_puzzle_waits() {
    let phone = Phone::new();
    let open = |number: u8| {
        let flags = ["--data-dir", &phone.0.path(""), "--puzzle", &number.to_string()];
        Script::start(Backend::Vulkan, None, &flags)
    };
    (41..56).for_each(|number| _ = open(number).run(PUZZLE_SHOT).report());
    assert_eq!(open(41).game()["shots"], 1);
}

#[test]
fn what_a_killed_write_left_is_removed_and_nothing_else() {
    let phone = Phone::new();
    let others = [".notes.txt.backup", ".progress-1.json.old", "progress-1.json.Ab3dE9"];
    for name in [".progress-1.json.Ab3dE9", ".graphics.txt.x0Y1z2"].iter().chain(&others) {
        phone.0.write(name, "{");
    }
    phone.start(None).report();
    assert_eq!(Vec::from_iter(phone.files().into_keys()), others);
}

#[test]
fn a_stopped_copy_that_holds_the_lock_is_named_and_costs_no_change() {
    let phone = Phone::new();
    let lock = fs::File::open(phone.0.path("")).unwrap();
    lock.lock().unwrap();
    let mut script = phone.start(None);
    let report = script.run("tap settings; tap haptics").report();
    assert!(report["notice"].as_str().unwrap().contains("another copy"));
    assert!(phone.files().is_empty());
    drop(lock);
    script.run("suspend").report();
    assert_eq!(phone.start(None).report()["progress"]["settings"]["haptics"], false);
}

#[test]
fn a_notice_names_the_true_cause_and_only_the_game_that_has_it() {
    let phone = Phone::new();
    (1..=32).for_each(|number| _ = phone.0.write(&format!("chess-{number}.json"), "{"));
    let notice = phone.notice(CAMPAIGN);
    assert!(notice.starts_with("Chess") && notice.contains("too many damaged"), "{notice}");

    let phone = Phone::new();
    phone.0.write("duel-1.json", newer_duel());
    assert!(phone.notice("").starts_with("Waiting duel: the save is from a newer version"));
    let attempt = "tap quick; tap start; wait 500; tap pause";
    assert!(phone.notice(attempt).contains("newer version"));
    let others = format!("{attempt}; wait 500; tap settings; tap haptics; lose-focus");
    assert_eq!(phone.notice(&others), "");
}

#[test]
fn a_notice_names_each_damaged_format_in_its_own_words() {
    for (format, subject) in [
        ("settings", "Settings:"),
        ("progress", "Progress:"),
        ("duel", "Waiting duel:"),
        ("versus", "Versus:"),
        ("puzzles", "Puzzles:"),
        ("chess", "Chess:"),
        ("maze", "Mortal Maze:"),
    ] {
        let phone = Phone::new();
        phone.0.write(&format!("{format}-1.json"), "{");
        assert!(phone.notice("").starts_with(subject), "{format}");
    }
}

#[test]
fn the_first_press_after_a_waiting_duel_can_be_read_again_continues_it() {
    for press in ["tap play", "key Enter"] {
        let phone = Phone::new();
        let duel = phone.start(None).run("tap quick; tap start; wait 200; tap pause").game();
        let put_back = phone.hide_saves(true);
        let mut script = phone.start(None);
        script.report();
        put_back();
        assert_eq!(script.run(press).game(), duel, "{press}");
    }
}
