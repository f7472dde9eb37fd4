use serde_json::{Value, json};

use crate::fields::*;
use crate::run::{Sim, sim};

fn shoot(field: Vec<String>, shots: &[Value]) -> Sim {
    sim(solo(400, json!({ "field": field, "shots": shots })))
}

#[test]
fn each_pop_in_a_row_scores_a_quarter_more() {
    let run = shoot(red_rungs(4), &[1, 50, 100, 150].map(red));
    assert_eq!(run.values(0, "scored", "streak"), [1, 2, 3, 4]);
    assert_eq!(run.values(0, "scored", "points"), [30, 37, 45, 52]);
    assert_eq!((&run.side(0)["score"], &run.side(0)["streak"]), (&json!(164), &json!(4)));
}

#[test]
fn a_miss_ends_the_streak_and_a_reset_does() {
    let wide = json!({ "tick": 100, "degrees": 60, "colour": "R" });
    let run = shoot(red_rungs(4), &[red(1), red(50), wide, red(150)]);
    assert_eq!(run.values(0, "scored", "streak"), [1, 2, 1]);
    assert_eq!(run.values(0, "streak_ended", "length"), [2]);

    let side = json!({ "field": red_rungs(6), "shots": [red(1), red(30)], "next_row_in": 100 });
    let run = sim(solo(200, side));
    assert_eq!(run.ticks(0, "streak_ended"), run.ticks(0, "freeze"));
}

#[test]
fn a_dropped_bubble_scores_double_and_a_bank_fifty_more() {
    let field = with(with(stack(4), 5, 4, "R R R"), 6, 7, "B B");
    assert_eq!(shoot(field, &[red(1)]).values(0, "scored", "points"), [4 * 10 + 2 * 20]);

    let ceiling = with(stack(1), 2, 0, "R R R R R R R R R R R");
    let [straight, banked] = [90, 50].map(|degrees| {
        let run =
            shoot(ceiling.clone(), &[json!({ "tick": 1, "degrees": degrees, "colour": "R" })]);
        ["points", "bank", "big_pop"].map(|key| run.all(0, "scored")[0][key].clone())
    });
    assert_eq!(json!([straight, banked]), json!([[120, false, true], [170, true, true]]));
}
