//! One first attempt a day, the streak, and the text to share.

use std::fs;

use serde_json::Value;

use super::Phone;
use crate::bad_input::assert_refused;
use crate::run::{Script, reprieve};

impl Phone {
    fn on(&self, zone: &str, date: &str) -> Script {
        self.open_in(zone, "daily", &["--date", date])
    }

    fn play_day(&self, zone: &str, date: &str) {
        assert_eq!(self.on(zone, date).run("tap start").play_for(0).screen(), "score");
    }

    fn streak(&self, zone: &str, date: &str) -> u32 {
        let words = self.on(zone, date).words();
        words
            .split_once("Streak: ")
            .map_or(0, |(_, rest)| rest.split(' ').next().unwrap().parse().unwrap())
    }
}

#[test]
fn a_date_deals_one_game_whatever_the_seed_and_the_duels_balance() {
    let start = |phone: Phone, date, seed| {
        phone
            .open_in("UTC0", "daily", &["--date", date, "--seed", seed])
            .run("tap start; wait 2000")
            .game()
    };
    let retuned = Phone::new().with("balance.toml", &[("starting_rows = 6", "starting_rows = 3")]);
    let game = start(Phone::new(), "2028-02-29", "1");
    assert_eq!(game, start(retuned, "2028-02-29", "2"));
    assert_ne!(
        game["sides"][0]["field"],
        start(Phone::new(), "2028-03-01", "1")["sides"][0]["field"]
    );
    assert_refused(reprieve().args(["script", "-", "--date", "2027-02-29"]), &["no such date"]);
}

#[test]
fn only_the_first_attempt_counts_and_nothing_gives_a_second() {
    let phone = Phone::new();
    assert!(phone.open("title").words().contains("challenge is waiting"));
    let mut script = phone.open("daily");
    script.run("tap start").report();
    script.kill();

    // Neither a kill, nor Restart, nor the next day starts it afresh.
    let mut script = phone.open("daily");
    assert!(!script.run("tap start").ids().contains(&"restart".into()));
    script.run("tap resume; wait 90");
    (0..10).for_each(|_| script.take_a_shot());
    let state = script.run("key F5; suspend").game();
    assert!(state["score"].as_u64() > Some(0));
    drop(script);
    let mut script = phone.on("UTC0", "2027-03-11");
    assert_eq!(script.run("tap start").game(), state);
    let score = script.run("tap resume").play_for(0).game()["score"].to_string();

    let practice = script.run("tap rematch").play_for(30).game()["score"].to_string();
    assert!(practice != score && script.words().contains(&format!("Your first scored {score}")));
    drop(script);
    let words = phone.open("daily").words();
    assert!(words.contains(&format!("{score} points")) && words.contains("Practise"), "{words}");
    assert!(!phone.open("title").words().contains("challenge is waiting"));
    assert!(phone.on("UTC0", "2027-03-11").words().contains("Only your first try counts"));
}

#[test]
fn a_first_attempt_cannot_be_slowed_and_a_kill_takes_no_shot_back() {
    let phone = Phone::new();
    let mut script = phone.open("daily");
    let tick = script.run("key F6; tap start; wait 100").game()["tick"].as_u64().unwrap();
    assert_eq!(script.run("key F7; wait 10").game()["tick"], tick + 10);
    let fired = script.run("key Space; wait 1").game();
    assert_eq!(fired["sides"][0]["shots_in_flight"], 1);
    script.run("wait 100").report();
    drop(script);
    assert_eq!(phone.open("daily").run("tap start").game(), fired);
}

#[test]
fn a_first_attempt_that_damage_brings_back_is_not_played_again() {
    let phone = Phone::new();
    phone.open("daily").run("tap start; wait 500; suspend").report();
    let waiting =
        Vec::from_iter(phone.files("daily-").into_iter().map(|it| (fs::read(&it).unwrap(), it)));
    phone.open("daily").run("tap start; tap resume").play_for(0).report();
    phone.files("daily-").iter().for_each(|file| fs::remove_file(file).unwrap());
    waiting.iter().for_each(|(bytes, file)| fs::write(file, bytes).unwrap());
    assert!(phone.open("daily").words().contains("Practise"));
}

#[test]
fn the_text_to_share_has_the_score_and_its_course_and_nothing_of_the_field() {
    let phone = Phone::new();
    let mut script = phone.open("daily");
    let game = script.run("tap start").play_for(25).game();
    let shared = script.run("tap share").report()["clipboard"].take();
    let lines = Vec::from_iter(shared.as_str().unwrap().lines());
    let [heading, score, course, streak, link] = lines[..] else { panic!("{shared}") };
    assert_eq!(
        [heading, streak, link],
        ["Reprieve, the challenge of 2027-03-10", "Streak: 1 day", "reprieve://daily"]
    );
    assert_eq!(score, format!("{} points", game["score"]));
    assert!(
        course.chars().count() == 6 && course.starts_with('🟨') && course.contains('💀'),
        "{course}"
    );
    drop(script);
    assert_eq!(phone.open("daily").run("tap share").report()["clipboard"], shared);
}

#[test]
fn a_streak_ends_with_a_missed_day_and_not_with_a_wrong_clock_or_a_journey() {
    const WEST: &str = "WST8";
    const EAST: &str = "EST-11";
    let phone = Phone::new();
    ["2027-12-30", "2027-12-31", "2028-01-01"]
        .into_iter()
        .for_each(|date| phone.play_day(WEST, date));
    let on = |date| phone.streak(WEST, date);
    assert_eq!(["2028-01-01", "2028-01-02", "2028-01-03", "2020-01-01"].map(on), [3, 3, 0, 3]);
    // A day that is played while the clock is far behind or far ahead costs nothing.
    ["2020-01-01", "2031-06-01"].into_iter().for_each(|date| phone.play_day(WEST, date));
    assert_eq!(on("2028-01-02"), 3);
    // A night's flight over the date line has no second of January.
    assert_eq!(phone.streak(EAST, "2028-01-03"), 3);
    phone.play_day(EAST, "2028-01-03");
    assert_eq!([phone.streak(EAST, "2028-01-04"), phone.streak(WEST, "2028-01-02")], [4, 4]);
}

#[test]
fn the_calendar_steps_through_the_days_played_and_the_last_seven_keep_their_replays() {
    let phone = Phone::new();
    (1..=9).for_each(|day| phone.play_day("UTC0", &format!("2027-03-0{day}")));
    assert_eq!(phone.files("replay-daily").len(), 7);
    let mut script = phone.open("daily");
    assert!(script.words().contains("Days played in this month: 9"));
    for day in (1..=9).rev() {
        assert!(script.run("tap previous-day").words().contains(&format!("{day} Mar 2027")));
        assert_eq!(script.ids().contains(&Value::from("watch")), day > 2);
    }
}
