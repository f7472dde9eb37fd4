use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::bad_input::assert_refused;
use crate::fields::*;
use crate::run::{Scratch, Sim, read, reprieve, sim};

fn twisted(twists: &[&str], mut scenario: Value) -> Sim {
    scenario["twists"] = twists.into();
    sim(scenario)
}

fn colours(rows: &[String]) -> BTreeSet<char> {
    rows.iter().flat_map(|row| row.split(' ')).filter_map(|cell| cell.chars().next()).collect()
}

fn big_pop() -> Value {
    json!({ "field": with(stack(5), 5, 1, "R R R R R R R"), "shots": [red(1)] })
}

#[test]
fn colours_can_be_fewer_or_more_and_rows_of_one() {
    let count = |twist| colours(&twisted(&[twist], solo(1, json!({}))).field(0)).len();
    assert_eq!(["first-steps", "invitation"].map(count), [4, 6]);
    let run = twisted(&["fresh-batch"], solo(300, json!({ "field": stack(2), "pressure": 32 })));
    assert_eq!([0, 1].map(|row| colours(&run.field(0)[row..=row]).len() == 1), [true, false]);
}

#[test]
fn rows_can_come_slower_or_faster() {
    let first = |twists: &[&str]| {
        twisted(twists, json!({ "ticks": 2000, "gem_spawns": false })).ticks(0, "row_added")[0]
    };
    let usual = first(&[]);
    assert_eq!(
        [first(&["six-feet-under"]), first(&["last-dance"])],
        [70, 140].map(|it| (usual * 100).div_ceil(it))
    );
}

#[test]
fn a_field_can_hold_more_gems() {
    let side = json!({ "next_row_in": NEVER });
    let run = twisted(&["first-steps"], json!({ "ticks": 5000, "sides": [side, side] }));
    assert_eq!(run.cells(0, "*").len(), 4);
}

#[test]
fn pressure_can_wait_longer() {
    let run = twisted(&["six-feet-under"], solo(500, json!({ "pressure": 3 })));
    assert_eq!(run.ticks(0, "pressure_arrived"), [480]);
}

#[test]
fn a_rivals_twist_bends_only_its_own_pressure() {
    let sent = |twist| {
        let run = twisted(&[twist], quiet(40, big_pop(), big_pop()));
        [0, 1].map(|side| run.values(side, "pressure_sent", "count").iter().sum::<u64>())
    };
    assert_eq!(["indulgence", "gloves-off"].map(sent), [[4, 0], [4, 8]]);

    let mut pressed = big_pop();
    pressed["pressure"] = 30.into();
    let run = twisted(&["composure"], quiet(40, pressed.clone(), pressed));
    assert_eq!([0, 1].map(|side| run.values(side, "pressure_cancelled", "count")), [[8], [12]]);
}

#[test]
fn banks_can_press_and_a_streak_can_survive_one_miss() {
    let bank = json!({ "tick": 1, "degrees": 50, "colour": "R" });
    let side = json!({ "field": with(stack(1), 2, 0, "R R R R R R R R R R R"), "shots": [bank] });
    assert_eq!(
        twisted(&["side-paths"], solo(60, side)).values(0, "pressure_sent", "count"),
        [8 + 3]
    );

    let wide = |tick, degrees| json!({ "tick": tick, "degrees": degrees, "colour": "R" });
    let shots = [red(1), wide(50, 60), red(100), wide(150, 120), wide(200, 50), red(250)];
    let run = twisted(&["encore"], solo(300, json!({ "field": red_rungs(4), "shots": shots })));
    assert_eq!(run.values(0, "scored", "streak"), [1, 2, 1]);
}

#[test]
fn bubbles_grow_back_unless_the_side_pops_again() {
    let side = |second| json!({ "field": red_rungs(3), "shots": [red(1), red(second)] });
    let run = twisted(&["regrowth"], quiet(250, side(100), side(300)));
    assert_eq!([0, 1].map(|side| run.values(side, "regrown", "count")), [vec![], vec![3]]);
}

#[test]
fn rain_and_fever_come_every_eight_seconds() {
    let run = twisted(&["drizzle"], solo(1000, json!({})));
    assert_eq!([0, 1].map(|side| run.ticks(side, "pressure_announced")), [vec![480, 960], vec![]]);
    let run = twisted(&["fever"], solo(500, json!({ "field": stack(5) })));
    let changed = run
        .field(0)
        .concat()
        .chars()
        .zip(stack(5).concat().chars())
        .filter(|it| it.0 != it.1)
        .count();
    assert_eq!((run.ticks(0, "recoloured"), changed), (vec![480], 5));
}

#[test]
fn gems_can_be_guarded_golden_or_costly_and_pressure_can_be_stone() {
    let run = twisted(&["guardians"], json!({ "ticks": 100 }));
    assert_eq!([0, 1].map(|side| run.cells(side, "S").len()), [1, 0]);

    let golden =
        |seed| twisted(&["the-deal"], json!({ "seed": seed, "ticks": 100 })).cells(0, "**").len();
    assert!((5..=18).contains(&(0..30).map(golden).sum::<usize>()));
    let side = json!({ "field": with(stack(5), 5, 4, "R* R"), "shots": [red(1)] });
    assert_eq!(twisted(&["the-deal"], solo(40, side)).side(0)["pressure"], 6);

    let stones = |seed: u64| {
        let mut scenario = solo(300, json!({ "field": stack(5), "pressure": 7 }));
        scenario["seed"] = seed.into();
        twisted(&["harvest"], scenario).cells(0, "S").len()
    };
    assert!((8..=28).contains(&(0..10).map(stones).sum::<usize>()));
}

#[test]
fn a_boss_changes_its_twist_by_the_leaders_gems_or_by_the_clock() {
    let acts = ["invitation", "harvest", "last-dance"];
    assert_eq!(twisted(&acts, solo(6100, json!({}))).ticks((), "twist_changed"), [3000, 6000]);
    let side = json!({ "field": with(stack(5), 5, 4, "R* R"), "gems": 4, "shots": [red(1)] });
    let run = twisted(&acts, quiet(40, json!({}), side));
    assert_eq!(run.ticks((), "twist_changed"), run.ticks(1, "gems_collected"));
    assert_eq!(run.state["twist"], "harvest");
}

#[test]
fn an_unknown_twist_or_a_faulty_book_is_refused_with_the_cause() {
    let scratch = Scratch::new();
    let scenario = scratch.write("duel.json", r#"{"twists": ["Fever", "frost"]}"#);
    assert_refused(
        reprieve().args(["sim", &scenario]),
        &["duel.json", "twists", "\"frost\"", "fever"],
    );
    for (from, to, cause) in [
        ("regrown = 3", "regrown = 99", "twists.regrowth.both.regrown"),
        ("regrown = 3", "regrowth = 3", "regrowth"),
        ("[\"fever\"]", "[\"fewer\"]", "ladder[9]"),
        ("\n[twists]", "\n[twists]\nnameless = {}", "twist-nameless"),
    ] {
        scratch.write("assets/twists.toml", read("assets/twists.toml").replace(from, to));
        let script = ["script", "/dev/null", "--assets", &scratch.path("assets")];
        assert_refused(reprieve().args(script), &["twists.toml", cause]);
    }
}
