//! `reprieve bench --rules`: whole matches played again from their inputs, with no bots or drawing.

use std::hint::black_box;
use std::io::{self, Write};
use std::iter;
use std::time::Duration;

use serde::Serialize;
use web_time::Instant;

use crate::assets::{Source, parse_balance};
use crate::cli::{Failure, print_json_line};
use crate::play::{Duel, Level, Scenario};
use crate::rules::duel::{self, Balance, Events, Setup};
use crate::screens::bench::Spread;

const MATCHES: u64 = 100;

#[derive(Serialize)]
struct Summary {
    matches: u64,
    match_ms: Spread,
}

pub(super) fn run(source: &Source, json: bool) -> Result<(), Failure> {
    let balance = parse_balance(&source.balance()?)?;
    let match_ms =
        Spread::of((0..MATCHES).map(|seed| time_match(seed, &balance))).unwrap_or_default();
    let (Spread { p50, p99, max }, output) = (match_ms, &mut io::stdout().lock());
    Ok(match json {
        true => print_json_line(output, &Summary { matches: MATCHES, match_ms }),
        false => {
            writeln!(output, "ms for each of {MATCHES} matches: p50 {p50}, p99 {p99}, max {max}")
        }
    }?)
}

fn time_match(seed: u64, balance: &Balance) -> Duration {
    let mut played =
        Duel::new(&Scenario::new(Setup::normal(seed), [Some(Level::MEDIUM); 2]), balance);
    let (mut state, mut events) = (played.state().clone(), Events::default());
    let inputs =
        Vec::from_iter(iter::from_fn(|| (!played.is_over()).then(|| played.step([None; 2]))));
    let start = Instant::now();
    inputs.into_iter().for_each(|inputs| duel::step(&mut state, balance, inputs, &mut events));
    black_box(&state);
    start.elapsed()
}
