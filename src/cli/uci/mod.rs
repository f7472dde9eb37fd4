//! `reprieve uci`: the chess opponents, over the Universal Chess Interface.

mod inbox;
mod limits;

use std::io::{self, Write};
use std::time::Duration;

use clap::ValueEnum;
use web_time::Instant;

use self::inbox::Inbox;
use self::limits::Limits;
use super::Failure;
use crate::assets::{Source, load_lore};
use crate::play::chess::{Finding, Opponent};
use crate::rules::Invalid;
use crate::rules::chess::{Balance, Board, Position, Skill, legal_moves};

/// Positions between two looks at the clock.
const SLICE: u64 = 1000;
const INTRODUCTION: &str = concat!(
    "id name Reprieve ",
    env!("CARGO_PKG_VERSION"),
    "\nid author The Reprieve project\n",
    "option name Level type combo default Death var Easy var Medium var Hard var Death\n",
    "option name Seed type spin default 0 min 0 max 2147483647\n",
    "uciok"
);

struct Engine {
    inbox: Inbox,
    output: io::Stdout,
    balance: Balance,
    skill: Skill,
    seed: u64,
    position: Position,
}

pub(super) fn run(source: &Source) -> Result<(), Failure> {
    let mut engine = Engine {
        balance: load_lore(source)?.balance,
        inbox: Inbox::open(),
        output: io::stdout(),
        skill: Skill::Death,
        seed: 0,
        position: Position::default(),
    };
    while let Some(line) = engine.inbox.next().filter(|line| !line.eq_ignore_ascii_case("quit")) {
        if let Err(fault) = engine.obey(&Vec::from_iter(line.split_whitespace()))? {
            writeln!(engine.output, "info string error: {fault}; the command is ignored")?;
        }
    }
    Ok(())
}

impl Engine {
    /// A fault in the command leaves everything as it was.
    fn obey(&mut self, words: &[&str]) -> io::Result<Result<(), Invalid>> {
        let Some((command, rest)) = words.split_first() else { return Ok(Ok(())) };
        match command.to_lowercase().as_str() {
            "uci" => writeln!(self.output, "{INTRODUCTION}")?,
            "isready" => writeln!(self.output, "readyok")?,
            "ucinewgame" => self.position = Position::default(),
            "setoption" => return Ok(self.set_option(rest)),
            "position" => return Ok(parse_position(rest).map(|it| self.position = it)),
            "go" => match Limits::parse(rest, self.position.board().side_to_move()) {
                Ok(Limits { perft: Some(depth), .. }) => self.divide(depth)?,
                Ok(limits) => self.search(limits)?,
                Err(fault) => return Ok(Err(fault)),
            },
            "stop" | "debug" | "ponderhit" => {}
            _ => return Ok(Err(Invalid::new(format_args!("{command:?}"), "not a UCI command"))),
        }
        Ok(Ok(()))
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), Invalid> {
        let fault =
            || Invalid::new("setoption", "the options are Level and Seed; `uci` lists them");
        let [_, name, _, value] = words else { return Err(fault()) };
        match name.to_lowercase().as_str() {
            "level" => self.skill = Skill::from_str(value, true).map_err(|_| fault())?,
            "seed" => self.seed = value.parse().map_err(|_| fault())?,
            _ => return Err(fault()),
        }
        Ok(())
    }

    fn divide(&mut self, depth: u8) -> io::Result<()> {
        let mut total = u64::from(depth == 0);
        for chosen in legal_moves(self.position.board()).into_iter().filter(|_| depth > 0) {
            let mut board = self.position.board().clone();
            board.play_unchecked(chosen);
            let leaves = count_leaves(&board, depth - 1);
            writeln!(self.output, "{}: {leaves}", self.position.spell(chosen))?;
            total += leaves;
        }
        writeln!(self.output, "\nNodes searched: {total}")
    }

    /// Other commands than `stop` and `isready` wait their turn, so a file of them can be piped in.
    fn search(&mut self, limits: Limits) -> io::Result<()> {
        let started = Instant::now();
        let mut opponent = Opponent::new(self.skill, &self.balance, self.seed);
        opponent.begin(&self.position);
        let (mut finding, mut is_stopped) = (opponent.finding(), false);
        while !is_stopped {
            let slice = limits.positions.saturating_sub(finding.positions).min(SLICE);
            let has_more = opponent.advance(slice as u32);
            let earlier = std::mem::replace(&mut finding, opponent.finding());
            if finding.depth > earlier.depth {
                self.inform(finding, started.elapsed())?;
            }
            let is_spent = !has_more
                || started.elapsed() >= limits.time
                || finding.depth as u64 >= limits.depth
                || finding.positions >= limits.positions;
            while self.inbox.take_if("isready", is_spent && limits.is_infinite) {
                writeln!(self.output, "readyok")?;
            }
            is_stopped = self.inbox.take_if("stop", false) || is_spent;
        }
        let best = finding.best.map_or("0000".into(), |best| self.position.spell(best));
        writeln!(self.output, "bestmove {best}")
    }

    fn inform(&mut self, finding: Finding, elapsed: Duration) -> io::Result<()> {
        let Finding { best: Some(best), score, depth, positions } = finding else { return Ok(()) };
        let score =
            finding.mate_in().map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
        let (time, best) = (elapsed.as_millis(), self.position.spell(best));
        writeln!(
            self.output,
            "info depth {depth} score {score} nodes {positions} time {time} pv {best}"
        )
    }
}

fn parse_position(words: &[&str]) -> Result<Position, Invalid> {
    let end = words.iter().position(|word| word.eq_ignore_ascii_case("moves"));
    let (start, moves) = words.split_at(end.unwrap_or(words.len()));
    let mut position = match start {
        [word] if word.eq_ignore_ascii_case("startpos") => Position::default(),
        [word, fen @ ..] if word.eq_ignore_ascii_case("fen") => Position::parse(&fen.join(" "))?,
        _ => return Err(Invalid::new("position", "`startpos`, or `fen` and a FEN, must follow")),
    };
    for text in moves.iter().skip(1) {
        position.play(position.parse_move(text)?);
    }
    Ok(position)
}

fn count_leaves(board: &Board, depth: u8) -> u64 {
    let mut leaves = u64::from(depth == 0);
    board.generate_moves(|moves| {
        let after = |chosen| {
            let mut board = board.clone();
            board.play_unchecked(chosen);
            count_leaves(&board, depth - 1)
        };
        leaves += match depth {
            0 => 0,
            1 => moves.len() as u64,
            _ => moves.into_iter().map(after).sum(),
        };
        false
    });
    leaves
}
