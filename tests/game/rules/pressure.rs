use serde_json::{Value, json};

use crate::fields::*;
use crate::run::sim;

/// A side whose first shot pops this many.
fn popping(count: usize) -> Value {
    let reds = vec!["R"; count - 1].join(" ");
    json!({ "field": with(stack(5), 5, 5_usize.saturating_sub(count / 2), &reds), "shots": [red(1)] })
}

fn under(pressure: u16, mut side: Value) -> Value {
    side["pressure"] = pressure.into();
    side
}

#[test]
fn each_bubble_beyond_four_is_one_pressure() {
    let sent = |count| sim(solo(40, popping(count))).values(0, "pressure_sent", "count");
    assert_eq!([3, 4, 5, 9].map(sent), [vec![], vec![], vec![1], vec![5]]);
}

#[test]
fn each_pop_of_a_streak_beyond_the_third_adds_two() {
    let shots = [1, 50, 100, 150, 200].map(red);
    let run = sim(solo(260, json!({ "field": red_rungs(5), "shots": shots })));
    assert_eq!(run.values(0, "pressure_sent", "count"), [2, 4]);
}

#[test]
fn it_waits_four_seconds_in_the_rivals_gauge_and_then_hangs_under_the_stack() {
    let duel = |ticks| sim(quiet(ticks, popping(9), json!({ "field": stack(5) })));
    let (early, run) = (duel(100), duel(400));
    let sent = run.ticks(0, "pressure_sent")[0];
    assert_eq!(run.ticks(1, "pressure_announced"), [sent]);
    assert_eq!((&early.side(1)["pressure"], early.field(1)), (&json!(5), stack(5)));
    assert_eq!(run.ticks(1, "pressure_arrived"), [sent + 239]);
    assert_eq!(run.field(1)[..6], stack(5));
    assert_eq!(run.field(1)[6].split(' ').filter(|&cell| cell != "-").count(), 5);
}

#[test]
fn each_eight_arrive_as_a_row() {
    let run = sim(solo(300, under(19, json!({ "field": stack(3) }))));
    let arrived = ["count", "rows", "bubbles"].map(|key| run.values(0, "pressure_arrived", key)[0]);
    assert_eq!((arrived, &run.side(0)["lowest_row"]), ([19, 2, 3], &json!(6)));
}

#[test]
fn a_pop_cancels_four_more_than_it_makes_before_anything_is_sent() {
    for (waiting, popped, cancelled, sent) in [(9, 3, 4, 0), (12, 9, 9, 0), (2, 9, 2, 3)] {
        let run = sim(solo(40, under(waiting, popping(popped))));
        let sum = |name| run.values(0, name, "count").iter().sum::<u64>();
        assert_eq!([sum("pressure_cancelled"), sum("pressure_sent")], [cancelled, sent]);
        assert_eq!(run.side(0)["pressure"], u64::from(waiting) - cancelled);
    }
}

#[test]
fn a_reset_and_its_immunity_hold_it_off() {
    let run = sim(solo(600, under(3, filling(0))));
    let immunity_ended = run.ticks(0, "immunity_ended")[0];
    // Ten ticks of its notice had run before the field filled.
    assert_eq!(run.ticks(0, "pressure_arrived"), [immunity_ended + 229]);
}

#[test]
fn its_rows_can_fill_a_field_but_its_loose_bubbles_never_do() {
    let resets = |pressure| {
        sim(solo(300, under(pressure, json!({ "field": stack(12) })))).ticks(0, "freeze")
    };
    assert_eq!([resets(7), resets(8)], [vec![], vec![240]]);
}
