//! The command line.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::load;
use crate::serve::{Config, Failure, Server};
use crate::store::Store;

/// Relays and referees Reprieve's internet play, and serves its web game.
#[derive(Parser)]
#[command(name = "reprieve-server", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Copy the SQLite database to a new file. The server may be running
    Backup { file: PathBuf },
    /// Play real matches against a server with bots, and print what was measured as JSON
    Load(load::Arguments),
}

pub fn run() -> ExitCode {
    let Arguments { command, config } = Arguments::parse();
    let filter = Targets::new().with_default(Level::ERROR).with_target("reprieve", Level::INFO);
    let format = tracing_subscriber::fmt().with_ansi(false).with_target(false);
    format.with_writer(io::stderr).finish().with(filter).init();
    let result = match command {
        None => serve(config),
        Some(Command::Backup { file }) => back_up(&config, &file),
        Some(Command::Load(arguments)) => load::run(&arguments),
    };
    result
        .inspect_err(|failure| eprintln!("error: {failure}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[tokio::main]
async fn back_up(config: &Config, file: &std::path::Path) -> Result<(), Failure> {
    if config.postgres.is_some() {
        return Err("the records are in PostgreSQL; back them up with pg_dump".into());
    }
    let copied = Store::back_up(&config.data_dir, file).await;
    Ok(copied
        .map_err(|error| format!("{} to {}: {error}", config.data_dir.display(), file.display()))?)
}

/// The first signal drains it, and a second ends it at once.
#[tokio::main]
async fn serve(config: Config) -> Result<(), Failure> {
    let mut signals = Signals::new()?;
    let server = Server::start(config).await?;
    // Whoever started it may have stopped reading, and that is no reason to stop serving.
    _ = announce(server.address);
    signals.next().await;
    tokio::select! {
        () = server.drain() => Ok(()),
        () = signals.next() => Err("stopped in mid-drain; unfinished matches count for nobody".into()),
    }
}

fn announce(mut address: SocketAddr) -> Result<(), Failure> {
    if address.ip().is_unspecified() {
        let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|it| it.ip());
        let is_private = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private());
        let best =
            own.filter(|ip| ip.is_ipv4() && !ip.is_loopback()).min_by_key(|ip| !is_private(ip));
        address.set_ip(best.unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    let (link, mut output) = (format!("http://{address}/"), io::stdout().lock());
    writeln!(output, "Play at {link}")?;
    if !address.ip().is_loopback() {
        // A terminal is light on dark, and a scanner wants dark on light.
        let code = QrCode::new(&link).map_err(|error| error.to_string())?;
        let mut picture = code.render();
        writeln!(
            output,
            "{}",
            picture.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
        )?;
    }
    Ok(())
}

struct Signals([tokio::signal::unix::Signal; 2]);

impl Signals {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}
