//! The figures of docs/modes.md, from bot runs.

use serde_json::Value;

use crate::run::{json_lines, reprieve};

fn summary(arguments: &str) -> Value {
    json_lines(reprieve().args(arguments.split(' ')).arg("--json")).remove(0)
}

fn figure(summary: &Value, key: &str) -> u64 {
    summary[key].as_u64().unwrap()
}

#[test]
fn in_endless_each_better_bot_lasts_longer_and_scores_more() {
    let bots = ["easy", "medium", "hard", "expert", "machine"];
    let all = bots.map(|bot| summary(&format!("endless --player {bot} --runs 100")));
    for key in ["median_seconds", "median_score"] {
        assert!(
            all.windows(2).all(|pair| figure(&pair[0], key) < figure(&pair[1], key)),
            "{all:?}"
        );
    }
    assert!((180..=480).contains(&figure(&all[1], "median_seconds")));
    assert!(figure(&all[4], "longest_seconds") < 1800);
}

#[test]
fn a_run_is_won_by_choosing_well_and_with_no_one_relic() {
    let [careful, random] = ["", " --random"].map(|it| summary(&format!("descent --runs 600{it}")));
    let wins = figure(&careful, "wins");
    assert!(
        (150..=300).contains(&wins) && 2 * figure(&random, "wins") <= wins,
        "{careful} {random}"
    );
    assert!((1200..=1800).contains(&figure(&careful, "median_seconds")), "{careful}");
    for (relic, count) in careful["relics"].as_object().unwrap() {
        assert!(count.as_u64().unwrap() * 100 <= 60 * wins, "{relic} in {careful}");
    }
    let deeper = [3, 5]
        .map(|depth| figure(&summary(&format!("descent --runs 200 --depth {depth}")), "wins") * 3);
    assert!(wins > deeper[0] && deeper[0] > deeper[1] && deeper[1] > 0, "{wins} {deeper:?}");
}

#[test]
fn every_relic_wins_duels_that_are_lost_without_it() {
    let trial = summary("descent --relics --runs 300");
    let relics = trial["relics"].as_object().unwrap();
    assert!(relics.len() >= 30);
    for (relic, wins) in relics {
        assert!(wins.as_u64().unwrap() >= figure(&trial, "without") + 12, "{relic} in {trial}");
    }
}
