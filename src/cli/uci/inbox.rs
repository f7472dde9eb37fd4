//! The commands on standard input, read on a thread so that a search can be interrupted.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use common::MOST_BYTES;
use web_time::Instant;

use super::command::{Command, Verb};

/// How many commands may wait for a search before no more are read.
const MOST_WAITING: usize = 256;
/// Of a line that is too long. It is enough to tell which command has been lost.
const KEPT_BYTES: usize = 100;
/// A command that comes no later than this after a `go` was sent along with it.
const SENT_TOGETHER: Duration = Duration::from_millis(100);

pub(super) struct Inbox {
    arriving: Receiver<io::Result<Command>>,
    /// Read during a search, and to be obeyed after it.
    waiting: VecDeque<Command>,
    /// Read from behind a `go` that is waiting, and left for its search.
    ahead: VecDeque<Command>,
    /// Why the input ended early.
    pub failure: Option<io::Error>,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, arriving) = mpsc::sync_channel(16);
        thread::spawn(move || {
            _ = read_lines(&sender).or_else(|error| sender.send(Err(error)));
        });
        Self { arriving, waiting: VecDeque::new(), ahead: VecDeque::new(), failure: None }
    }

    /// Waits for a command. `None` at the end of the input.
    pub fn next(&mut self) -> Option<Command> {
        self.waiting.pop_front().or_else(|| self.receive(true))
    }

    /// The next command that came during this search. What follows another `go` or a `quit` is not
    /// meant for it, unless it [overtakes](Self::overtaking). With `waits`, `None` means that no such command can come.
    pub fn next_in_search(&mut self, waits: bool) -> Option<Command> {
        let is_barrier = |last: &Command| matches!(last.verb, Some(Verb::Go | Verb::Quit));
        let is_shut =
            self.waiting.len() >= MOST_WAITING || self.waiting.back().is_some_and(is_barrier);
        if is_shut { None } else { self.receive(waits) }
    }

    /// A late `stop`, `isready` or `quit` that is behind a waiting `go`. Whoever sent it is not
    /// piping in a file, and expects it to be obeyed now.
    pub fn overtaking(&mut self) -> Option<Command> {
        if self.waiting.back()?.verb != Some(Verb::Go) {
            return None;
        }
        while self.ahead.len() < MOST_WAITING
            && self.ahead.back().is_none_or(|last| last.verb != Some(Verb::Quit))
            && let Some(command) = self.read(false)
        {
            self.ahead.push_back(command);
        }
        let is_urgent = |it: &Command| {
            it.is_late
                && !it.is_too_long
                && matches!(it.verb, Some(Verb::Stop | Verb::IsReady | Verb::Quit))
        };
        let index = self.ahead.iter().position(is_urgent)?;
        match self.ahead[index].verb {
            // It stays in its place, to end each of the searches before it.
            Some(Verb::Stop) => Some(Command::parse("stop", false)),
            Some(Verb::Quit) => {
                self.waiting.clear();
                self.ahead.drain(..).nth(index)
            }
            _ => self.ahead.remove(index),
        }
    }

    /// Until the search has ended.
    pub fn put_off(&mut self, command: Command) {
        self.waiting.push_back(command);
    }

    fn receive(&mut self, waits: bool) -> Option<Command> {
        self.ahead.pop_front().or_else(|| self.read(waits))
    }

    fn read(&mut self, waits: bool) -> Option<Command> {
        let read = if waits { self.arriving.recv().ok() } else { self.arriving.try_recv().ok() };
        read?.map_err(|error| self.failure = Some(error)).ok()
    }
}

/// The protocol lets a line end in CR, LF or both.
fn read_lines(sender: &SyncSender<io::Result<Command>>) -> io::Result<()> {
    // Only the wait for input counts, since a long file also waits for room among the commands.
    let (mut since_go, mut listening) = (Duration::ZERO, Instant::now());
    let mut send = |bytes: &[u8], is_too_long| {
        let text = String::from_utf8_lossy(bytes);
        let line = text.trim_start_matches('\u{feff}').trim();
        if is_too_long || !line.is_empty() {
            since_go += listening.elapsed();
            let is_late = since_go > SENT_TOGETHER;
            let command = Command { is_late, ..Command::parse(line, is_too_long) };
            if command.verb == Some(Verb::Go) {
                since_go = Duration::ZERO;
            }
            // Nobody listens only when the process is ending.
            _ = sender.send(Ok(command));
            listening = Instant::now();
        }
    };
    // `None` in the rest of a line that is too long.
    let mut line = Some(Vec::new());
    for byte in io::stdin().lock().bytes().chain([Ok(b'\n')]) {
        match (byte?, &mut line) {
            (b'\r' | b'\n', _) => send(&line.replace(Vec::new()).unwrap_or_default(), false),
            (_, Some(bytes)) if bytes.len() as u64 == MOST_BYTES => {
                send(&bytes[..KEPT_BYTES], true);
                line = None;
            }
            (byte, Some(bytes)) => bytes.push(byte),
            (_, None) => {}
        }
    }
    Ok(())
}
