//! The program or person at the other end, and the answers that need no board.

use std::fmt::Display;
use std::io::{self, Write};

use super::command::{Command, Verb};
use super::inbox::Inbox;

/// In characters.
const LONGEST_QUOTE: usize = 60;

pub(super) struct Client {
    pub inbox: Inbox,
    pub is_debugging: bool,
}

impl Client {
    pub fn open() -> Self {
        Self { inbox: Inbox::open(), is_debugging: false }
    }

    /// Does the part of a command that is the same during a search as between two.
    pub fn acknowledge(&mut self, command: &Command) -> io::Result<()> {
        self.pass_over(&command.unknown, "not a UCI command")?;
        match command.verb {
            Some(Verb::IsReady) => self.say("readyok")?,
            Some(Verb::Debug) => self.is_debugging = !command.has("off"),
            _ => {}
        }
        Ok(())
    }

    pub fn say(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    pub fn complain(&self, fault: impl Display) -> io::Result<()> {
        self.say(format_args!("info string error: {fault}"))
    }

    pub fn pass_over(&self, words: &[String], cause: &str) -> io::Result<()> {
        if words.is_empty() {
            return Ok(());
        }
        let start = String::from_iter(words.join(" ").chars().take(LONGEST_QUOTE));
        self.complain(format_args!("{start:?}: {cause}; it is ignored"))
    }
}
