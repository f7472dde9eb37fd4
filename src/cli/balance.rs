//! `reprieve balance`: many seeded bot matches, on every core.

use std::io::{self, Write};

use bubbles::load_balance;
use clap::value_parser;
use engine::Source;
use rules::duel::Setup;
use rules::play::{Level, MatchRecord, Scenario, Tally};

use super::workers::play_all;
use super::{Failure, print_json_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The bot in the first seat: easy, medium, hard, abuser, or ladder-1 to ladder-15
    #[arg(long, value_name = "BOT")]
    left: Level,
    /// The bot in the second seat
    #[arg(long, value_name = "BOT")]
    right: Level,
    /// How many matches to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    matches: u32,
    /// The arena, 1 to 5, which sets the pace of rows and the powers [default: the reference arena]
    #[arg(long, value_name = "N")]
    arena: Option<u8>,
    /// The first match's seed; each later match adds one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

impl Arguments {
    fn scenario(&self, index: u32) -> Scenario {
        let seed = self.seed.wrapping_add(index.into());
        let setup = Setup { arena: self.arena, ..Setup::normal(seed) };
        Scenario::new(setup, [Some(self.left), Some(self.right)])
    }
}

pub(super) fn run(arguments: &Arguments, source: &Source) -> Result<(), Failure> {
    let balance = load_balance(source)?;
    arguments.scenario(0).setup.validate(&balance).map_err(Failure::Flag)?;
    let play = |index| MatchRecord::play(&arguments.scenario(index), &balance);
    let tally = Tally::of(play_all(arguments.matches, play));
    let output = &mut io::stdout().lock();
    if arguments.json {
        print_json_line(output, &tally)?;
    } else {
        print_table(output, arguments, &tally)?;
    }
    Ok(())
}

fn print_table(output: &mut impl Write, arguments: &Arguments, tally: &Tally) -> io::Result<()> {
    let Arguments { left, right, .. } = arguments;
    writeln!(output, "{left} against {right}, {} bot matches", tally.matches)?;
    writeln!(output, "{:<24}{:>8.1} s", "median length", tally.median_seconds)?;
    let neutrals = tally.neutrals_collected as usize;
    for (name, count, of) in [
        ("left wins", tally.left_wins, tally.matches),
        ("right wins", tally.right_wins, tally.matches),
        ("draws", tally.draws, tally.matches),
        ("with a reset", tally.with_reset, tally.matches),
        ("reached sudden death", tally.reached_sudden_death, tally.matches),
        ("neutral gems won back", tally.neutrals_won_back as usize, neutrals),
    ] {
        let percent = 100.0 * count as f64 / of.max(1) as f64;
        writeln!(output, "{name:<24}{percent:>8.1} %  ({count} of {of})")?;
    }
    Ok(())
}
