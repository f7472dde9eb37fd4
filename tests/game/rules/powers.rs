//! The nine powers: each by itself, and all of them under penalty, in a freeze and in sudden death.

use serde_json::{Value, json};

use crate::fields::*;
use crate::run::{Sim, sim};

const POWERS: [&str; 9] =
    ["lightning", "bomb", "freeze", "laser", "rainbow", "triple", "chaos", "block", "steal"];
/// When a red shot that is fired on tick 1 pops a power in row 5.
const FIRED: u64 = 17;

fn holding(power: &str) -> Value {
    json!({ "field": with(stack(5), 5, 4, &format!("R+{power} R")), "shots": [red(1)] })
}

fn count(run: &Sim, side: usize) -> usize {
    run.field(side).join(" ").split(' ').filter(|&cell| cell != "-" && !cell.is_empty()).count()
}

/// Of a stack of six full rows.
const BUBBLES: usize = 63;

#[test]
fn each_fires_when_popped_and_when_dropped() {
    for power in POWERS {
        let hanging = with(with(stack(4), 5, 4, "R R R"), 6, 7, &format!("B+{power}"));
        for side in [holding(power), json!({ "field": hanging, "shots": [red(1)] })] {
            let run = sim(solo(20, side));
            assert_eq!(run.ticks(0, "power_fired"), [FIRED], "{power}");
            assert_eq!(run.all(0, "power_fired")[0]["power"], power);
        }
    }
}

#[test]
fn lightning_clears_its_column_and_a_bomb_the_cells_around_it() {
    let run = sim(solo(20, holding("lightning")));
    assert_eq!(run.cells(0, "-"), [(0, 4), (1, 4), (2, 4), (3, 4), (4, 4), (5, 4), (5, 5)]);
    assert_eq!(
        sim(solo(20, holding("bomb"))).cells(0, "-"),
        [(4, 4), (4, 5), (5, 3), (5, 4), (5, 5)]
    );
}

#[test]
fn blasts_set_each_other_off_pay_gems_and_spare_stones() {
    let field = with(with(with(stack(5), 5, 3, "S R+bomb R"), 4, 4, "G+lightning"), 0, 4, "B**");
    let run = sim(solo(20, json!({ "field": with(field, 2, 4, "S"), "shots": [red(1)] })));
    assert_eq!((run.ticks(0, "power_fired").len(), &run.side(0)["gems"]), (2, &json!(3)));
    assert_eq!(run.cells(0, "S"), [(2, 4), (5, 3)]);
}

#[test]
fn freeze_holds_the_rows_for_eight_seconds() {
    let mut side = holding("freeze");
    side["next_row_in"] = 100.into();
    assert_eq!(
        sim(quiet(700, side.clone(), json!({ "next_row_in": 100 }))).ticks(0, "row_added"),
        [580]
    );
    assert_eq!(sim(quiet(110, side, json!({ "next_row_in": 100 }))).ticks(1, "row_added"), [100]);
}

fn then_shooting(power: &str, field: Option<Vec<String>>) -> Sim {
    let mut side = holding(power);
    side["field"] = field.map_or(side["field"].clone(), Value::from);
    side["shots"] = json!([red(1), red(40), red(80)]);
    sim(solo(110, side))
}

#[test]
fn a_laser_takes_a_row_with_the_next_shot_only() {
    let run = then_shooting("laser", None);
    assert_eq!(run.values(0, "shot_landed", "popped"), [3, 12, 0]);
    assert_eq!((run.values(0, "shot_landed", "dropped")[1], count(&run, 0)), (8, BUBBLES - 21 + 1));
}

#[test]
fn a_rainbow_pops_every_colour_that_it_completes_or_else_joins_the_largest() {
    // It lands under the fifth and sixth cells of row 4, with only stones beyond them.
    let shoot = |cells| {
        let stones = stack(5).iter().map(|row| row.replace(['G', 'B', 'Y', 'P'], "S")).collect();
        then_shooting("rainbow", Some(with(with(stones, 5, 4, "R+rainbow R"), 4, 3, cells)))
    };
    let popped = |cells| shoot(cells).values(0, "shot_landed", "popped")[1];
    assert_eq!(["G G B B", "G G B S", "S G B S"].map(popped), [5, 3, 0]);
    assert_eq!(shoot("S S B S").cells(0, "B"), [(4, 5), (5, 4)]);
}

#[test]
fn a_triple_is_three_shots_for_one() {
    let run = then_shooting("triple", None);
    assert_eq!((run.ticks(0, "shot_fired").len(), run.landings(0).len()), (3, 5));
}

fn attacking(power: &str, victim: Value, ticks: u64) -> Sim {
    sim(quiet(ticks, holding(power), victim))
}

#[test]
fn an_attack_strikes_five_seconds_after_it_is_announced() {
    let victim = json!({ "field": stack(5), "gems": 4 });
    let [chaos, block, steal] = ["chaos", "block", "steal"].map(|power| {
        let run = attacking(power, victim.clone(), 400);
        assert_eq!(run.story(1), [(FIRED, "attack_announced"), (FIRED + 300, "attack_struck")]);
        run
    });
    let (before, after) = (stack(5).join(" "), chaos.field(1).join(" "));
    assert_eq!(
        before.split(' ').zip(after.split(' ')).filter(|(one, other)| one != other).count(),
        8
    );
    assert!(block.cells(1, "S").iter().map(|&(row, _)| row).eq([6; 4]));
    assert_eq!([&steal.side(0)["gems"], &steal.side(1)["gems"]], [1, 3]);
    assert_eq!(attacking("steal", json!({}), 400).side(0)["gems"], 0, "there is nothing to take");
}

#[test]
fn clearing_eight_foils_an_attack_up_to_its_last_tick_in_one_shot_or_several() {
    let eight = with(stack(5), 5, 1, "R R R R R R R");
    for power in ["chaos", "block", "steal"] {
        for (field, shots, story) in [
            (&eight, &[301][..], &["attack_foiled"][..]),
            (&eight, &[302], &["attack_struck"]),
            (
                &red_rungs(3),
                &[50, 100, 150],
                &["attack_chipped", "attack_chipped", "attack_foiled"],
            ),
        ] {
            let shots = Vec::from_iter(shots.iter().copied().map(red));
            let run = attacking(power, json!({ "field": field, "shots": shots }), 400);
            let attacks =
                run.story(1).into_iter().map(|it| it.1).filter(|it| it.starts_with("attack"));
            assert_eq!(Vec::from_iter(attacks)[1..], *story);
        }
    }
}

#[test]
fn an_attack_that_is_half_cleared_strikes_at_half_strength() {
    let victim = json!({ "field": with(stack(5), 5, 3, "R R R"), "shots": [red(50)], "gems": 4 });
    let struck = |power| attacking(power, victim.clone(), 400).values(1, "attack_struck", "count");
    assert_eq!(["chaos", "block", "steal"].map(struck), [[4], [2], [0]]);
}

#[test]
fn a_stone_matches_nothing_and_can_be_dropped() {
    let beside = sim(solo(20, json!({ "field": with(stack(5), 5, 4, "S S"), "shots": [red(1)] })));
    assert_eq!(beside.values(0, "shot_landed", "popped"), [0]);
    let hanging = with(with(stack(4), 5, 4, "R R R"), 6, 7, "S");
    assert_eq!(
        sim(solo(20, json!({ "field": hanging, "shots": [red(1)] }))).values(
            0,
            "shot_landed",
            "dropped"
        ),
        [1]
    );
}

#[test]
fn stones_that_fill_a_field_reset_it_or_in_sudden_death_lose_it() {
    let scenario = quiet(400, holding("block"), json!({ "field": stack(12) }));
    assert_eq!(sim(scenario.clone()).ticks(1, "freeze"), [FIRED + 300]);
    assert_eq!(sim(at_clock(9000, scenario)).result(), Some((FIRED + 300, Some(0))));
}

#[test]
fn a_stolen_gem_can_win_and_two_thieves_cancel_out() {
    let thief = |gems: u64| {
        let mut side = holding("steal");
        side["gems"] = gems.into();
        side
    };
    assert_eq!(
        sim(quiet(400, thief(14), json!({ "gems": 1 }))).result(),
        Some((FIRED + 300, Some(0)))
    );
    let run = sim(quiet(400, thief(14), thief(14)));
    assert!(run.result().is_none() && run.side(0)["gems"] == 14 && run.side(1)["gems"] == 14);
}

#[test]
fn under_penalty_each_still_fires_and_none_earns_a_gem() {
    for power in POWERS {
        // The reset brings row 8 up to row 5, with gems all around the power.
        let field = with(
            with(stack_with_tail(8, 12), 8, 3, &format!("B* G* R+{power} R Y*")),
            7,
            3,
            "P* G* B* G* P*",
        );
        let side = json!({ "field": field, "next_row_in": 10, "shots": [red(80), red(120)] });
        let run = sim(quiet(360, side, json!({ "gems": 5 })));
        assert!(matches!(run.ticks(0, "power_fired")[..], [80..370]), "{power}");
        assert_eq!([&run.side(0)["gems"], &run.side(1)["gems"]], [0, 5], "{power}");
        let blocks = !run.ticks(0, "gems_blocked").is_empty();
        assert!(blocks || !["lightning", "bomb", "laser"].contains(&power), "{power}");
        assert_eq!(run.cells(0, "*").len(), 8, "{power} destroyed a gem");
    }
}

/// The first side fires `power` and then shoots again, at a rival with gems to lose.
fn full_use(power: &str, rival_row_in: u32, delay: u64) -> Value {
    let mut side = holding(power);
    (side["shots"], side["next_row_in"]) = (json!([red(1), red(60 + delay)]), json!(100));
    quiet(
        700 + delay,
        side,
        json!({ "field": stack_with_tail(3, 12), "next_row_in": rival_row_in }),
    )
}

#[test]
fn a_freeze_delays_each_by_its_length_and_changes_nothing_else() {
    for power in POWERS {
        let [usual, frozen] =
            [(NEVER, 0), (20, 30)].map(|(row_in, delay)| sim(full_use(power, row_in, delay)));
        let later = |(tick, event): (u64, _)| (if tick > 20 { tick + 30 } else { tick }, event);
        assert_eq!(
            Vec::from_iter(usual.story(0).into_iter().map(later)),
            frozen.story(0),
            "{power}"
        );
        assert_eq!(usual.field(0), frozen.field(0), "{power}");
        let struck = usual.ticks(1, "attack_struck").into_iter().map(|tick| tick + 30);
        assert_eq!(Vec::from_iter(struck), frozen.ticks(1, "attack_struck"), "{power}");
    }
}

#[test]
fn a_charge_and_a_threat_outlast_a_reset_of_their_own_side() {
    let mut side = holding("laser");
    side["field"] = with(stack_with_tail(5, 12), 5, 4, "R+laser R").into();
    side["next_row_in"] = 30.into();
    let run = sim(quiet(100, side, holding("chaos")));
    assert_eq!((run.ticks(0, "freeze"), &run.side(0)["charges"]), (vec![30], &json!(["laser"])));
    assert_eq!(
        run.side(0)["threats"],
        json!([{ "power": "chaos", "due": FIRED + 300, "chipped": 0 }])
    );
}

#[test]
fn each_works_the_same_in_sudden_death() {
    for power in POWERS {
        let mut scenario = full_use(power, NEVER, 0);
        scenario["sides"][1] = json!({ "field": stack(5), "gems": 3, "next_row_in": NEVER });
        let (usual, late) = (sim(scenario.clone()), sim(at_clock(9000, scenario)));
        assert_eq!(
            (usual.story(0), usual.story(1), &usual.state["sides"]),
            (late.story(0), late.story(1), &late.state["sides"])
        );
    }
}

#[test]
fn each_arena_brings_new_ones_sooner_alike_on_both_sides_and_bots_use_them_all() {
    let mut known = Vec::new();
    for (arena, seconds) in [(1, 20), (2, 17), (3, 15), (4, 12), (5, 10)] {
        let (before, mut fired) = (known.len(), Vec::new());
        for seed in 0..12 {
            let run = sim(
                json!({ "arena": arena, "seed": seed, "sides": [{ "bot": "medium" }, { "bot": "medium" }] }),
            );
            let powers = |side, event| {
                Vec::from_iter(run.all(side, event).iter().map(|it| it["power"].to_string()))
            };
            assert_eq!(run.ticks(0, "power_appeared")[0], 60 * seconds);
            assert_eq!(powers(0, "power_appeared"), powers(1, "power_appeared"));
            known.extend(powers(0, "power_appeared"));
            fired.extend(powers(0, "power_fired"));
        }
        known.sort();
        known.dedup();
        assert!(
            known.len() > before && known.iter().all(|power| fired.contains(power)),
            "{known:?}"
        );
    }
    assert_eq!(known.len(), POWERS.len());
}

#[test]
fn a_bot_prefers_a_power_and_a_pop_that_foils_an_attack() {
    let choices = |left: &str, right: &str, rival: &Value| {
        let runs = (0..20).map(|seed| {
            let field = with(with(stack(3), 4, 0, left), 4, 7, right);
            let bot =
                json!({ "bot": "hard", "seed": seed, "field": field, "loaded": "R", "next": "R" });
            sim(quiet(135, bot, rival.clone()))
        });
        runs.filter(|run| run.landings(0).first().is_some_and(|&(_, column)| column < 5)).count()
    };
    // Of 20 bots, how many go left.
    let idle = json!({});
    let counts = [
        choices("R R+freeze R", "R R R", &idle),
        choices("R R R", "R R+freeze R", &idle),
        choices("R R R R", "R R+freeze R", &holding("chaos")),
        choices("R R R R", "R R+freeze R", &idle),
    ];
    assert!(counts[0] >= counts[1] + 8 && counts[2] >= counts[3] + 5, "{counts:?}");
}
