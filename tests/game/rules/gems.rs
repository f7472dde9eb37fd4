use serde_json::json;

use crate::fields::*;
use crate::run::{Sim, sim};

fn spawning(seed: u64, clock: u64, ticks: u64) -> Sim {
    let side = json!({ "next_row_in": NEVER });
    sim(json!({ "seed": seed, "clock": clock, "ticks": ticks, "sides": [side, side] }))
}

#[test]
fn gems_appear_at_once_and_15_seconds_later_and_then_wait_for_room() {
    let run = spawning(0, 0, 5300);
    assert_eq!([run.ticks(0, "gem_appeared"), run.ticks(1, "gem_appeared")], [[32, 932]; 2]);
}

#[test]
fn a_field_with_no_gem_gets_one_in_about_half_a_second() {
    let side =
        json!({ "field": with(stack(5), 5, 4, "R* R"), "shots": [red(1)], "next_row_in": NEVER });
    let run = sim(json!({ "ticks": 100, "sides": [side] }));
    assert_eq!(run.ticks(0, "gem_appeared"), [run.ticks(0, "gems_collected")[0] + 31]);
}

#[test]
fn each_bubble_that_is_cleared_brings_the_next_gem_six_ticks_sooner() {
    let first_gem = |cells: &str| {
        let field = with(with(stack(5), 0, 0, "G*"), 5, 3, cells);
        let side = json!({ "field": field, "shots": [red(1)], "next_row_in": NEVER });
        sim(json!({ "ticks": 200, "sides": [side] })).ticks(0, "gem_appeared")[0]
    };
    assert_eq!(["G B G B", "G R R B", "R R R R"].map(first_gem), [180, 180 - 3 * 6, 180 - 5 * 6]);
}

#[test]
fn gems_lie_at_the_edge_but_deep_for_a_side_that_has_raced_ahead_of_the_pace() {
    for seed in 0..10 {
        let given = json!({ "field": stack(8), "gems": 9, "next_row_in": NEVER });
        let racing = json!({ "field": with(stack(8), 8, 4, "R** R** R**"), "shots": [red(1)], "next_row_in": NEVER });
        let run = sim(json!({ "seed": seed, "ticks": 100, "sides": [given, racing] }));
        assert_eq!([0, 1].map(|side| run.values(side, "gem_appeared", "row")), [[8], [0]]);
        assert_eq!([0, 1].map(|side| run.ticks(side, "row_added").len()), [0, 1]);
    }
}

#[test]
fn a_head_start_helps() {
    let wins = |gems: u16| {
        let sides = json!([{ "bot": "medium", "gems": gems }, { "bot": "medium" }]);
        (0..40)
            .filter(|seed| {
                sim(json!({ "seed": seed, "sides": sides })).result().unwrap().1 == Some(0)
            })
            .count()
    };
    assert!(wins(6) >= 30, "{}", wins(6));
}

#[test]
fn a_thin_field_gets_rows_to_hide_its_gems_in() {
    let side = json!({ "field": stack(2), "next_row_in": NEVER });
    assert_eq!(sim(json!({ "ticks": 100, "sides": [side] })).ticks(0, "row_added"), [1, 2]);
}

#[test]
fn only_gems_after_the_twelfth_may_be_golden() {
    let (mut golden, mut late) = (0, 0);
    for seed in 0..40 {
        let sides = json!([{ "bot": "machine" }, { "bot": "idle", "next_row_in": NEVER }]);
        let run = sim(json!({ "seed": seed, "power_spawns": false, "sides": sides }));
        let mut taken = 0;
        for event in run.all(0, "gems_collected") {
            let [count, extra] = ["count", "extra"].map(|key| event[key].as_u64().unwrap());
            // A field holds two gems at most, so more than two from one shot means gold.
            golden += u64::from(count - extra > 2);
            assert!(count - extra <= 2 || taken >= 11, "{event} after {taken}");
            taken += count - extra;
            late += u64::from(taken > 12);
        }
    }
    assert!(golden > 3 && golden < late / 3, "{golden} of {late}");
}

#[test]
fn a_gem_with_no_bubble_waits() {
    let field = Vec::from_iter(stack(5).iter().map(|row| row.replace(['G', 'B', 'Y', 'P'], "S")));
    let side = json!({ "field": field, "next_row_in": 300 });
    assert_eq!(sim(json!({ "ticks": 400, "sides": [side] })).ticks(0, "gem_appeared"), [300]);
}

fn earned(field: Vec<String>) -> Vec<u64> {
    sim(solo(30, json!({ "field": field, "shots": [red(1)] }))).values(0, "gems_collected", "count")
}

#[test]
fn a_gem_pays_one_and_a_golden_one_three_popped_or_dropped() {
    assert_eq!(earned(with(stack(5), 5, 4, "R* R")), [1]);
    assert_eq!(earned(with(stack(5), 5, 4, "R* R**")), [4]);
    assert_eq!(earned(with(with(stack(4), 5, 4, "R R R"), 6, 7, "B**")), [3]);
}

#[test]
fn popping_twelve_or_dropping_ten_earns_one_extra_with_a_gem() {
    let reds = |more| with(with(stack(5), 5, 0, "R* R R R R R R R R R"), 4, 0, more);
    assert_eq!([earned(reds("G")), earned(reds("R"))], [[1], [2]]);
    assert!(earned(with(reds("R"), 5, 0, "R")).is_empty());

    let seven = with(with(with(stack(4), 5, 4, "R R R"), 6, 7, "B* B B B"), 7, 7, "B B B");
    let hanging = |last| with(seven.clone(), 8, 8, last);
    assert_eq!([earned(hanging("B B -")), earned(hanging("B B B"))], [[1], [2]]);
}
