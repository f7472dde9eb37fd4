//! Solo play and boons, through `sim`.

use serde_json::{Value, json};

use crate::run::{Scratch, Sim, json_lines, read, reprieve};

const SOLO: &str = "[solo]
gem_percent = 10\nreprieves = 2\nlevel_length = 600\ninterval_percent = 50\nshortest_interval = 200
colour_every = 2\nmost_colours = 6\n";

fn sim(file: &str, text: &str, scenario: &Value) -> Sim {
    let scratch = Scratch::new();
    scratch.write(file, text);
    let scenario = scratch.write("scenario.json", scenario.to_string());
    let mut events = json_lines(reprieve().args(["sim", &scenario, "--assets", &scratch.path("")]));
    Sim { state: events.pop().unwrap(), events }
}

fn solo(scenario: &Value) -> Sim {
    let balance = read("assets/balance.toml").replace("block = 2", "block = 6");
    let balance = balance.replace("chaos = 3", "chaos = 6").replace("steal = 4", "steal = 6");
    sim("balance.toml", &(balance + SOLO), scenario)
}

/// A shot straight up pops three reds, one of which may hold something.
fn one_shot(mark: &str, gems: u16, twists: &[&str]) -> Value {
    let field = [
        "G B Y P G B Y P G B Y".into(),
        "Y P G B Y P G B Y P".into(),
        format!("G B Y P R{mark} R P G B Y G"),
    ];
    let own = json!({ "field": field, "gems": gems, "shots": [{ "tick": 1, "degrees": 90, "colour": "R" }] });
    json!({ "ticks": 60, "gem_spawns": false, "twists": twists, "sides": [own, {}] })
}

#[test]
fn alone_gems_multiply_points_and_never_win() {
    let points = |gems| solo(&one_shot("*", gems, &[])).values(0, "scored", "points");
    assert_eq!([points(0), points(5), points(14)], [[30], [45], [72]]);
    let last = solo(&one_shot("**", 14, &[]));
    assert_eq!((last.result(), &last.side(0)["gems"]), (None, &json!(15)));
}

#[test]
fn alone_levels_hasten_the_rows_and_the_third_full_field_is_the_end() {
    let game = solo(&json!({ "power_spawns": false }));
    assert_eq!(game.ticks((), "level_reached")[..2], [600, 1200]);
    let adds =
        Vec::from_iter(game.all((), "level_reached").iter().map(|it| it["adds_colour"] == true));
    assert_eq!(adds[..5], [false, true, false, false, false]);
    assert_eq!(game.ticks(0, "row_added")[..4], [990, 1485, 1732, 1979]);
    let (freezes, sudden_death) = (game.ticks(0, "freeze"), game.ticks((), "sudden_death"));
    assert_eq!((freezes.len(), sudden_death), (2, vec![freezes[1] + 360]));
    assert_eq!(game.state["outcome"], json!({ "winner": 1, "ending": "full_field" }));
    assert!(game.story(1).is_empty() && game.side(1)["lowest_row"] == -1);
}

fn with_twist(figures: &str, scenario: &Value) -> Sim {
    sim(
        "twists.toml",
        &format!("{}trial = {{ player = {{ {figures} }} }}\n", read("assets/twists.toml")),
        scenario,
    )
}

#[test]
fn a_boon_is_given_for_its_own_kind_of_shot_and_no_other() {
    let feats =
        ["bank", "streak", "drop", "clear", "power", "guard", "gem", "bank_gem", "brink_gem"];
    let earning = |scenario: &Value| {
        let earns = |feat: &&str| {
            with_twist(&format!("boons.{feat}.rainbows = 1"), scenario).side(0)["charges"]
                != json!([])
        };
        Vec::from_iter(feats.into_iter().filter(earns))
    };
    let (plain, gem) = (one_shot("", 0, &["trial"]), one_shot("*", 0, &["trial"]));
    let mut pressed = plain.clone();
    pressed["sides"][0]["pressure"] = json!(9);
    assert!(earning(&plain).is_empty() && earning(&pressed).is_empty());
    assert_eq!(earning(&gem), ["gem"]);
    assert_eq!(earning(&one_shot("+freeze", 0, &["trial"])), ["power"]);
    pressed["sides"][0]["field"] =
        json!(["G B Y P G B Y P G B Y", "R R R R R R R R R R", "B G B - - - - - - - -"]);
    assert_eq!(earning(&pressed), ["drop", "clear", "guard"]);
}

#[test]
fn each_gift_arrives() {
    let given =
        |gift: &str| with_twist(&format!("boons.gem.{gift}"), &one_shot("*", 0, &["trial"]));
    assert_eq!(given("gems = 2").side(0)["gems"], 3);
    assert_eq!(given("pressure = 7").side(1)["pressure"], 7);
    assert_eq!(given("lasers = 2").side(0)["charges"], json!(["laser", "laser"]));
    assert_eq!(given("bombs = 2").cells(0, "+bomb").len(), 2);
    assert!(given("hold_seconds = 5").side(0)["rows_held_for"].as_u64() > Some(240));
    assert_eq!(with_twist("starting_gems = 4", &one_shot("", 0, &["trial"])).side(0)["gems"], 4);
    let idle =
        json!({ "ticks": 8000, "twists": ["trial"], "sides": [{ "next_row_in": 9000 }, {}] });
    let spoilt = with_twist("spoils = 4", &idle);
    assert_eq!(spoilt.ticks(0, "gems_collected"), spoilt.ticks(1, "freeze"));
    assert_eq!(spoilt.side(0)["gems"], 4);
}
