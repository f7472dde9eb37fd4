//! Fields and scenarios for tests. Filler is never red, so only what a test places can match a shot.

use serde_json::{Value, json};

/// For `next_row_in`: later than any match ends.
pub const NEVER: u32 = 100_000;

fn width(row: usize) -> usize {
    11 - row % 2
}

/// Full rows from the ceiling to row `lowest`.
pub fn stack(lowest: usize) -> Vec<String> {
    let filler = |row, column| ["G", "B", "Y", "P"][(column + 2 * row + row / 2) % 4];
    let row = |row| (0..width(row)).map(|column| filler(row, column)).collect::<Vec<_>>().join(" ");
    (0..=lowest).map(row).collect()
}

/// Full rows to `lowest`, and below them a string of bubbles down the left wall to `tip`.
pub fn stack_with_tail(lowest: usize, tip: usize) -> Vec<String> {
    let tail = (lowest + 1..=tip).map(|row| format!("G{}", " -".repeat(width(row) - 1)));
    stack(lowest).into_iter().chain(tail).collect()
}

/// `field` with some cells of one row replaced, from `column` on.
pub fn with(mut field: Vec<String>, row: usize, column: usize, cells: &str) -> Vec<String> {
    while field.len() <= row {
        field.push(vec!["-"; width(field.len())].join(" "));
    }
    let mut words: Vec<&str> = field[row].split(' ').collect();
    words.splice(column..column + cells.split(' ').count(), cells.split(' '));
    field[row] = words.join(" ");
    field
}

/// A red shot straight up.
pub fn red(tick: u64) -> Value {
    json!({ "tick": tick, "degrees": 90, "colour": "R" })
}

/// A scenario in which nothing happens by itself: no gems appear, and no rows unless a side asks.
pub fn quiet(ticks: u64, first: Value, second: Value) -> Value {
    let sides = [first, second].map(|mut side| {
        side.as_object_mut().unwrap().entry("next_row_in").or_insert(NEVER.into());
        side
    });
    json!({ "ticks": ticks, "gem_spawns": false, "power_spawns": false, "sides": sides })
}

/// A quiet scenario whose second side does nothing.
pub fn solo(ticks: u64, side: Value) -> Value {
    quiet(ticks, side, json!({}))
}

pub fn at_clock(clock: u64, mut scenario: Value) -> Value {
    scenario["clock"] = clock.into();
    scenario
}

/// A side that a new row fills on tick 10.
pub fn filling(gems: u64) -> Value {
    json!({ "field": stack(12), "next_row_in": 10, "gems": gems })
}

/// A field in which each of `count` red shots straight up pops three, a little higher each time.
pub fn red_rungs(count: usize) -> Vec<String> {
    let mut field = stack(2 * count);
    for rung in 0..count {
        // A shaft up the middle, closed by a pair of reds in every other row.
        let row = 2 * rung + 1;
        field = with(with(field, row, 4, "R R"), row + 1, 5, "-");
    }
    field
}
