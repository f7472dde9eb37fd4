//! Whole runs, by touch.

use serde_json::{Value, json};

use super::Phone;
use crate::run::{Script, read};

/// Whose duels take a gem or two to win.
fn favoured() -> Phone {
    let text = read("assets/descent.toml");
    let line = |key: &str| text.lines().find(|it| it.starts_with(key)).unwrap();
    Phone::new().with(
        "descent.toml",
        &[
            (line("gems_to_win"), "gems_to_win = 11"),
            (line("rungs"), "rungs = [1, 1, 1, 1, 1, 1, 1, 1, 1]"),
            ("{ rungs = 0 }", "{ rungs = 0, twist.player.starting_gems = 10 }"),
        ],
    )
}

impl Script {
    fn win_duel(&mut self) -> &mut Self {
        assert_eq!(self.run("tap start; wait 90").play_on().game()["outcome"]["winner"], 0);
        self.run("tap continue")
    }

    fn lose_duel(&mut self) -> &mut Self {
        assert_eq!(self.run("tap start; wait 30000").game()["outcome"]["winner"], 1);
        self.run("tap continue")
    }
}

#[test]
fn nine_wins_end_a_run_and_open_the_next_depth() {
    let phone = favoured();
    let mut script = phone.open("descent");
    assert!(!script.ids().contains(&"next".into()));
    let mut rewards = 0;
    while script.screen() == "descent" {
        let is_elite = script.ids().contains(&"next".into())
            && (0..3).any(|_| script.run("tap next").words().contains("two rewards"));
        let before = rewards;
        script.win_duel();
        while script.screen() == "reward" {
            assert!(!script.ids().contains(&"take".into()));
            script.run(format!("tap choice-{}; tap take", 1 + rewards % 4));
            rewards += 1;
        }
        assert!(rewards - before == 1 + usize::from(is_elite) || script.screen() == "run-over");
    }
    let run = script.game();
    assert_eq!((&run["floor"], run["relics"].as_array().unwrap().len()), (&json!(9), rewards + 1));
    assert!(rewards > 8 && script.words().contains("Depth 2 is open"));
    assert_eq!(script.run("tap new-run").game()["depth"], 2);
    assert_eq!(script.run("tap previous").game()["depth"], 1);
    drop(script);
    let words = phone.open("awards").run(["key ArrowDown"; 20].join("; ")).run("wait 60").words();
    assert!(
        words.contains("All the Way Down, Earned") && words.contains("The Abyss, Locked"),
        "{words}"
    );
}

#[test]
fn no_kill_deals_a_run_or_a_reward_again() {
    let phone = favoured();
    let open = |seed: &str| phone.open_in("UTC0", "descent", &["--seed", seed]);
    let dealt = open("1").game();
    assert_eq!(open("2").game(), dealt);
    // It is killed on the result's screen, before the reward has been seen.
    open("3").run("tap start; wait 90").play_on().report();
    let offer = open("4").game();
    assert_eq!(offer["choices"].as_array().unwrap().len(), 4);
    assert_eq!(open("5").run("tap choice-2").game(), offer);
    let taken = open("6").run("tap choice-2; tap take").game();
    assert_eq!(taken["relics"], json!([dealt["relics"][0], offer["choices"][1]]));
    assert_eq!(open("7").game(), taken);
}

#[test]
fn death_spares_one_loss_for_a_relic_and_the_next_ends_the_run() {
    let phone = Phone::new();
    assert_eq!(phone.open("descent").lose_duel().screen(), "toll");
    let mut script = phone.open("descent");
    let run = script.run("tap choice-1; tap take").game();
    assert_eq!(
        [&run["relics"], &run["has_reprieve"], &run["floor"]],
        [&json!([]), &json!(false), &json!(0)]
    );
    assert_eq!(script.lose_duel().screen(), "run-over");
    drop(script);
    let run = phone.open("descent").run("tap new-run").game();
    assert_eq!([&run["has_reprieve"], &run["depth"]], [&json!(true), &json!(1)]);
}

#[test]
fn a_duel_of_a_run_cannot_be_restarted_and_ending_the_run_asks_first() {
    let phone = Phone::new();
    let mut script = phone.open("descent");
    let state = script.run("tap start; wait 200; key F5; tap pause").game();
    assert!(state["tick"] == 110 && !script.ids().contains(&"restart".into()));
    script.run("tap home; tap descent; tap abandon; tap keep-run");
    assert_eq!(script.run("tap start").game(), state);
    script.run("tap home; tap descent; tap abandon; tap end-run");
    assert!(!script.ids().contains(&Value::from("abandon")));
    assert_eq!(script.run("tap start").game()["tick"], 0);
}
