//! The lines of standard input, read on a thread so that a search can be interrupted.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::assets::MOST_BYTES;

pub(super) struct Inbox {
    lines: Receiver<String>,
    /// Seen during a search, and not yet dealt with.
    held: Option<String>,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, lines) = mpsc::sync_channel(16);
        thread::spawn(move || while read_line().is_some_and(|line| sender.send(line).is_ok()) {});
        Self { lines, held: None }
    }

    /// Waits for a line. `None` at the end of the input.
    pub fn next(&mut self) -> Option<String> {
        self.held.take().or_else(|| self.lines.recv().ok())
    }

    /// Takes the next line if it is this command. With `waits`, there is a next line or none to come.
    pub fn take_if(&mut self, command: &str, waits: bool) -> bool {
        if self.held.is_none() {
            self.held = if waits { self.lines.recv().ok() } else { self.lines.try_recv().ok() };
        }
        self.held.take_if(|line| line.eq_ignore_ascii_case(command)).is_some()
    }
}

/// The next that is not blank.
fn read_line() -> Option<String> {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        match (&mut input).take(MOST_BYTES + 1).read_until(b'\n', &mut bytes).ok()? as u64 {
            0 => return None,
            1..=MOST_BYTES => {}
            _ => {
                tracing::error!("standard input: a line is too long; the limit is 1 MB");
                return None;
            }
        }
        let text = String::from_utf8_lossy(&bytes);
        match text.trim_start_matches('\u{feff}').trim() {
            "" => {}
            line => return Some(line.into()),
        }
    }
}
