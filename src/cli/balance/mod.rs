//! `reprieve balance`: many seeded bot matches, on every core.

mod sweep;
mod table;

use std::io::{self, Write};

use bubbles::{load_balance, load_twists};
use clap::value_parser;
use common::Invalid;
use engine::Source;
use rules::duel::{Acts, Balance, Setup};
use rules::play::{Level, MatchRecord, Scenario, Tally};
use serde::Serialize;

use self::sweep::Sweep;
use super::workers::play_all;
use super::{Failure, print_json_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The bot in the first seat: easy, medium, hard, ladder-1 to ladder-15, or one that only
    /// measures: idle, spam, newcomer, blind, expert, machine, attacker, hoarder or abuser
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
    /// Play with this twist. Up to three take over from one another
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    twist: Vec<String>,
    /// Meet the right bot as the ladder has it: in its arena, with its twists
    #[arg(long, conflicts_with_all = ["arena", "twist"])]
    ladder: bool,
    /// Play the matches again for each value of one figure, as in pressure.notice=180,240 or gems.to_win=9..15:3
    #[arg(long, value_name = "KEY=VALUES")]
    sweep: Option<Sweep>,
    /// Print one JSON object instead of a table; or in a sweep, one for each value
    #[arg(long)]
    json: bool,
}

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    #[serde(flatten)]
    tally: Tally,
}

impl Arguments {
    fn scenario(&self, index: u32, twists: &Acts) -> Scenario {
        let seed = self.seed.wrapping_add(index.into());
        let arena = self.arena.or(self.ladder.then(|| self.right.rank().arena()));
        let setup = Setup { arena, twists: twists.clone(), ..Setup::normal(seed) };
        Scenario::new(setup, [Some(self.left), Some(self.right)])
    }

    fn print_title(&self, output: &mut impl Write, twists: &Acts) -> io::Result<()> {
        let Self { left, right, matches, .. } = self;
        write!(output, "{left} against {right}, {matches} bot matches")?;
        if let Some(arena) = self.scenario(0, twists).setup.arena {
            write!(output, ", in arena {arena}")?;
        }
        twists.iter().try_for_each(|twist| write!(output, ", {}", twist.name))?;
        writeln!(output)
    }

    fn tally(&self, twists: &Acts, balance: &Balance) -> Result<Tally, Failure> {
        self.scenario(0, twists).setup.validate(balance).map_err(Failure::Flag)?;
        let play = |index| MatchRecord::play(&self.scenario(index, twists), balance);
        Ok(Tally::of(&play_all(self.matches, play)))
    }
}

pub(super) fn run(arguments: &Arguments, source: &Source) -> Result<(), Failure> {
    let (balance, book) = (load_balance(source)?, load_twists(source)?);
    let twists = match (arguments.ladder, arguments.right) {
        (true, Level::Ladder(rank)) => book.of_rung(rank.index()),
        (true, bot) => {
            return Err(Failure::Flag(Invalid::new("ladder", format!("{bot} is not on it"))));
        }
        (false, _) => book.acts(&arguments.twist).map_err(|it| Failure::Flag(it.under("twist")))?,
    };
    let output = &mut io::stdout().lock();
    let Some(sweep) = &arguments.sweep else {
        let tally = arguments.tally(&twists, &balance)?;
        return Ok(match arguments.json {
            true => print_json_line(output, &Line { key: None, value: None, tally }),
            false => {
                arguments.print_title(output, &twists).and_then(|()| table::print(output, &tally))
            }
        }?);
    };
    // All are checked before any is played.
    let balances = sweep.balances(&balance).map_err(Failure::Flag)?;
    if !arguments.json {
        arguments.print_title(output, &twists)?;
        table::print_sweep_heading(output, &sweep.key)?;
    }
    for (value, balance) in balances {
        let tally = arguments.tally(&twists, &balance)?;
        match arguments.json {
            true => {
                print_json_line(output, &Line { key: Some(&sweep.key), value: Some(value), tally })?
            }
            false => table::print_sweep_row(output, value, &tally)?,
        }
    }
    Ok(())
}
