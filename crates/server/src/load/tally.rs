//! What a load has measured.

use std::time::Duration;

use serde_json::{Value, json};

use crate::serve::Failure;

#[derive(Default)]
pub struct Tally {
    /// Matches in which both clients reached the referee's winner and checksum.
    pub agreed: usize,
    pub desynced: usize,
    pub unfinished: usize,
    /// Of any player's allowance, at the end of their match.
    pub least_seconds_left: Option<u8>,
    /// That were still answering at the end.
    pub idle_sockets: usize,
    pub failures: Vec<String>,
    /// From one player to the other, or from a question to its answer.
    pub delays: Vec<Duration>,
}

impl Tally {
    pub fn plus(self, other: Self) -> Self {
        Self {
            agreed: self.agreed + other.agreed,
            desynced: self.desynced + other.desynced,
            unfinished: self.unfinished + other.unfinished,
            least_seconds_left: [self.least_seconds_left, other.least_seconds_left]
                .into_iter()
                .flatten()
                .min(),
            idle_sockets: self.idle_sockets + other.idle_sockets,
            failures: [self.failures, other.failures].concat(),
            delays: [self.delays, other.delays].concat(),
        }
    }

    /// Fields are added, never renamed.
    pub fn to_json(&self) -> Value {
        let mut delays = self.delays.clone();
        delays.sort();
        let at = |percent: usize| {
            delays.get(delays.len() * percent / 100).map(|it| it.as_micros() as f64 / 1e3)
        };
        json!({
            "agreed": self.agreed,
            "desynced": self.desynced,
            "unfinished": self.unfinished,
            "failed": self.failures.len(),
            "least_seconds_left": self.least_seconds_left,
            "idle_sockets": self.idle_sockets,
            "delay_ms": { "samples": delays.len(), "p50": at(50), "p99": at(99) },
        })
    }

    pub fn verdict(self) -> Result<(), Failure> {
        let desync = (self.desynced > 0).then(|| "a client and the referee disagreed".into());
        self.failures.into_iter().next().or(desync).map_or(Ok(()), |it| Err(it.into()))
    }
}
