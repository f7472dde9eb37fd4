//! `reprieve uci`. The long trials are in scripts/chess-trials.

use std::env;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;
use std::time::Duration;

use super::{best_move, uci};
use crate::run::reprieve;

const FOOLS_MATE: &str = "position startpos moves f2f3 e7e5 g2g4 d8h4";

/// The engine as a GUI has it: its input stays open.
struct Engine {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(commands: &str) -> Self {
        let mut child =
            reprieve().arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut engine = Self { child, lines };
        engine.send(commands);
        engine
    }

    fn send(&mut self, commands: &str) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(format!("{commands}\n").as_bytes()).unwrap();
        self
    }

    /// The next line that is not a report of progress. Empty if the engine has ended.
    fn answer(&mut self) -> String {
        let mut lines = self.lines.by_ref().map(Result::unwrap);
        lines.find(|line| !line.starts_with("info depth")).unwrap_or_default()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The depth that each search had reached when it answered.
fn depths(output: &str) -> Vec<u32> {
    let last = |search: &str| search.rsplit_once("info depth ")?.1.split(' ').next()?.parse().ok();
    output.split("bestmove").filter_map(last).collect()
}

#[test]
fn perft_counts_agree_with_python_chess() {
    // Counted by python-chess: castling through check, pins in passing, and promotions.
    for (position, depth, nodes) in [
        ("startpos", 4, 197281),
        ("fen r3k2r/1b3pp1/8/2Pp4/6b1/8/P4PPP/R3K2R w KQkq d6 0 1", 3, 11875),
        ("fen 8/8/8/K1pP3r/8/8/6p1/5N1k w - c6 0 1", 3, 1448),
        ("fen 1n2k3/P1P5/8/8/8/8/5p1p/1K4N1 b - -", 3, 6383),
    ] {
        let output = uci(format!("position {position}\ngo perft {depth}\n"));
        assert!(output.ends_with(&format!("\nNodes searched: {nodes}\n")), "{position}: {output}");
    }
}

#[test]
fn death_finds_the_shortest_mate_and_lesser_levels_see_what_they_should() {
    let ladder = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1";
    assert!(uci(format!("position fen {ladder}\ngo\n")).contains("score mate 2"));
    // The pawn is guarded: Medium looks one ply ahead, and Hard two.
    let bait = "7k/7p/4p3/3p4/8/8/8/3Q3K w - - 0 1";
    assert_eq!(best_move(bait, "Medium"), "d1d5");
    assert_ne!(best_move(bait, "Hard"), "d1d5");
    let seeds = (0..200).map(|seed| format!("setoption name Seed value {seed}\ngo\n"));
    let output = uci(format!("setoption name Level value easy\nposition fen {bait}\n")
        + &String::from_iter(seeds));
    assert!((100..150).contains(&output.matches("bestmove d1d5").count()), "{output}");
}

#[test]
fn each_level_beats_the_one_below() {
    let python = env::var("PYTHON_WITH_CHESS").expect("scripts/test installs python-chess");
    let trials = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/chess/trials.py");
    let flags = ["--engine", env!("CARGO_BIN_EXE_reprieve"), "--levels", "8", "--nodes", "10000"];
    assert!(Command::new(python).arg(trials).args(flags).status().unwrap().success());
}

#[test]
fn castling_is_spelt_as_uci_does_and_a_finished_game_has_no_move() {
    let output = uci("position fen r3k2r/8/8/8/8/8/8/R3K2R w KQkq - moves e1g1\ngo perft 1\n");
    assert!(output.contains("e8c8: 1") && !output.contains("e8g8") && !output.contains("error"));
    assert_eq!(
        uci(format!("{FOOLS_MATE}\ngo depth 3\n")),
        "info depth 0 score mate 0\nbestmove 0000\n"
    );
    let stalemate = "setoption name Level value Easy\nposition fen 7k/5Q2/8/8/8/8/8/K7 b - -\ngo\n";
    assert_eq!(uci(stalemate), "info depth 0 score cp 0\nbestmove 0000\n");
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let output = uci(
        "\u{feff}uci\r\n\r\nposition\tstartpos\r\ngo infinite\r\nisready\r\nstop\r\nquit\r\ngo\r\n",
    );
    let words = output.lines().map(|line| line.split(' ').next().unwrap());
    let words = Vec::from_iter(words.filter(|word| !["id", "option", "info"].contains(word)));
    assert_eq!(words, ["uciok", "readyok", "bestmove"]);
}

#[test]
fn stop_and_isready_pass_the_commands_that_wait_for_a_search() {
    for go in ["go infinite", "go ponder", "go movetime 5000", "go depth 30"] {
        let mut engine =
            Engine::start(&format!("{go}\ndebug on\nponderhit\n{FOOLS_MATE}\nisready"));
        assert_eq!(engine.answer(), "readyok", "{go}");
        assert_eq!(engine.send("stop").answer(), "info string the search was ended by stop");
        assert_ne!(engine.answer(), "bestmove 0000");
        engine.send("debug off\ngo");
        assert_eq!(engine.answer(), "bestmove 0000", "the position had waited its turn");
    }
}

#[test]
fn quit_ends_a_search_that_is_under_way() {
    let ended = "info string the search was ended by quit";
    for go in ["go infinite", "go ponder"] {
        assert!(uci(format!("debug on\n{go}\nquit\n")).contains(ended), "{go}");
    }
    let counted = "info string error: go perft: ended by quit before the count was complete";
    for (go, answer) in [("go movetime 5000", ended), ("go perft 12", counted)] {
        let mut engine = Engine::start(&format!("debug on\n{go}\nisready"));
        assert_eq!(engine.answer(), "readyok");
        // Any sooner, and it would be the end of a file of commands.
        thread::sleep(Duration::from_millis(150));
        assert_eq!(engine.send("quit").answer(), answer);
        assert!(engine.child.wait().unwrap().success());
    }
}

#[test]
fn a_late_stop_isready_or_quit_does_not_wait_behind_another_go() {
    let ended =
        |by| format!("info string error: go perft: ended by {by} before the count was complete");
    let queued = || {
        let mut engine =
            Engine::start("go perft 12\nisready\ngo perft 12\nucinewgame\ngo perft 12");
        assert_eq!(engine.answer(), "readyok");
        thread::sleep(Duration::from_millis(300));
        engine
    };
    let mut engine = queued();
    assert_eq!(engine.send("isready").answer(), "readyok");
    engine.send("stop\ngo perft 0");
    assert_eq!([(); 3].map(|()| engine.answer()), [(); 3].map(|()| ended("stop")));
    assert_eq!([(); 2].map(|()| engine.answer()), ["", "Nodes searched: 1"]);

    let mut engine = queued();
    assert_eq!(engine.send("quit").answer(), ended("quit"));
    assert_eq!(engine.answer(), "");
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn a_file_too_long_to_be_read_ahead_still_gets_every_answer() {
    assert_eq!(depths(&uci("go depth 4\n".repeat(300) + "go depth 7\nquit\n")).last(), Some(&7));
}

#[test]
fn a_perft_can_be_stopped_and_then_gives_no_count() {
    let fault =
        |by| format!("info string error: go perft: ended by {by} before the count was complete\n");
    assert_eq!(uci("go perft 9\nisready\nstop\nquit\n"), format!("readyok\n{}", fault("stop")));
    assert_eq!(uci("go perft 12\nquit\n"), fault("quit"));
}

#[test]
fn a_piped_file_gets_every_answer_in_full() {
    assert_eq!(depths(&uci("go depth 7\nquit\n")), [7]);
    assert!(uci("go perft 5\nquit\n").ends_with("Nodes searched: 4865609\n"));
    let file = "# go on, then quit\nposition startpos\ngo depth 6\nisready\n".repeat(20);
    assert_eq!(depths(&uci(file + "quit\n")), [6; 20]);
    assert_eq!(depths(&uci("go depth 7\ngo infinite\nstop\n"))[0], 7, "the stop is the second's");
}

#[test]
fn an_answer_is_held_back_until_stop_or_ponderhit() {
    for (start, release) in [
        ("setoption name Level value Easy\ngo infinite".into(), "stop"),
        ("setoption name Level value Easy\ngo ponder wtime 10 btime 10".into(), "ponderhit"),
        (format!("{FOOLS_MATE}\ngo ponder"), "stop"),
    ] {
        let mut engine = Engine::start(&start);
        for command in ["isready", "ucinewgame\nisready"] {
            assert_eq!(engine.send(command).answer(), "readyok", "{start}");
        }
        assert!(engine.send(release).answer().starts_with("bestmove "), "{start}");
    }
}

#[test]
fn the_ponder_option_adds_the_expected_reply() {
    let go = "position fen 7k/8/8/8/8/8/R7/1R2K3 w - -\ngo depth 5 searchmoves a2a7\n";
    assert!(uci(go).ends_with("bestmove a2a7\n"));
    assert!(
        uci(format!("setoption name Ponder value true\n{go}"))
            .ends_with("bestmove a2a7 ponder h8g8\n")
    );
}

#[test]
fn every_level_chooses_among_the_searchmoves() {
    for level in ["Easy", "Medium", "Hard", "Death"] {
        for go in ["depth 4 searchmoves a2a3 h2h3", "searchmoves a2a3 h2h3 nodes 0"] {
            let output =
                uci(format!("setoption name Level value {level}\nposition startpos\ngo {go}\n"));
            assert!(output.ends_with(" a2a3\n") || output.ends_with(" h2h3\n"), "{output}");
        }
    }
    assert_eq!(uci("go perft 2 searchmoves e2e4\n"), "e2e4: 20\n\nNodes searched: 20\n");
}

#[test]
fn a_search_for_mate_ends_when_it_is_found_or_ruled_out() {
    let output = uci("position fen 7k/8/8/8/8/8/R7/1R2K3 w - -\ngo mate 2\n");
    assert_eq!(output.matches("score mate 2").count(), 1, "{output}");
    assert_eq!(depths(&uci("go mate 1\n")), [6]);
}

#[test]
fn unknown_words_are_named_and_passed_over_and_a_lone_cr_ends_a_line() {
    assert_eq!(
        uci("joho isready\r"),
        "info string error: \"joho\": not a UCI command; it is ignored\nreadyok\n"
    );
    let output = uci("register later\rgo deeply depth 2\r");
    assert!(output.starts_with("info string error: \"deeply\""), "{output}");
    assert_eq!(depths(&output), [2]);
}

#[test]
fn castling_rights_with_no_rook_are_dropped_and_named() {
    let output =
        uci("position startpos\nposition fen 4k3/8/8/8/8/8/4P3/4K2R w KQkq - 0 1\ngo perft 1\n");
    assert_eq!(output.matches("info string warning: the castling right").count(), 3);
    assert!(output.contains("right Q needs White's rook on a1") && output.contains("e1g1: 1"));
    assert!(output.ends_with("Nodes searched: 16\n"), "{output}");
}

#[test]
fn after_a_refused_position_no_move_comes_from_the_one_before() {
    let long = format!("position startpos moves {}", "g1f3 g8f6 f3g1 f6g8 ".repeat(60_000));
    for (command, message) in [
        (&b"position fen"[..], "it needs pieces"),
        (b"position fen k6R/8/8/8/8/8/8/K7 w - - 0 1", "in check"),
        (b"position fen k7/8/8/8/8/8/8/K7 w - - 0 1 a1a2", "\"a1a2\" follows"),
        (b"position startpos moves e2e4 e2e4", "move \"e2e4\": not legal"),
        (b"position startpos moves \xff\xfe", "not legal"),
        (b"position startpos e2e4", "only `moves` may"),
        (b"position sideways", "`startpos`"),
        (b"positon startpos moves e2e4", "not a UCI command"),
        (long.as_bytes(), "over the limit of 1 MB"),
    ] {
        let after = b"\ngo depth 1\ngo perft 1\nposition startpos\ngo perft 1\n";
        let output = uci([b"position startpos\n", command, after].concat());
        let lines = Vec::from_iter(output.lines());
        assert!(
            lines[0].starts_with("info string error: ") && lines[0].contains(message),
            "{output}"
        );
        let refusal =
            "info string error: go: the last position was refused; the command is ignored";
        assert_eq!(lines[1..4], [refusal, "bestmove 0000", refusal]);
        assert!(output.ends_with("Nodes searched: 20\n"), "{output}");
    }
}

#[test]
fn any_other_bad_command_gets_a_message_and_changes_nothing() {
    let long = "x".repeat((1 << 20) + 1);
    for (command, message, needs_answer) in [
        ("go perft", "whole number", false),
        ("go perft 99", "out of range", false),
        ("go movetime soon", "whole number", true),
        ("go searchmoves e2e4", "move \"e2e4\": not legal", true),
        ("go searchmoves Nf3", "such as e2e4", true),
        ("setoption name Level value Normal", "\"Normal\"; use Easy, Medium, Hard or Death", false),
        ("setoption name Level", "the value is missing", false),
        ("setoption name Seed value -1", "\"-1\"; use a whole number", false),
        ("setoption name Clear Hash", "\"Clear Hash\": there is no such option", false),
        ("setoption Level Easy", "name NAME value VALUE", false),
        ("dance", "not a UCI command", false),
        (&long, "over the limit of 1 MB", false),
    ] {
        let output = uci(format!("position startpos moves e2e4 e7e5\n{command}\ngo perft 1\n"));
        let first = output.lines().next().unwrap();
        assert!(first.starts_with("info string error: ") && first.contains(message), "{first}");
        assert_eq!(output.contains("\nbestmove 0000\n"), needs_answer, "{first}");
        assert!(output.ends_with("Nodes searched: 29\n"), "{first}");
    }
}
