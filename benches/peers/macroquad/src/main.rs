//! Sets Reprieve's renderer against macroquad, on the same scenes. `scripts/versus-macroquad` runs it.

mod contest;
mod peer;
#[path = "../../../../src/screens/bench/workload.rs"]
mod workload;

use std::error::Error;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};

use self::workload::Load;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
#[command(name = "scripts/versus-macroquad")]
struct Arguments {
    /// How many times each contender draws each scene
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Frames measured in a round. `storm` gets a third of them
    #[arg(long, default_value_t = 165, value_parser = clap::value_parser!(u32).range(3..))]
    frames: u32,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw one scene with macroquad, and print its frame times as JSON
    Peer(peer::Arguments),
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Scene {
    Match,
    Storm,
}

impl Scene {
    fn load(self) -> Load {
        match self {
            Self::Match => Load::MATCH,
            Self::Storm => Load::STORM,
        }
    }
}

fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    if let Some(Command::Peer(arguments)) = arguments.command {
        return peer::run(arguments);
    }
    let own: PathBuf = std::env::current_exe()?;
    contest::run(&own, arguments.rounds, arguments.frames)
}
