//! `reprieve campaign`: whole chess campaigns, with a bot in the player's chair.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::value_parser;
use common::Ticks;
use engine::Source;
use rules::chess::{Skill, load_content};
use rules::play::chess::{BotPlan, BotRun};
use serde::Serialize;

use super::workers::{Batch, median};
use super::{Failure, print_json_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The bot that plays White
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    player: Skill,
    /// How long that bot thinks, in ticks
    #[arg(long, value_name = "N", default_value_t = 90, value_parser = value_parser!(u32).range(1..=300))]
    thinking: u32,
    /// Play the harder campaign
    #[arg(long)]
    harder: bool,
    /// Play the gentle campaign
    #[arg(long, conflicts_with = "harder")]
    gentle: bool,
    /// Make each of the first two chapters cost at least this many people
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=15))]
    toll: u32,
    #[command(flatten)]
    batch: Batch,
}

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Summary {
    runs: u32,
    wins: usize,
    drawn_boards: u32,
    /// Of the runs that were won.
    median_survivors: Option<u32>,
    endings: BTreeMap<String, u32>,
}

pub(super) fn run(arguments: &Arguments, source: &Source) -> Result<(), Failure> {
    let &Arguments { player, thinking, harder, gentle, toll, batch } = arguments;
    let Batch { runs, json, .. } = batch;
    let content = load_content(source)?;
    let plan =
        BotPlan { player, thinking: Ticks(thinking), is_harder: harder, is_gentle: gentle, toll };
    let played = batch.play(|seed| BotRun::play(&content, plan, seed));

    let drawn_boards = played.iter().map(|run| run.draws).sum();
    let (mut survivors, mut endings) = (Vec::new(), BTreeMap::new());
    for run in played {
        if let Some(ending) = run.ending {
            survivors.push(run.survivors);
            *endings.entry(ending).or_default() += 1;
        }
    }
    let (wins, median_survivors) = (survivors.len(), median(survivors));
    let output = &mut io::stdout().lock();
    if json {
        let summary = Summary { runs, wins, drawn_boards, median_survivors, endings };
        return Ok(print_json_line(output, &summary)?);
    }
    writeln!(output, "{wins} of {runs} bot runs won, with {drawn_boards} drawn boards")?;
    for (ending, count) in endings {
        writeln!(output, "{ending:<24}{count:>8}")?;
    }
    if let Some(median) = median_survivors {
        writeln!(output, "{:<24}{median:>8}", "median survivors")?;
    }
    Ok(())
}
