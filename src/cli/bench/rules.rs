//! `reprieve bench --rules`: matches played again from their inputs, whole and as rollbacks, and
//! the puzzles' hints.

use std::hint::black_box;
use std::io::{self, Write};
use std::iter;
use std::time::Duration;

use bubbles::load_balance;
use bubbles::online::Timeline;
use engine::Source;
use rules::duel::{self, Balance, Events, Input, Setup, State};
use rules::play::puzzle::{Hinter, Pack};
use rules::play::{Duel, Level, Scenario};
use rules::puzzle::{Board, Puzzle};
use serde::Serialize;
use web_time::Instant;

use crate::cli::{Failure, print_json_line};
use crate::screens::bench::Spread;

const MATCHES: u64 = 100;
const ROLLBACK_TICKS: usize = 8;

#[derive(Serialize)]
struct Summary {
    matches: u64,
    match_ms: Spread,
    rollback_ms: Spread,
    hint_tick_ms: Spread,
}

pub(super) fn run(source: &Source, json: bool) -> Result<(), Failure> {
    let balance = load_balance(source)?;
    let matches = Vec::from_iter((0..MATCHES).map(|seed| record(seed, &balance)));
    let match_ms =
        Spread::of(matches.iter().map(|it| time_match(it, &balance))).unwrap_or_default();
    let rollback_ms =
        Spread::of(matches.iter().flat_map(|it| time_rollbacks(it, &balance))).unwrap_or_default();
    let packs = Pack::load_shipped(source)?;
    let levels = packs.iter().flat_map(|pack| &pack.levels);
    let hint_tick_ms = Spread::of(levels.flat_map(|it| time_hint(&it.board))).unwrap_or_default();
    let output = &mut io::stdout().lock();
    if json {
        return Ok(print_json_line(
            output,
            &Summary { matches: MATCHES, match_ms, rollback_ms, hint_tick_ms },
        )?);
    }
    let subjects = [
        format!("each of {MATCHES} matches"),
        format!("each rollback of {ROLLBACK_TICKS} ticks"),
        "each tick of a hint".into(),
    ];
    for (subject, Spread { p50, p99, max }) in
        subjects.into_iter().zip([match_ms, rollback_ms, hint_tick_ms])
    {
        writeln!(output, "ms for {subject}: p50 {p50}, p99 {p99}, max {max}")?;
    }
    Ok(())
}

/// A match's start, and the inputs of each tick.
type Recording = (State, Vec<[Input; 2]>);

fn record(seed: u64, balance: &Balance) -> Recording {
    let mut duel =
        Duel::new(&Scenario::new(Setup::normal(seed), [Some(Level::MEDIUM); 2]), balance);
    (
        duel.state().clone(),
        iter::from_fn(|| (!duel.is_over()).then(|| duel.step([None; 2]))).collect(),
    )
}

fn time_match((state, inputs): &Recording, balance: &Balance) -> Duration {
    let (mut state, mut events, start) = (state.clone(), Events::default(), Instant::now());
    inputs.iter().for_each(|&inputs| duel::step(&mut state, balance, inputs, &mut events));
    black_box(&state);
    start.elapsed()
}

/// As a guest does them: a load, and for each tick a step, a copy and a checksum.
fn time_rollbacks((state, inputs): &Recording, balance: &Balance) -> Vec<Duration> {
    let mut timeline = Timeline::new(state.clone(), *balance, false);
    let time = |stretch: &[[Input; 2]]| {
        let saved = timeline.state().clone();
        stretch.iter().for_each(|&inputs| timeline.step(inputs));
        let start = Instant::now();
        timeline.rewind(&saved);
        for &inputs in stretch {
            timeline.step(inputs);
            black_box((timeline.state().clone(), timeline.checksum()));
        }
        start.elapsed()
    };
    inputs.chunks_exact(ROLLBACK_TICKS).map(time).collect()
}

/// From the level's start, with no way known.
fn time_hint(board: &Board) -> Vec<Duration> {
    let (mut hinter, puzzle, mut times) = (Hinter::default(), Puzzle::new(board), Vec::new());
    loop {
        let start = Instant::now();
        let advice = hinter.think(&puzzle);
        times.push(start.elapsed());
        if advice.is_some() {
            return times;
        }
    }
}
