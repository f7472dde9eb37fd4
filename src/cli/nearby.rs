//! `reprieve host` and `reprieve join` with a bot: one network match, with no window.

use std::fmt::Display;
use std::net::SocketAddr;
use std::time::Duration;
use std::{io, thread};

use bubbles::online::{Connection, Ending};
use bubbles::{load_balance, load_twists};
use common::{Rng, Ticks};
use engine::Source;
use engine::net::{Guest, Host, Invitation, Link, Network, Terms, VoidReason};
use online::Rulebook;
use rules::duel::{Input, Seat};
use rules::play::{Bot, Level};
use serde_json::json;
use web_time::Instant;

use super::{Failure, print_json_line};
use crate::platform;

pub(super) const TICK: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND as u64);
/// After the end, so that the other end hears how it ended even if some packets are lost.
const LINGER: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The address to listen at [default: the local network's, and for a host port 47815]
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub bind: Option<SocketAddr>,
    /// Let this bot play, with no window, and print the confirmed final state
    #[arg(long, value_name = "BOT")]
    pub bot: Option<Level>,
    /// Stop after this many ticks
    #[arg(long, value_name = "N", requires = "bot")]
    ticks: Option<u32>,
    /// Play as fast as the other end allows, not at 60 ticks a second
    #[arg(long, requires = "bot")]
    fast: bool,
    /// This end's share of the match's seed, and its bot's [default: random]
    #[arg(long, value_name = "N", requires = "bot")]
    seed: Option<u64>,
}

/// It hosts unless it has an `invitation`.
pub(super) fn run(
    invitation: Option<Invitation>,
    arguments: &Arguments,
    source: &Source,
) -> Result<(), Failure> {
    let (balance, start) = (load_balance(source)?, Instant::now());
    let network =
        Network { bind: arguments.bind, ..platform::NETWORK.unwrap_or(Network::LOOPBACK) };
    let mut seeds = Rng::new(
        arguments.seed.unwrap_or_else(platform::fresh_seed),
        "online",
        invitation.is_some().into(),
    );
    let book = Rulebook { balance, twists: load_twists(source)? };
    let rules = book.fingerprint();
    let link = match invitation {
        Some(invitation) => join(network, invitation, rules, seeds.seed(), start)?,
        None => {
            let terms =
                Terms { seed: seeds.seed(), arena: balance.rows.reference_arena, twist: None };
            host(network, rules, terms)?
        }
    };
    let mut connection =
        Connection::new(link, book, start.elapsed()).map_err(failure("the match"))?;
    connection.round.limit = Ticks(arguments.ticks.unwrap_or(u32::MAX));
    let (mut bot, mut due) =
        (Bot::new(arguments.bot.unwrap_or_default(), seeds.seed()), start.elapsed());
    while !connection.is_decided() && !matches!(connection.ending(), Some(Ending::Void(_))) {
        let was_connected = connection.round.is_connected();
        connection.play(start.elapsed(), |state| bot.act(state, Seat::First, &balance));
        if connection.round.is_connected() && !was_connected {
            tracing::info!("the match has begun");
        }
        due = due.max(start.elapsed().saturating_sub(TICK))
            + match (arguments.fast, connection.round.stalled + connection.countdown()) {
                (true, Ticks::ZERO) if connection.ending().is_none() => Duration::ZERO,
                (true, _) => TICK / 16,
                (false, _) => TICK,
            };
        thread::sleep(due.saturating_sub(start.elapsed()));
    }
    connection.close();
    print_result(&connection)?;
    let end = start.elapsed() + LINGER;
    while start.elapsed() < end && !connection.has_parted() {
        connection.play(start.elapsed(), |_| Input::default());
        thread::sleep(TICK);
    }
    Ok(())
}

fn failure<E: Display>(place: impl Display) -> impl FnOnce(E) -> Failure {
    move |cause| Failure::Network(place.to_string(), cause.to_string())
}

fn host(network: Network, rules: u64, terms: Terms) -> Result<Link, Failure> {
    let listening = network
        .listen()
        .map_err(failure(network.bind.map_or("hosting".into(), |it| it.to_string())))?;
    let mut host = Host::new(listening, rules, terms);
    let (code, address) = (host.invitation.to_string(), host.invitation.address);
    print_json_line(
        &mut io::stdout(),
        &json!({ "event": "hosting", "code": code, "address": address }),
    )?;
    loop {
        match host.poll() {
            Some(Ok(link)) => return Ok(link),
            Some(Err(setback)) => tracing::warn!("a guest was turned away: {setback}"),
            None => {}
        }
        thread::sleep(TICK);
    }
}

fn join(
    network: Network,
    invitation: Invitation,
    rules: u64,
    token: u64,
    start: Instant,
) -> Result<Link, Failure> {
    let wire = network.open_towards(invitation.address).map_err(failure(invitation.address))?;
    let mut guest = Guest::new(wire, invitation, rules, token, start.elapsed());
    loop {
        if let Some(answer) = guest.poll(start.elapsed()) {
            return answer.map_err(failure(invitation.address));
        }
        thread::sleep(TICK);
    }
}

/// The host is side 0 at both ends.
fn print_result(connection: &Connection) -> Result<(), Failure> {
    let (duel, output) = (connection.as_hosted(), &mut io::stdout().lock());
    let tick = duel.state().tick;
    let mut forfeit = |side: Option<Seat>| {
        let winner = side.map(Seat::rival);
        let line = json!({ "tick": tick, "side": side, "event": "forfeit", "winner": winner });
        print_json_line(output, &line)
    };
    match connection.ending() {
        Some(Ending::Played) | None => {}
        Some(Ending::Forfeit { by }) => {
            forfeit(Some(if connection.is_host() { by } else { by.rival() }))?;
        }
        Some(Ending::Void(VoidReason::Desync)) => {
            return Err(failure(format_args!("tick {tick}"))("the two ends no longer agree"));
        }
        Some(Ending::Void(_)) => forfeit(None)?,
    }
    Ok(print_json_line(output, &duel.report())?)
}
