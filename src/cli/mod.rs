//! The command line. Results go to standard output; progress and faults to standard error.

mod balance;
mod bench;
mod campaign;
mod descent;
mod endless;
mod failure;
mod internet;
mod levels;
mod maze;
mod nearby;
mod output;
mod phone_cost;
mod replay;
mod script;
mod sim;
mod start;
mod uci;
mod workers;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use engine::Source;
use engine::net::Invitation;
use glam::UVec2;

use self::failure::Failure;
use self::output::print_json_line;
use self::start::{Start, parse_size};
use crate::app::FirstScreen;
use crate::embedded;
use crate::platform::{self, Folder};

/// A bubble-shooter duel in which a full field buys a second chance.
///
/// With no command, opens the game in a phone-shaped window.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    start: Start,
    /// The window's size, in logical pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<UVec2>,
    /// The size of text in the window, from 100 to 130. By default the system's
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(100..=130))]
    text_size: Option<u8>,
    /// Read assets from DIR, and shaders from `shaders` beside it. A window reloads them on save
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Replace the duel's figures
    #[arg(long, global = true, value_name = "FILE")]
    balance: Option<PathBuf>,
    /// Where saves go [default: the user's data folder in a window; nowhere in a script]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Run a duel scenario on the rules alone, printing its events as JSON lines
    Sim(sim::Arguments),
    /// Run the whole app with no window, from a list of touches, keys and screenshots
    Script(Box<script::Arguments>),
    /// Play bots against each other and sum up the matches
    Balance(balance::Arguments),
    /// Play a replay back with no window, verify its checksums, and print it as `sim` would
    Replay(replay::Arguments),
    /// Measure frame times
    Bench(bench::Arguments),
    /// Price the benchmark's scenes on a model of a cheap phone
    PhoneCost(phone_cost::Arguments),
    /// Check, import, solve, share or play a set of puzzle levels
    #[command(subcommand)]
    Levels(levels::Command),
    /// Play a platformer map that Tiled has saved, or check or solve it
    Maze(maze::Arguments),
    /// Host a duel on the local network, and show its code
    Host(nearby::Arguments),
    /// Join a duel that someone is hosting
    Join {
        /// The host's code, or its address with or without a port
        #[arg(value_name = "CODE_OR_ADDRESS", required = true)]
        host: Vec<String>,
        #[command(flatten)]
        with: nearby::Arguments,
    },
    /// Play a duel over the internet, through a server
    Online(internet::Arguments),
    /// Be a chess engine, over UCI on standard input and output
    Uci,
    /// Play whole chess campaigns with a bot, and sum them up
    Campaign(campaign::Arguments),
    /// Play whole games of Endless with a bot, and sum them up
    Endless(endless::Arguments),
    /// Play whole runs of the Descent with a bot, and sum them up
    Descent(descent::Arguments),
}

/// Does what the process's arguments ask for.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    platform::start_logging();
    match dispatch(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had enough, as with `reprieve sim FILE | head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { command, mut start, size, text_size, assets, balance, data_dir } = arguments;
    let source = Source { folder: assets, ..embedded::source() }.naming("balance", balance);
    let Some(command) = command.and_then(|it| it.without_window(&mut start)) else {
        let folder = data_dir.map_or_else(Folder::usual, Folder::new);
        let launch = start.launch(source, platform::player_launch(Arc::new(folder)));
        return Ok(platform::run_window(launch, size, text_size.map(|it| f32::from(it) / 100.0))?);
    };
    if start != Start::default() || size.is_some() || text_size.is_some() {
        let message = "flags before a command are for the window; `script` takes its own after it";
        Arguments::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    match command {
        Command::Sim(arguments) => sim::run(&arguments, &source),
        Command::Script(arguments) => script::run(*arguments, source, data_dir.map(Folder::new)),
        Command::Balance(arguments) => balance::run(&arguments, &source),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments, source),
        Command::PhoneCost(arguments) => phone_cost::run(&arguments, &source),
        Command::Levels(command) => {
            levels::run(&command, data_dir.map_or_else(Folder::usual, Folder::new))
        }
        Command::Maze(arguments) => maze::run(&arguments, &source),
        Command::Host(arguments) => nearby::run(None, &arguments, &source),
        Command::Join { host, with } => nearby::run(Some(invitation(&host)), &with, &source),
        Command::Online(arguments) => internet::run(&arguments, &source, data_dir.map(Folder::new)),
        Command::Uci => uci::run(&source),
        Command::Campaign(arguments) => campaign::run(&arguments, &source),
        Command::Endless(arguments) => endless::run(&arguments, &source),
        Command::Descent(arguments) => descent::run(&arguments, &source),
    }
}

/// A code is shown in groups, which a shell makes into words.
fn invitation(words: &[String]) -> Invitation {
    let refuse = |cause| Arguments::command().error(ErrorKind::InvalidValue, cause).exit();
    words.join(" ").parse().unwrap_or_else(refuse)
}

impl Command {
    /// `None` if it only says how a window should start, which it does through `start`.
    fn without_window(self, start: &mut Start) -> Option<Self> {
        match self {
            Self::Maze(maze) if maze.wants_window() => {
                (start.map, start.character) =
                    (Some(maze.file), maze.character.or(start.character.take()));
            }
            Self::Levels(levels::Command::Play { file }) => start.levels = Some(file),
            Self::Host(host) if host.bot.is_none() => {
                (start.screen, start.bind) = (Some(FirstScreen::Host), host.bind.or(start.bind))
            }
            Self::Join { host, with } if with.bot.is_none() => {
                (start.join, start.bind) = (Some(invitation(&host)), with.bind.or(start.bind))
            }
            Self::Online(online) if online.bot.is_none() => {
                (start.entry, start.server) = (Some(online.entry()), Some(online.server));
            }
            other => return Some(other),
        }
        None
    }
}
