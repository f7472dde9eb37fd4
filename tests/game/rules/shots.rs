use serde_json::json;

use crate::fields::*;
use crate::run::sim;

#[test]
fn both_sides_start_with_the_same_six_rows_of_five_colours() {
    let run = sim(json!({ "seed": 3, "ticks": 0 }));
    assert_eq!(run.field(0), run.field(1));
    let widths: Vec<_> = run.field(0).iter().map(|row| row.split(' ').count()).collect();
    assert_eq!(widths, [11, 10, 11, 10, 11, 10]);
    let counts = ["R", "G", "B", "Y", "P"].map(|colour| run.cells(0, colour).len());
    assert!(counts.iter().sum::<usize>() == 63 && !counts.contains(&0));
    assert_ne!(run.field(0), sim(json!({ "seed": 4, "ticks": 0 })).field(0));
}

#[test]
fn a_shot_flies_half_a_diameter_a_tick_and_a_tie_goes_left() {
    // Nine rows of 0.866, less the reach of 0.82, is 13.95 half diameters.
    let run = sim(solo(30, json!({ "field": stack(6), "shots": [red(1)] })));
    assert_eq!((run.ticks(0, "shot_landed"), run.landings(0)), (vec![14], vec![(7, 4)]));
}

#[test]
fn less_than_90_degrees_is_to_the_right_and_walls_mirror() {
    let landing = |degrees: f64| {
        let shot = json!({ "tick": 1, "degrees": degrees, "colour": "R" });
        sim(solo(200, json!({ "field": stack(5), "shots": [shot] }))).landings(0)[0]
    };
    assert_eq!([landing(70.0), landing(110.0)], [(6, 8), (6, 2)]);
    // At 45 degrees the shot meets the wall 5 diameters up, and is 3 back from it 3 further on.
    assert_eq!([landing(45.0), landing(135.0)], [(6, 7), (6, 3)]);
    assert_eq!([landing(0.0), landing(180.0)], [landing(15.0), landing(165.0)]);
}

#[test]
fn a_shot_slips_through_a_gap_of_one_cell() {
    let channel = [(2, 5, "-"), (3, 4, "- -"), (4, 5, "-")];
    let field =
        channel.into_iter().fold(stack(4), |it, (row, column, cells)| with(it, row, column, cells));
    let shot = json!({ "tick": 1, "degrees": 89.25, "colour": "R" });
    assert_eq!(sim(solo(40, json!({ "field": field, "shots": [shot] }))).landings(0), [(2, 5)]);
}

#[test]
fn the_cooldown_is_24_ticks_and_shots_share_the_air() {
    let shots = [1, 24, 25].map(|tick| json!({ "tick": tick, "degrees": 15 }));
    let run = sim(solo(30, json!({ "field": stack(1), "shots": shots })));
    assert_eq!((run.ticks(0, "shot_fired"), run.ticks(0, "shot_refused")), (vec![1, 25], vec![24]));
    assert_eq!(run.side(0)["shots_in_flight"], 2);
}

#[test]
fn three_pop_and_two_do_not() {
    let shoot =
        |cells| sim(solo(30, json!({ "field": with(stack(5), 5, 4, cells), "shots": [red(1)] })));
    assert_eq!(shoot("R").field(0).len(), 7);
    assert_eq!(shoot("R R").field(0), with(stack(5), 5, 4, "- -"));
}

#[test]
fn what_no_longer_hangs_from_the_ceiling_drops() {
    let field = with(with(with(stack(4), 5, 4, "R R R"), 6, 7, "B"), 7, 7, "Y");
    let run = sim(solo(30, json!({ "field": field, "shots": [red(1)] })));
    assert_eq!((run.values(0, "shot_landed", "dropped"), run.field(0)), (vec![2], stack(4)));
}

#[test]
fn only_colours_on_the_field_are_dealt_and_a_dealt_bubble_stays() {
    let field = ["B B B B B B B B B B B", "B B B B B B B B B B", "B B B B B B B B B B B"];
    let shots = [1, 25, 49].map(|tick| json!({ "tick": tick, "degrees": 15 }));
    let run = sim(solo(50, json!({ "field": field, "loaded": "Y", "next": "P", "shots": shots })));
    let fired: Vec<_> = run.all(0, "shot_fired").iter().map(|it| it["colour"].clone()).collect();
    assert_eq!(fired, ["yellow", "purple", "blue"]);
    assert_eq!([&run.side(0)["loaded"], &run.side(0)["next"]], ["blue"; 2]);
}

#[test]
fn a_refused_shots_colour_is_not_loaded() {
    let run = sim(solo(5, json!({ "next": "B", "shots": [red(1), red(2)] })));
    assert_eq!(run.side(0)["loaded"], "blue");
}

#[test]
fn a_shot_with_no_cell_vanishes() {
    let run = sim(solo(1, json!({ "field": stack(14), "shots": [red(1)] })));
    assert_eq!((run.ticks(0, "shot_vanished"), run.field(0)), (vec![1], stack(14)));
}
