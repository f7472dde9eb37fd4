use serde_json::json;

use crate::fields::*;
use crate::run::{Sim, sim};

fn spawning(seed: u64, clock: u64, ticks: u64) -> Sim {
    let side = json!({ "next_row_in": NEVER });
    sim(json!({ "seed": seed, "clock": clock, "ticks": ticks, "sides": [side, side] }))
}

#[test]
fn gems_appear_on_both_sides_every_ten_seconds_and_then_every_eight() {
    let run = spawning(0, 0, 5300);
    let due = [3, 13, 23, 33, 43, 53, 63, 71, 79, 87].map(|seconds| seconds * 60);
    assert_eq!([run.ticks(0, "gem_appeared"), run.ticks(1, "gem_appeared")], [due; 2]);
}

#[test]
fn gems_due_before_a_scenarios_clock_are_skipped() {
    assert_eq!(spawning(0, 781, 600).ticks(0, "gem_appeared"), [599]);
    assert_eq!(spawning(0, 780, 10).ticks(0, "gem_appeared"), [1]);
}

#[test]
fn about_15_percent_are_golden_and_alike_for_both_sides() {
    let (mut golden, mut all) = (0, 0);
    for run in (0..40).map(|seed| spawning(seed, 0, 10_800)) {
        assert_eq!(run.cells(0, "**").len(), run.cells(1, "**").len());
        golden += run.cells(0, "**").len();
        all += run.cells(0, "*").len();
    }
    assert_eq!(all, 40 * 21);
    assert!((11..=19).contains(&(100 * golden / all)), "{golden} of {all}");
}

#[test]
fn a_gem_with_no_bubble_waits() {
    let side =
        json!({ "field": ["G* - - - - - - - - - -", "G* - - - - - - - - -"], "next_row_in": 300 });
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
fn popping_five_or_dropping_four_earns_one_extra_with_a_gem() {
    assert_eq!(earned(with(stack(5), 5, 3, "R* R R")), [1]);
    assert_eq!(earned(with(stack(5), 5, 3, "R* R* R R")), [3]);
    assert!(earned(with(stack(5), 5, 3, "R R R R")).is_empty());

    let hanging = |cells| with(with(stack(4), 5, 4, "R R R"), 6, 7, cells);
    assert_eq!(earned(hanging("B* B B")), [1]);
    assert_eq!(earned(hanging("B* B B B")), [2]);
}
