//! A connection that greets the server, watches for silence, and dials again when it drops.

use std::time::Duration;

use super::{Closed, Socket, Transport};
use crate::{Refusal, Reply, Request, Secret, ServerUrl, VERSION, decode, encode};

const PING_INTERVAL: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
const LONGEST_OPENING: Duration = Duration::from_secs(9);
const REDIAL_INTERVAL: Duration = Duration::from_millis(500);
/// A longer gap between two polls means that the app was not running.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// For a player with nothing at stake, who would rather be told.
const SHORT_PATIENCE: Duration = Duration::from_secs(3);

pub(super) const NO_ANSWER: &str = "it did not answer";

/// Who calls which server, and how.
#[derive(Clone, Debug)]
pub struct Caller {
    pub transport: Transport,
    pub server: ServerUrl,
    pub secret: Secret,
    /// The fingerprint of its rules.
    pub rules: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the server could not be reached: {0}")]
    Unreachable(String),
    #[error(transparent)]
    Refused(Refusal),
}

pub(super) struct Session {
    caller: Caller,
    /// `None` between one and the next.
    socket: Option<Box<dyn Socket>>,
    /// The time for which the app has been running. The three times below are on this clock.
    pub clock: Duration,
    last_poll: Option<Duration>,
    /// Of the next ping, or with no socket, of the next call.
    due: Duration,
    /// When the socket is given up, unless something is heard.
    deadline: Duration,
    /// Whether the server is giving what was asked for.
    pub is_up: bool,
    /// The first failure since it last was.
    failed_at: Option<Duration>,
    /// For how long it calls again, once a call has failed.
    pub patience: Duration,
    pub round_trip: Option<Duration>,
    /// Once there is one, it calls no more.
    pub problem: Option<Problem>,
}

impl Session {
    pub fn new(caller: Caller) -> Self {
        Self {
            caller,
            socket: None,
            clock: Duration::ZERO,
            last_poll: None,
            due: Duration::ZERO,
            deadline: Duration::ZERO,
            is_up: false,
            failed_at: None,
            patience: SHORT_PATIENCE,
            round_trip: None,
            problem: None,
        }
    }

    /// Dropped if there is no socket.
    pub fn send(&mut self, request: &Request) {
        self.socket.iter_mut().for_each(|socket| socket.send(encode(request)));
    }

    /// Comes before the replies are read. `opening` is what to ask on a new socket.
    pub fn tend(&mut self, now: Duration, opening: impl FnOnce() -> Request) {
        let last = self.last_poll.replace(now).unwrap_or(now);
        self.clock += now.saturating_sub(last).min(LONGEST_GAP);
        if self.socket.is_some() && self.clock >= self.deadline {
            self.drop_socket(Problem::Unreachable(NO_ANSWER.into()));
        }
        if self.problem.is_some() || self.clock < self.due {
            return;
        }
        self.due = self.clock + PING_INTERVAL;
        if self.socket.is_none() {
            let Caller { transport, ref server, secret, rules } = self.caller;
            self.socket = Some((transport.dial)(&server.socket()));
            self.deadline = self.clock + LONGEST_OPENING;
            self.send(&Request::Hello { version: VERSION, rules, secret });
            self.send(&opening());
        } else {
            self.send(&Request::Ping(self.clock.as_millis() as u32));
        }
    }

    pub fn next_reply(&mut self) -> Option<Reply> {
        loop {
            let reply = match self.socket.as_mut()?.receive() {
                Ok(bytes) => decode(&bytes?).unwrap_or(Reply::Refused(Refusal::Junk)),
                Err(Closed(cause)) => {
                    self.drop_socket(Problem::Unreachable(cause));
                    return None;
                }
            };
            self.deadline = self.clock + LONGEST_SILENCE;
            match reply {
                Reply::Welcome => {}
                Reply::Pong(sent_ms) => {
                    self.round_trip = self.clock.checked_sub(Duration::from_millis(sent_ms.into()));
                }
                Reply::Refused(refusal) => self.drop_socket(Problem::Refused(refusal)),
                reply => {
                    (self.is_up, self.failed_at) = (true, None);
                    return Some(reply);
                }
            }
        }
    }

    pub fn drop_socket(&mut self, why: Problem) {
        (self.socket, self.is_up, self.due) = (None, false, self.clock + REDIAL_INTERVAL);
        let down_for = self.clock - *self.failed_at.get_or_insert(self.clock);
        let is_final = matches!(why, Problem::Refused(refusal) if !refusal.is_passing());
        if is_final || down_for >= self.patience {
            self.problem = Some(why);
        }
    }

    /// Forgets its problem, and calls again.
    pub fn start_over(&mut self) {
        if self.problem.take().is_some() {
            self.failed_at = None;
        }
    }
}
