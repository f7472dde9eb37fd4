//! Purgatory Chess, played by touch, and its engine over UCI.

mod aids;
mod board;
mod campaign;
mod fen;
mod files;
mod mason;
mod merging;
mod pictures;
mod uci;

use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::run::{Backend, Scratch, Script, json_lines, reprieve};

/// All that the engine prints, given all of its input at once.
fn uci(input: impl AsRef<[u8]>) -> String {
    let mut engine =
        reprieve().arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn best_move(fen: &str, level: &str) -> String {
    let output =
        uci(format!("setoption name Level value {level}\nposition fen {fen}\ngo nodes 4000\n"));
    output.split_whitespace().last().unwrap().into()
}

/// What python-chess finds in each record of the one file that has been exported.
fn read_pgn(saves: &Scratch) -> Vec<Value> {
    let python = env::var("PYTHON_WITH_CHESS").expect("scripts/test installs python-chess");
    let reader = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/chess/read_pgn.py");
    json_lines(Command::new(python).args([reader, &saves.path("")]))
}

fn with_flags(flags: &[&str]) -> Script {
    Script::start(Backend::Vulkan, None, flags)
}

/// For two players.
fn from_position(fen: &str) -> Script {
    with_flags(&["--fen", fen])
}

impl Script {
    /// Each is like `e2e4`, and is made by two taps.
    fn moves(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.run(format!("tap {}; tap {}", &text[..2], &text[2..4]));
        }
        self
    }

    fn fen(&mut self) -> String {
        self.game()["fen"].as_str().unwrap().into()
    }

    fn campaign(&mut self) -> Value {
        self.game()["campaign"].take()
    }

    /// Does the next thing: the engine's move at `level`, a wait, or a tap on the first button.
    fn play_chess(&mut self, level: &str) {
        let report = self.report();
        match (report["screen"].as_str().unwrap(), report["game"]["moves"].get(0)) {
            ("board", Some(_)) => {
                self.moves(&best_move(report["game"]["fen"].as_str().unwrap(), level)).run("wait 1")
            }
            ("dialogue", _) if report["widgets"][0]["id"] == "next" => {
                self.run("tap next; wait 20")
            }
            ("board", None) | ("summons", _) => self.run("wait 25"),
            _ => self.run(format!("tap {}", report["widgets"][0]["id"].as_str().unwrap())),
        };
    }

    fn play_until(&mut self, screen: &str, level: &str) -> &mut Self {
        for _ in 0..5000 {
            if self.screen() == screen {
                return self;
            }
            self.play_chess(level);
        }
        panic!("{screen} never came: {}", self.report());
    }
}
