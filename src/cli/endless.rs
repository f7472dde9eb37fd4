//! `reprieve endless`: whole games of Endless, with a bot at the launcher.

use std::io::{self, Write};

use bubbles::load_solo;
use common::Ticks;
use engine::Source;
use rules::play::Level;
use serde::Serialize;

use super::workers::{Batch, median};
use super::{Failure, print_json_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The bot that plays
    #[arg(long, value_name = "BOT")]
    player: Level,
    #[command(flatten)]
    batch: Batch,
}

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Summary {
    runs: u32,
    median_seconds: u32,
    longest_seconds: u32,
    median_score: u32,
    best_score: u32,
}

pub(super) fn run(arguments: &Arguments, source: &Source) -> Result<(), Failure> {
    let (&Arguments { player, batch }, book) = (arguments, load_solo(source)?);
    let Batch { runs, json, .. } = batch;
    let played = batch.play(|seed| {
        let game = book.endless(seed, Some(player)).played_out();
        (game.state().clock.0 / Ticks::PER_SECOND, game.state().sides[0].score)
    });
    let (seconds, scores): (Vec<_>, Vec<_>) = played.into_iter().unzip();
    let [longest_seconds, best_score] =
        [&seconds, &scores].map(|it| it.iter().copied().fold(0, u32::max));
    let [median_seconds, median_score] = [seconds, scores].map(|it| median(it).unwrap_or_default());
    let output = &mut io::stdout().lock();
    if json {
        let summary = Summary { runs, median_seconds, longest_seconds, median_score, best_score };
        return Ok(print_json_line(output, &summary)?);
    }
    writeln!(output, "{runs} bot runs of {player}")?;
    writeln!(output, "seconds  median {median_seconds:>9}  most {longest_seconds:>9}")?;
    Ok(writeln!(output, "score    median {median_score:>9}  most {best_score:>9}")?)
}
