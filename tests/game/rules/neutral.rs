use serde_json::{Value, json};

use crate::fields::*;
use crate::run::sim;

/// Seven rows. A twin goes to the middle of the last, where a red shot pops its neighbour.
fn catcher() -> Vec<String> {
    with(stack(6), 6, 3, "R R")
}

/// Full on tick 1 with one gem to lose, and like the catcher once it has lifted.
fn loser(shots: &[Value]) -> Value {
    json!({ "field": with(stack_with_tail(10, 13), 10, 3, "R R"), "gems": 1, "shots": shots })
}

#[test]
fn twins_gather_around_the_middle_of_row_6_without_touching() {
    let run =
        sim(quiet(31, json!({ "field": stack(13), "gems": 6 }), json!({ "field": stack(2) })));
    assert_eq!(run.cells(0, "N"), [(4, 5), (6, 5), (8, 5)]);
    assert_eq!(run.cells(1, "N"), [(2, 3), (2, 5), (2, 7)]);
}

#[test]
fn a_twin_does_not_cover_a_gem() {
    let run = sim(quiet(31, loser(&[]), json!({ "field": with(stack(6), 6, 5, "G*") })));
    assert_eq!((run.cells(1, "*"), run.cells(1, "N").len()), (vec![(6, 5)], 1));
}

#[test]
fn twins_touch_where_they_must_and_wait_where_there_is_no_bubble() {
    let few = ["G B - - - - - - - - -", "Y - - - - - - - - -"];
    let scenario = |ticks| {
        quiet(
            ticks,
            json!({ "field": stack(13), "gems": 10 }),
            json!({ "field": few, "next_row_in": 20 }),
        )
    };
    let waiting = sim(scenario(49));
    assert_eq!((waiting.cells(1, "N").len(), &waiting.state["neutral_gems"]), (3, &json!(5)));
    assert_eq!(sim(scenario(50)).cells(1, "N").len(), 5);
}

#[test]
fn popping_a_neighbour_pays_one_and_the_partner_turns_back() {
    let before = sim(quiet(31, loser(&[]), json!({ "field": catcher() })));
    assert_eq!([before.cells(0, "N"), before.cells(1, "N")], [[(6, 5)]; 2]);

    let run = sim(quiet(80, loser(&[]), json!({ "field": catcher(), "shots": [red(40)] })));
    assert_eq!(run.values(1, "gems_collected", "count"), [1]);
    assert_eq!(run.state["neutral_gems"], 0);
    assert_eq!(run.field(1), with(stack(6), 6, 3, "- - -"));
    assert_eq!(run.field(0), with(stack_with_tail(10, 13), 10, 3, "R R")[4..]);
}

#[test]
fn a_twin_joins_no_match() {
    let field = with(stack(6), 6, 4, "R R R");
    let run = sim(quiet(80, loser(&[]), json!({ "field": field, "shots": [red(40)] })));
    assert_eq!(run.values(1, "shot_landed", "popped"), [0]);
    assert_eq!(run.state["neutral_gems"], 1);
}

#[test]
fn a_neutral_gem_never_earns_the_extra() {
    let field = with(stack(6), 6, 0, "R R R R R");
    let run = sim(quiet(80, loser(&[]), json!({ "field": field, "shots": [red(40)] })));
    assert_eq!(run.values(1, "shot_landed", "popped"), [6]);
    assert_eq!(run.side(1)["gems"], 1);
}

#[test]
fn what_hung_from_a_collected_twin_drops() {
    let field = with(with(stack(5), 6, 3, "R R G"), 7, 5, "B");
    let shot = json!({ "tick": 40, "degrees": 97, "colour": "R" });
    let run = sim(quiet(80, loser(&[]), json!({ "field": field, "shots": [shot] })));
    assert_eq!(run.values(1, "shot_landed", "dropped"), [1]);
    assert_eq!((run.field(1), &run.side(1)["gems"]), (stack(5), &json!(1)));
}

#[test]
fn dropping_a_twin_collects_it() {
    let field = with(with(with(with(stack(2), 3, 6, "R R"), 4, 6, "G"), 5, 5, "G"), 6, 5, "B");
    let shot = json!({ "tick": 40, "degrees": 75, "colour": "R" });
    let run = sim(quiet(80, loser(&[]), json!({ "field": field, "shots": [shot] })));
    assert_eq!(run.values(1, "shot_landed", "dropped"), [3]);
    assert_eq!(run.values(1, "gems_collected", "neutral"), [1]);
}

#[test]
fn the_loser_can_win_it_back_and_it_never_expires() {
    let run = sim(quiet(8100, loser(&[red(8000)]), json!({ "field": catcher() })));
    assert_eq!(run.values(0, "gems_collected", "won_back"), [1]);
    assert_eq!((&run.side(0)["gems"], run.field(1)), (&json!(1), catcher()));
}

#[test]
fn taken_by_both_on_one_tick_it_goes_to_the_side_that_did_not_lose_it() {
    let rival = json!({ "field": catcher(), "shots": [red(400)] });
    for (loser_seat, sides) in
        [(0, [loser(&[red(400)]), rival.clone()]), (1, [rival, loser(&[red(400)])])]
    {
        let [first, second] = sides;
        let run = sim(quiet(450, first, second));
        assert_eq!(run.ticks(0, "shot_landed"), run.ticks(1, "shot_landed"));
        assert_eq!(run.side(loser_seat)["gems"], 0);
        assert_eq!(run.side(1 - loser_seat)["gems"], 1);
        assert_eq!(run.state["neutral_gems"], 0);
    }
}

#[test]
fn a_twin_popped_under_penalty_moves_and_its_partner_stays() {
    let run = sim(quiet(150, loser(&[red(100)]), json!({ "field": catcher() })));
    assert_eq!(run.values(0, "gems_blocked", "count"), [1]);
    assert_eq!((&run.side(0)["gems"], &run.state["neutral_gems"]), (&json!(0), &json!(1)));
    assert_eq!([run.cells(0, "N"), run.cells(1, "N")], [[(5, 4)], [(6, 5)]]);
}

#[test]
fn a_twin_in_the_cleared_rows_moves_and_its_partner_stays() {
    let rival = json!({ "field": stack_with_tail(1, 12), "next_row_in": 100 });
    let gems_down_the_tail = (2..=12).fold(rival, |mut side, row| {
        side["field"][row] = side["field"][row].as_str().unwrap().replace('G', "G*").into();
        side
    });
    let scenario = |ticks| quiet(ticks, loser(&[]), gems_down_the_tail.clone());
    assert_eq!(sim(scenario(159)).cells(1, "N")[0].0, 2);
    let lifted = sim(scenario(160));
    assert_eq!(lifted.ticks(1, "rows_cleared"), [160]);
    assert_eq!((lifted.cells(0, "N"), &lifted.state["neutral_gems"]), (vec![(6, 5)], &json!(1)));
    assert!(lifted.cells(1, "N").is_empty(), "every bubble that is left holds a gem");
    assert_eq!(sim(scenario(1500)).cells(1, "N").len(), 1);
}

#[test]
fn a_field_places_its_own_lost_gems_first() {
    let run = sim(quiet(450, loser(&[red(400)]), loser(&[])));
    assert_eq!(run.values(0, "gems_collected", "won_back"), [1]);
    assert_eq!(run.cells(1, "N"), [(6, 5)]);
}
