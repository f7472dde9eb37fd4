//! `reprieve replay`: a recorded match on the rules alone, checked as it goes.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use common::{TextFile, Ticks};
use rules::play::{Playback, Replay, Review};

use super::sim::print_events;
use super::{Failure, print_json_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A replay-N.json from the folder of saves
    file: PathBuf,
    /// Print only the first seat's debrief
    #[arg(long)]
    debrief: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let file = TextFile::read(&arguments.file)?;
    let (mut playback, mut duel) = Playback::new(Replay::parse(&file)?);
    if arguments.debrief {
        playback.seek(&mut duel, Ticks(u32::MAX)).map_err(|fault| file.error(fault))?;
        return Ok(print_json_line(&mut io::stdout(), &Review::of(playback.replay()))?);
    }
    let mut output = BufWriter::new(io::stdout().lock());
    loop {
        duel.step(playback.inputs(&duel));
        print_events(&mut output, &duel)?;
        playback.check(&duel).map_err(|fault| file.error(fault))?;
        if duel.is_over() {
            print_json_line(&mut output, &duel.report())?;
            return Ok(output.flush()?);
        }
    }
}
