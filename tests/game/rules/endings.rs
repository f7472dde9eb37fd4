use serde_json::{Value, json};

use crate::fields::*;
use crate::run::sim;

/// Collects `gem` on tick 17.
fn collecting(gems: u64, gem: &str) -> Value {
    json!({ "field": with(stack(5), 5, 4, &format!("R{gem} R")), "gems": gems, "shots": [red(1)] })
}

#[test]
fn fifteen_gems_win_and_end_the_run() {
    assert_eq!(sim(solo(100, collecting(13, "*"))).result(), None);
    let run = sim(quiet(100, json!({}), collecting(14, "*")));
    assert_eq!((run.result(), &run.state["tick"]), (Some((17, Some(1))), &json!(17)));
}

#[test]
fn reaching_fifteen_together_is_decided_by_the_three_minute_rule() {
    assert_eq!(
        sim(quiet(100, collecting(14, "*"), collecting(14, "**"))).result(),
        Some((17, Some(1)))
    );
    assert_eq!(
        sim(quiet(100, collecting(14, "*"), collecting(12, "**"))).result(),
        Some((17, None))
    );
}

#[test]
fn reaching_fifteen_beats_filling_up() {
    let field = with(stack_with_tail(5, 12), 5, 4, "R* R");
    let side = json!({ "field": field, "gems": 14, "next_row_in": 17, "shots": [red(1)] });
    assert_eq!(sim(at_clock(9500, solo(100, side))).result(), Some((17, Some(0))));
}

#[test]
fn at_three_minutes_gems_decide_then_resets_and_otherwise_it_is_a_draw() {
    let ahead = sim(quiet(20_000, json!({ "gems": 3 }), json!({ "gems": 4 })));
    assert_eq!((ahead.result(), &ahead.state["clock"]), (Some((10_800, Some(1))), &json!(10_800)));
    assert_eq!(sim(solo(20_000, json!({ "field": stack(13) }))).result(), Some((10_830, Some(1))));
    assert_eq!(sim(solo(20_000, json!({}))).result(), Some((10_800, None)));
}

#[test]
fn rule_19_from_two_thirty_a_full_field_loses_at_once() {
    let run = sim(at_clock(8990, solo(500, filling(14))));
    assert_eq!(run.ticks((), "sudden_death"), [10]);
    assert_eq!(run.result(), Some((10, Some(1))));
    assert!(run.ticks(0, "freeze").is_empty());
}

#[test]
fn a_reset_begun_on_the_tick_before_two_thirty_completes() {
    let run = sim(at_clock(8989, solo(500, filling(14))));
    assert_eq!(run.ticks((), "sudden_death"), [41]);
    assert_eq!((run.ticks(0, "penalty_ended"), run.result()), (vec![370], None));
}

#[test]
fn filling_up_together_in_sudden_death_is_decided_by_the_three_minute_rule() {
    assert_eq!(
        sim(at_clock(9000, quiet(50, filling(5), filling(4)))).result(),
        Some((10, Some(0)))
    );
    assert_eq!(sim(at_clock(9000, quiet(50, filling(4), filling(4)))).result(), Some((10, None)));
}

#[test]
fn a_full_field_on_the_last_tick_still_loses() {
    assert_eq!(sim(at_clock(10_790, solo(50, filling(14)))).result(), Some((10, Some(1))));
}
