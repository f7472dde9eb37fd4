//! `reprieve-server load`: bots that play real matches through the game's own client.

mod idle;
mod pair;
mod tally;

use std::thread;
use std::time::{Duration, Instant};

use online::client::{Caller, NATIVE};
use online::{Rulebook, ServerUrl};
use rules::play::Level;

use self::pair::Pair;
use self::tally::Tally;
use crate::serve::Failure;
use crate::shipped;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The timed matches look at their sockets this often, which bounds the error of a delay.
const PROBE_INTERVAL: Duration = Duration::from_micros(250);
const PROBES: usize = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// Repeat it to put the two players of each match on different nodes
    #[arg(long, value_name = "URL", required = true)]
    server: Vec<ServerUrl>,
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 10)]
    matches: usize,
    /// How many of them at a time [default: all]
    #[arg(long, value_name = "N")]
    at_once: Option<usize>,
    /// Who plays both sides
    #[arg(long, value_name = "BOT", default_value = "medium")]
    bot: Level,
    /// Play as fast as the server relays, not at 60 ticks a second
    #[arg(long)]
    fast: bool,
    /// Stop after this long, with the matches unfinished
    #[arg(long, value_name = "N")]
    seconds: Option<u64>,
    /// Play nothing, and hold this many idle sockets open instead
    #[arg(long, value_name = "N", requires = "seconds", conflicts_with = "boards")]
    idle: Option<usize>,
    /// Play nothing, and time this many leaderboards instead
    #[arg(long, value_name = "N")]
    boards: Option<usize>,
}

struct Plan<'a> {
    arguments: &'a Arguments,
    book: Rulebook,
    /// For each side.
    callers: [Caller; 2],
    start: Instant,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (book, secret) =
        (shipped::rulebook()?, (NATIVE.new_secret)().ok_or("no secret could be made")?);
    let callers = [0, 1].map(|side| {
        let server = arguments.server[side % arguments.server.len()].clone();
        Caller { transport: NATIVE, server, secret, rules: book.fingerprint() }
    });
    let length = Duration::from_secs(arguments.seconds.unwrap_or(u32::MAX.into()));
    let tally = match (arguments.idle, arguments.boards) {
        (Some(sockets), _) => idle::hold(&callers[0], sockets, length),
        (_, Some(count)) => idle::time_boards(&callers[0], count),
        _ => Plan { arguments, book, callers, start: Instant::now() }.play_all(length),
    };
    println!("{}", tally.to_json());
    tally.verdict()
}

impl Plan<'_> {
    /// A few matches have a thread of their own, on which the relay is timed.
    fn play_all(&self, length: Duration) -> Tally {
        let Arguments { matches, at_once, fast, .. } = *self.arguments;
        let at_once = at_once.unwrap_or(matches).max(1);
        let probes = if fast { 0 } else { PROBES.min(at_once - 1).min(matches) };
        thread::scope(|scope| {
            let timed = scope.spawn(|| self.play(probes, probes, length, true));
            let tally = self.play(matches - probes, at_once - probes, length, false);
            tally.plus(timed.join().unwrap_or_default())
        })
    }

    fn play(&self, mut left: usize, at_once: usize, length: Duration, is_timed: bool) -> Tally {
        let (mut pairs, mut tally, mut due) = (Vec::new(), Tally::default(), Duration::ZERO);
        while (left > 0 || !pairs.is_empty()) && self.start.elapsed() < length {
            // A slow machine catches up by a few ticks at a time, as the game does.
            let owed =
                (self.start.elapsed() + TICK).saturating_sub(due).div_duration_f32(TICK) as u32;
            due += TICK * owed;
            let ticks = if self.arguments.fast { online::WINDOW as u32 } else { owed.min(15) };
            for _ in 0..left.min(at_once - pairs.len()).min(ticks.min(4) as usize) {
                pairs.push(Pair::new(&self.callers, &self.book, self.arguments.bot, is_timed));
                left -= 1;
            }
            pairs.retain_mut(|pair| pair.run(ticks, self.start, &mut tally));
            let is_eager = is_timed || self.arguments.fast;
            thread::sleep(if is_eager {
                PROBE_INTERVAL
            } else {
                due.saturating_sub(self.start.elapsed())
            });
        }
        tally.unfinished += pairs.len();
        pairs.iter_mut().for_each(Pair::leave);
        tally
    }
}
