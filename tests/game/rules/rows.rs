use serde_json::json;

use crate::fields::*;
use crate::run::sim;

#[test]
fn rows_come_at_the_arenas_pace_announced_a_second_ahead() {
    for (arena, interval) in (1..).zip([1320, 1020, 990, 960, 900]) {
        let run = sim(json!({ "arena": arena, "ticks": 2 * interval }));
        assert_eq!(run.ticks(0, "row_added"), [interval, 2 * interval]);
        assert_eq!(run.ticks(0, "row_announced"), [interval - 60, 2 * interval - 60]);
    }
    assert_eq!(sim(json!({ "ticks": 1100 })).ticks(1, "row_added"), [990]);
}

#[test]
fn both_sides_get_the_same_rows_whenever_they_come() {
    let run = sim(quiet(1500, json!({ "next_row_in": 1 }), json!({ "next_row_in": 400 })));
    assert_eq!((run.field(0).len(), run.field(0)), (8, run.field(1)));
    assert_ne!(run.field(0)[0][..19], run.field(0)[1][..19]);
}

#[test]
fn a_row_waits_for_a_shot_and_its_timer_does_not() {
    let run = sim(solo(1100, json!({ "field": stack(6), "next_row_in": 5, "shots": [red(1)] })));
    assert_eq!(run.story(0)[1..3], [(14, "shot_landed"), (14, "row_added")]);
    assert_eq!(run.ticks(0, "row_added"), [14, 995]);
}

#[test]
fn a_row_waits_half_a_second_at_most() {
    let shot = json!({ "tick": 1, "degrees": 15 });
    let run = sim(solo(100, json!({ "field": stack(1), "next_row_in": 5, "shots": [shot] })));
    assert_eq!(run.ticks(0, "row_added"), [35]);
}

#[test]
fn a_shot_that_a_new_row_overlaps_lands_at_once() {
    let scenario = |next_row_in| {
        let shot = json!({ "tick": 1, "degrees": 15, "colour": "R" });
        solo(100, json!({ "field": stack(5), "next_row_in": next_row_in, "shots": [shot] }))
    };
    let unhindered = sim(scenario(NEVER as u64)).ticks(0, "shot_landed")[0];
    let run = sim(scenario(unhindered - 32));
    assert_eq!(run.story(0)[1..], [(unhindered - 2, "row_added"), (unhindered - 2, "shot_landed")]);
}

#[test]
fn a_full_field_takes_no_row() {
    let run = sim(solo(500, json!({ "field": stack(12), "next_row_in": 8, "shots": [red(5)] })));
    assert_eq!(run.ticks(0, "freeze"), [8]);
    assert!(run.ticks(0, "row_added").is_empty());
}

#[test]
fn a_field_of_fewer_than_two_rows_refills_and_leaves_the_timer_alone() {
    let empty: [&str; 0] = [];
    assert_eq!(sim(solo(0, json!({ "field": empty }))).side(0)["lowest_row"], -1);
    let run = sim(solo(100, json!({ "field": empty, "next_row_in": 50 })));
    assert_eq!(run.ticks(0, "row_added"), [1, 2, 50]);
}

#[test]
fn an_immune_field_does_not_refill() {
    let string = (4..=13).fold(stack(3), |field, row| with(field, row, 5, "R"));
    let run = sim(solo(300, json!({ "field": string, "shots": [red(61)] })));
    assert_eq!(run.values(0, "shot_landed", "popped"), [11]);
    assert_eq!(run.ticks(0, "row_added"), [241, 242]);
}
