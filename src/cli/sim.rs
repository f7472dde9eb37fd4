//! `reprieve sim`: a scenario on the rules alone.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use bubbles::{load_balance, load_twists};
use common::TextFile;
use engine::Source;
use rules::play::{Duel, Scenario};

use super::{Failure, print_json_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The scenario, as JSON
    file: PathBuf,
}

pub(super) fn run(arguments: &Arguments, source: &Source) -> Result<(), Failure> {
    let balance = load_balance(source)?;
    let scenario =
        Scenario::parse(&TextFile::read(&arguments.file)?, &balance, &load_twists(source)?)?;
    let mut duel = Duel::new(&scenario, &balance);
    let mut output = BufWriter::new(io::stdout().lock());
    while scenario.runs_on(duel.state()) {
        duel.step([None; 2]);
        print_events(&mut output, &duel)?;
    }
    print_json_line(&mut output, &duel.report())?;
    Ok(output.flush()?)
}

pub(super) fn print_events(output: &mut impl Write, duel: &Duel) -> io::Result<()> {
    let mut events = duel.events().iter().filter(|event| !event.kind.is_detail());
    events.try_for_each(|event| print_json_line(output, event))
}
