//! The time from a `go` to its answer, and what the commands that come in it do.

use std::io;

use web_time::Instant;

use super::client::Client;
use super::command::{Command, Verb};
use super::limits::{LONGEST, Limits};

pub(super) struct Turn<'a> {
    pub client: &'a mut Client,
    pub limits: &'a Limits,
    pub started: Instant,
    /// When the move's own time began to run. `None` while it ponders.
    clock_started: Option<Instant>,
    has_quit_waiting: bool,
    /// The command that has cut it short.
    pub ending: Option<&'static str>,
}

impl<'a> Turn<'a> {
    pub fn begin(client: &'a mut Client, limits: &'a Limits) -> Self {
        let started = Instant::now();
        let clock_started = (!limits.is_pondering).then_some(started);
        Self { client, limits, started, clock_started, has_quit_waiting: false, ending: None }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.started.elapsed() >= LONGEST
            || self.clock_started.is_some_and(|start| start.elapsed() >= self.limits.time())
    }

    /// Whether the protocol forbids an answer that has not been asked for.
    fn holds_answer(&self) -> bool {
        self.limits.is_infinite || self.clock_started.is_none()
    }

    fn next_command(&mut self, is_done: bool) -> Option<Command> {
        let waits = is_done && self.holds_answer();
        self.client.inbox.next_in_search(waits).or_else(|| self.client.inbox.overtaking())
    }

    /// Obeys the commands that are allowed during a search, and puts off the others. Once the work
    /// `is_done`, it returns only when the answer may be given, or nothing can come to ask for it.
    pub fn listen(&mut self, is_done: bool) -> io::Result<()> {
        while self.ending.is_none()
            && let Some(command) = self.next_command(is_done)
        {
            let verb = command.verb.filter(|_| !command.is_too_long);
            match verb {
                Some(Verb::Stop) => self.ending = Some("stop"),
                Some(Verb::PonderHit) => _ = self.clock_started.get_or_insert_with(Instant::now),
                Some(Verb::Quit) => {
                    // The author of a file that ends in `quit` wants the answer.
                    self.has_quit_waiting = !command.is_late && !self.holds_answer();
                    self.ending = (!self.has_quit_waiting).then_some("quit");
                }
                _ => {}
            }
            match verb {
                Some(Verb::Stop | Verb::PonderHit | Verb::IsReady | Verb::Debug) => {
                    self.client.acknowledge(&command)?;
                }
                _ => self.client.inbox.put_off(command),
            }
        }
        // A perft has no limit of its own, and may take years.
        if self.has_quit_waiting && !is_done && self.started.elapsed() >= LONGEST {
            self.ending = Some("quit");
        }
        Ok(())
    }
}
