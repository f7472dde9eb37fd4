//! Counts for Prometheus, in its text format.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Default)]
pub struct Metrics {
    pub messages: Counter,
    pub refusals: Counter,
    pub matches: Counter,
    pub void_matches: Counter,
    pub tunnels: Counter,
    pub store_errors: Counter,
}

impl Metrics {
    pub fn render(&self, sockets: usize, rooms: usize) -> String {
        let lines = [
            ("sockets", "Players' sockets that are open", sockets as u64),
            ("rooms", "Rooms that live on this node", rooms as u64),
            ("messages_total", "Messages from players", self.messages.get()),
            ("refusals_total", "Connections that were ended with a refusal", self.refusals.get()),
            ("matches_total", "Matches that were counted", self.matches.get()),
            ("void_matches_total", "Matches that counted for nobody", self.void_matches.get()),
            ("tunnels_total", "Visits to a room on another node", self.tunnels.get()),
            ("store_errors_total", "Failed calls to the database", self.store_errors.get()),
        ];
        let describe = |(name, help, value): (&str, &str, u64)| {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            let name = format!("reprieve_{name}");
            format!("# HELP {name} {help}.\n# TYPE {name} {kind}\n{name} {value}\n")
        };
        lines.map(describe).concat()
    }
}
