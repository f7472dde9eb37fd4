use serde_json::json;

use crate::fields::*;
use crate::run::sim;

#[test]
fn rule_01_a_field_is_full_from_row_13() {
    for (lowest, freezes) in [(12, vec![]), (13, vec![1]), (14, vec![1])] {
        let run = sim(solo(20, json!({ "field": stack_with_tail(3, lowest) })));
        assert_eq!(run.ticks(0, "freeze"), freezes, "lowest row {lowest}");
    }
}

#[test]
fn rule_02_fullness_is_checked_after_a_new_row() {
    let run = sim(solo(10, filling(0)));
    assert_eq!(run.story(0), [(1, "warning"), (10, "row_added"), (10, "freeze")]);
}

#[test]
fn rule_03_fullness_is_checked_after_a_shot_and_its_pops() {
    let sticks = sim(solo(20, json!({ "field": stack(12), "shots": [red(5)] })));
    assert_eq!(sticks.landings(0), [(13, 4)]);
    assert_eq!((sticks.ticks(0, "shot_landed"), sticks.ticks(0, "freeze")), (vec![8], vec![8]));

    let pops = sim(solo(20, json!({ "field": with(stack(12), 12, 4, "R R"), "shots": [red(5)] })));
    assert_eq!(pops.landings(0), [(13, 4)]);
    assert!(pops.ticks(0, "freeze").is_empty());
}

#[test]
fn rule_04_a_full_field_starts_a_reset_with_this_timeline() {
    let run = sim(solo(500, filling(9)));
    let timeline = [
        (10, "freeze"),
        (40, "gems_lost"),
        (40, "neutrals_spawned"),
        (40, "rows_cleared"),
        (70, "immunity_started"),
        (70, "penalty_started"),
        (250, "immunity_ended"),
        (370, "penalty_ended"),
    ];
    assert_eq!(run.story(0)[2..], timeline);
    assert_eq!(run.result(), None);
}

#[test]
fn rule_05_the_freeze_stops_the_clock_both_sides_and_shots_in_flight() {
    for (ticks, clock) in [(10, 10), (11, 10), (40, 10), (41, 11)] {
        assert_eq!(sim(solo(ticks, filling(0))).state["clock"], clock, "after {ticks} ticks");
    }
    let rival = json!({ "next_row_in": 100, "shots": [red(5), red(40)] });
    let undisturbed = sim(quiet(200, json!({}), rival.clone()));
    let frozen = sim(quiet(200, filling(0), rival));
    assert_eq!(frozen.ticks(1, "shot_landed"), [undisturbed.ticks(1, "shot_landed")[0] + 30]);
    assert_eq!(frozen.ticks(1, "row_added"), [130]);
    assert_eq!(frozen.ticks(1, "shot_refused"), [40]);
}

#[test]
fn rule_06_half_the_gems_are_lost_at_least_two_and_at_most_seven() {
    for (held, lost) in (0..).zip([0, 1, 2, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]) {
        assert_eq!(sim(solo(39, filling(held))).side(0)["gems"], held);
        let run = sim(solo(40, filling(held)));
        assert_eq!(run.values(0, "gems_lost", "count"), [lost], "holding {held}");
        assert_eq!(run.side(0)["gems"], held - lost);
    }
}

#[test]
fn rule_07_exactly_the_lost_gems_become_neutral_in_both_fields() {
    for (held, lost) in [(0, 0), (1, 1), (9, 4), (14, 7)] {
        assert_eq!(sim(solo(39, filling(held))).state["neutral_gems"], 0);
        let run = sim(solo(40, filling(held)));
        assert_eq!(run.values(0, "neutrals_spawned", "count"), [lost as u64]);
        assert_eq!(run.state["neutral_gems"], lost);
        assert_eq!([run.cells(0, "N").len(), run.cells(1, "N").len()], [lost; 2]);
    }
}

#[test]
fn rule_08_the_top_four_rows_go_and_the_rest_lifts() {
    let field = stack_with_tail(8, 13);
    assert_eq!(sim(solo(30, json!({ "field": field }))).field(0), field);
    let run = sim(solo(31, json!({ "field": field })));
    assert_eq!(run.values(0, "rows_cleared", "count"), [4]);
    assert_eq!(run.field(0), field[4..]);
}

#[test]
fn rule_09_immunity_pauses_the_row_timer_and_nothing_else() {
    // One tick of the timer runs before the freeze on tick 1, and the next when immunity ends.
    let side = json!({ "field": stack_with_tail(8, 13), "next_row_in": 2, "shots": [red(100)] });
    let run = sim(solo(300, side));
    assert_eq!(run.ticks(0, "immunity_ended"), [241]);
    assert_eq!(run.ticks(0, "row_added"), [241]);
    assert_eq!(run.landings(0).len(), 1);
}

#[test]
fn rule_10_under_penalty_bubbles_pop_and_gems_do_not_pay() {
    let shoot_at = |tick| {
        sim(solo(400, json!({ "field": with(stack(13), 13, 4, "R** R"), "shots": [red(tick)] })))
    };
    let last_blocked = shoot_at(351);
    assert_eq!(last_blocked.values(0, "shot_landed", "popped"), [3]);
    assert_eq!(last_blocked.ticks(0, "gems_blocked"), [360]);
    assert_eq!(last_blocked.side(0)["gems"], 0);
    assert_eq!(last_blocked.cells(0, "**").len(), 1, "the gem moves, and keeps its value");

    let first_paid = shoot_at(352);
    assert_eq!(first_paid.ticks(0, "penalty_ended"), [361]);
    assert_eq!(first_paid.ticks(0, "gems_collected"), [361]);
    assert_eq!(first_paid.side(0)["gems"], 3);
}

#[test]
fn rules_16_to_18_a_warning_comes_with_each_new_count_of_rows_left() {
    let run = sim(solo(2100, json!({ "field": stack(9), "next_row_in": 10 })));
    assert_eq!(run.ticks(0, "warning"), [10, 1000, 1990]);
    assert_eq!(run.values(0, "warning", "rows_left"), [3, 2, 1]);

    let from_row_14 = sim(solo(100, json!({ "field": stack(14) })));
    assert_eq!(from_row_14.ticks(0, "warning"), [31]);
}

#[test]
fn the_launcher_waits_until_the_clearing_ends_and_the_rival_does_not() {
    let side = json!({ "field": stack(13), "shots": [red(31), red(60), red(61)] });
    let run = sim(quiet(70, side, json!({ "shots": [red(31), red(32)] })));
    assert_eq!(
        (run.ticks(0, "shot_refused"), run.ticks(0, "shot_fired")),
        (vec![31, 60], vec![61])
    );
    assert_eq!((run.ticks(1, "shot_refused"), run.ticks(1, "shot_fired")), (vec![31], vec![32]));
}

#[test]
fn the_full_sides_shots_in_flight_vanish() {
    let shot = json!({ "tick": 1, "degrees": 15 });
    let run = sim(solo(300, json!({ "field": stack_with_tail(2, 13), "shots": [shot] })));
    assert_eq!((run.ticks(0, "shot_fired"), run.ticks(0, "freeze")), (vec![1], vec![1]));
    assert!(run.landings(0).is_empty());
}

#[test]
fn filling_up_while_immune_starts_over_and_timers_do_not_add_up() {
    let colours = ["R", "G", "B"].into_iter().zip(0..);
    let shots: Vec<_> = colours
        .map(|(colour, index)| json!({ "tick": 61 + 24 * index, "degrees": 90, "colour": colour }))
        .collect();
    let field = with(stack(14), 14, 3, "Y P Y P Y");
    let run = sim(solo(600, json!({ "field": field, "gems": 0, "shots": shots })));
    let [first, again] = run.ticks(0, "freeze")[..] else { panic!("{:?}", run.story(0)) };
    assert!(again < first + 240);
    assert_eq!(run.ticks(0, "immunity_ended"), [again + 240]);
    assert_eq!(run.ticks(0, "penalty_ended"), [again + 360]);
}

#[test]
fn two_resets_on_one_tick_share_one_freeze() {
    let run = sim(quiet(400, filling(9), filling(5)));
    assert_eq!(run.story(0), run.story(1));
    assert_eq!(run.state["clock"], 370);
    assert_eq!(run.state["neutral_gems"], 6);
}

#[test]
fn a_rivals_freeze_pauses_a_running_timeline() {
    let run = sim(quiet(500, filling(0), json!({ "field": stack(12), "next_row_in": 20 })));
    assert_eq!(run.ticks(1, "freeze"), [50]);
    assert_eq!(run.ticks(0, "immunity_started"), [100]);
    assert_eq!(run.ticks(0, "penalty_ended"), [400]);
}

#[test]
fn gems_in_the_cleared_rows_move_and_pay_nothing() {
    let run = sim(solo(31, json!({ "field": with(with(stack(13), 0, 2, "G*"), 3, 5, "B**") })));
    assert_eq!((run.cells(0, "*").len(), run.cells(0, "**").len()), (2, 1));
    assert_eq!(run.side(0)["gems"], 0);
}
