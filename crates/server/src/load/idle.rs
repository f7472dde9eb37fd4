//! The loads that play nothing: idle sockets, and leaderboards.

use std::thread::sleep;
use std::time::{Duration, Instant};

use online::client::{Caller, Query, Socket};
use online::{Board, Question, Reply, Request, Secret, VERSION, decode, encode};

use super::tally::Tally;

const PING_INTERVAL: Duration = Duration::from_secs(2);
/// Sockets open in batches of this many, so that the server's backlog can take them.
const BATCH: usize = 100;

/// Each greets the server and then only pings, as a waiting player does.
pub fn hold(caller: &Caller, count: usize, length: Duration) -> Tally {
    let (start, mut tally) = (Instant::now(), Tally::default());
    let hello = Request::Hello { version: VERSION, rules: caller.rules, secret: caller.secret };
    let mut sockets: Vec<(Box<dyn Socket>, Instant, bool)> = Vec::new();
    while start.elapsed() < length {
        for _ in 0..(count - sockets.len() - tally.failures.len()).min(BATCH) {
            let mut socket = (caller.transport.dial)(&caller.server.socket());
            socket.send(encode(&hello));
            sockets.push((socket, Instant::now(), false));
        }
        sockets.retain_mut(|(socket, pinged, has_answered)| {
            let is_due = pinged.elapsed() >= PING_INTERVAL;
            if *has_answered && !is_due {
                return true;
            }
            let reply = socket.receive().map(|it| it.and_then(|bytes| decode::<Reply>(&bytes)));
            if let Err(_) | Ok(Some(Reply::Refused(_))) = reply {
                tally.failures.push(format!("an idle socket got {reply:?}"));
                return false;
            }
            *has_answered |= matches!(reply, Ok(Some(_)));
            if is_due {
                socket.send(encode(&Request::Ping(0)));
                *pinged = Instant::now();
            }
            true
        });
        sleep(Duration::from_millis(50));
    }
    Tally { idle_sockets: sockets.iter().filter(|it| it.2).count(), ..tally }
}

/// Each from a new connection, as the game asks. The secrets are the numbers from 0, in sixteen
/// big-endian bytes, so that a database can be filled with players who have them.
pub fn time_boards(caller: &Caller, count: usize) -> Tally {
    let mut tally = Tally::default();
    for (number, board) in
        (0..count as u128).zip([Board::Rating, Board::Endless].into_iter().cycle())
    {
        let caller = Caller { secret: Secret(number.to_be_bytes()), ..caller.clone() };
        let (start, mut query) = (Instant::now(), Query::new(caller, Question::Board(board)));
        let answer = loop {
            match query.poll(start.elapsed()) {
                Some(answer) => break answer,
                None => sleep(Duration::from_micros(100)),
            }
        };
        match answer {
            Ok(_) => tally.delays.push(start.elapsed()),
            Err(problem) => tally.failures.push(problem.to_string()),
        }
    }
    tally
}
