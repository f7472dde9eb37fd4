//! `reprieve uci`: the chess opponents, over the Universal Chess Interface.

mod client;
mod command;
mod inbox;
mod limits;
mod options;
mod perft;
mod search;
mod turn;

use std::io;

use common::{FileError, Invalid};
use engine::Source;
use rules::chess::{Balance, Fen, Position, load_content};

use self::client::Client;
use self::command::{Command, Verb, is};
use self::limits::Limits;
use self::options::{LISTING, Options};
use self::search::NO_MOVE;
use self::turn::Turn;
use super::Failure;

const IDENTITY: &str =
    concat!("id name Reprieve ", env!("CARGO_PKG_VERSION"), "\nid author The Reprieve project");

struct Engine {
    client: Client,
    balance: Balance,
    options: Options,
    /// `None` after one has been refused. A move from the one before would be illegal or foolish
    /// on the board that the client has.
    position: Option<Position>,
}

pub(super) fn run(source: &Source) -> Result<(), Failure> {
    let mut engine = Engine {
        balance: load_content(source)?.balance,
        client: Client::open(),
        options: Options::default(),
        position: Some(Position::default()),
    };
    while let Some(command) = engine.client.inbox.next() {
        engine.obey(&command)?;
        if command.verb == Some(Verb::Quit) {
            return Ok(());
        }
    }
    let fail = |error| FileError::whole("standard input", format_args!("cannot be read: {error}"));
    engine.client.inbox.failure.map_or(Ok(()), |error| Err(fail(error).into()))
}

impl Engine {
    fn obey(&mut self, command: &Command) -> io::Result<()> {
        if command.is_meant_to_set_position() {
            self.position = None;
        }
        if command.is_too_long {
            return self.refuse(
                command,
                Invalid::new("standard input", "a line is over the limit of 1 MB"),
            );
        }
        self.client.acknowledge(command)?;
        let Some(verb) = command.verb else { return Ok(()) };
        match verb {
            Verb::Uci => self.client.say(format_args!("{IDENTITY}\n{LISTING}\nuciok"))?,
            Verb::NewGame => self.position = Some(Position::default()),
            Verb::SetOption => {
                return self
                    .options
                    .set(&command.arguments)
                    .or_else(|fault| self.refuse(command, fault));
            }
            Verb::Position => return self.set_position(command),
            Verb::Go => return self.go(command),
            Verb::IsReady
            | Verb::Debug
            | Verb::Register
            | Verb::Stop
            | Verb::PonderHit
            | Verb::Quit => {}
        }
        Ok(())
    }

    fn set_position(&mut self, command: &Command) -> io::Result<()> {
        let (position, dropped_rights) = match parse_position(&command.arguments) {
            Ok(parsed) => parsed,
            Err(fault) => return self.refuse(command, fault),
        };
        self.position = Some(position);
        // Board editors often leave KQkq standing, whatever is on the board.
        dropped_rights.iter().try_for_each(|fault| {
            self.client.say(format_args!("info string warning: {}; it is dropped", fault.cause))
        })
    }

    fn go(&mut self, command: &Command) -> io::Result<()> {
        let Some(position) = self.position.clone() else {
            return self.refuse(command, Invalid::new("go", "the last position was refused"));
        };
        let limits = match Limits::parse(&command.arguments, &position) {
            Ok(limits) => limits,
            Err(fault) => return self.refuse(command, fault),
        };
        self.client.pass_over(&limits.unknown, "not a word of `go`")?;
        let turn = &mut Turn::begin(&mut self.client, &limits);
        match limits.perft {
            Some(depth) => perft::divide(&position, depth, turn),
            None => search::search(&position, &self.options, &self.balance, turn),
        }
    }

    fn refuse(&self, command: &Command, fault: Invalid) -> io::Result<()> {
        if command.is_meant_to_set_position() {
            return self.client.complain(format_args!("{fault}; no position is set"));
        }
        self.client.complain(format_args!("{fault}; the command is ignored"))?;
        // A client waits for ever for the answer to a `go`.
        if command.verb == Some(Verb::Go) && !command.has("perft") {
            self.client.say(NO_MOVE)?;
        }
        Ok(())
    }
}

/// Also gives the faults of the castling rights that were dropped.
fn parse_position(words: &[String]) -> Result<(Position, Vec<Invalid>), Invalid> {
    // An EPD record may have the keyword in a comment, but it ends in a semicolon.
    let from = words.iter().rposition(|word| word.ends_with(';')).map_or(0, |index| index + 1);
    let end = (from..words.len()).find(|&index| is(&words[index], "moves"));
    let (start, moves) = words.split_at(end.unwrap_or(words.len()));
    let (mut position, dropped_rights) = match start {
        [word] if is(word, "startpos") => (Position::default(), Vec::new()),
        [word, next, ..] if is(word, "startpos") => {
            let cause = format_args!("{next:?} follows it; only `moves` may");
            return Err(Invalid::new("position startpos", cause));
        }
        [word, fen @ ..] if is(word, "fen") => {
            let Fen { board, dropped_rights } = Fen::parse(&fen.join(" "))?;
            (Position::new(board), dropped_rights)
        }
        _ => return Err(Invalid::new("position", "`startpos`, or `fen` and a FEN, must follow")),
    };
    for text in moves.iter().skip(1) {
        position.play(position.parse_move(text)?);
    }
    Ok((position, dropped_rights))
}
