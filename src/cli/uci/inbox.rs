//! The commands on standard input, read on a thread so that a search can be interrupted.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use common::MOST_BYTES;

use super::command::{Command, Verb};

/// How many commands may wait for a search before no more are read.
const MOST_WAITING: usize = 256;
/// Of a line that is too long. It is enough to tell which command has been lost.
const KEPT_BYTES: usize = 100;

pub(super) struct Inbox {
    arriving: Receiver<io::Result<Command>>,
    /// Read during a search, and to be obeyed after it.
    waiting: VecDeque<Command>,
    /// Why the input ended early.
    pub failure: Option<io::Error>,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, arriving) = mpsc::sync_channel(16);
        thread::spawn(move || {
            _ = read_lines(&sender).or_else(|error| sender.send(Err(error)));
        });
        Self { arriving, waiting: VecDeque::new(), failure: None }
    }

    /// Waits for a command. `None` at the end of the input.
    pub fn next(&mut self) -> Option<Command> {
        self.waiting.pop_front().or_else(|| self.receive(true))
    }

    /// The next command that came during this search. What follows another `go` or a `quit` is not
    /// meant for it. With `waits`, `None` means that no such command can come.
    pub fn next_in_search(&mut self, waits: bool) -> Option<Command> {
        let is_barrier = |last: &Command| matches!(last.verb, Some(Verb::Go | Verb::Quit));
        let is_shut =
            self.waiting.len() >= MOST_WAITING || self.waiting.back().is_some_and(is_barrier);
        if is_shut { None } else { self.receive(waits) }
    }

    /// Until the search has ended.
    pub fn put_off(&mut self, command: Command) {
        self.waiting.push_back(command);
    }

    fn receive(&mut self, waits: bool) -> Option<Command> {
        let read = if waits { self.arriving.recv().ok() } else { self.arriving.try_recv().ok() };
        read?.map_err(|error| self.failure = Some(error)).ok()
    }
}

/// The protocol lets a line end in CR, LF or both.
fn read_lines(sender: &SyncSender<io::Result<Command>>) -> io::Result<()> {
    let send = |bytes: &[u8], is_too_long| {
        let text = String::from_utf8_lossy(bytes);
        let line = text.trim_start_matches('\u{feff}').trim();
        if is_too_long || !line.is_empty() {
            // Nobody listens only when the process is ending.
            _ = sender.send(Ok(Command::parse(line, is_too_long)));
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
