//! `reprieve uci`. The long trials are in scripts/chess-trials.

use std::env;
use std::process::Command;

use super::{best_move, uci};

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
    assert_eq!(uci("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3\n"), "bestmove 0000\n");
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
fn a_bad_command_gets_a_message_and_changes_nothing() {
    for (command, message) in [
        (&b"position fen"[..], "it needs pieces"),
        (b"position fen 8/8/8/8/8/8/8/8 w - - 0 1", "cannot stand so"),
        (b"position fen k7/8/8/8/8/8/8/K8 w - - 0 1", "misspelt"),
        (b"position fen k7/8/K7 w - - 0 1", "eight ranks"),
        (b"position fen kK6/8/8/8/8/8/8/8 w - - 0 1", "the kings touch"),
        (b"position fen k6R/8/8/8/8/8/8/K7 w - - 0 1", "cannot stand so"),
        (b"position fen k7/8/8/8/8/8/8/K7 x - - 0 1", "w or b"),
        (b"position fen k7/8/8/8/8/8/8/1K5R w K - 0 1", "castling"),
        (b"position fen k7/8/8/8/8/8/8/K7 w - e6 0 1", "en passant"),
        (b"position fen k7/8/8/8/8/8/8/K7 w - - -1 1", "counters"),
        (b"position startpos moves e2e4 e2e4", "move \"e2e4\": not legal"),
        (b"position startpos moves \xff\xfe", "not legal"),
        (b"position sideways", "`startpos`"),
        (b"go perft", "whole number"),
        (b"go perft 99", "out of range"),
        (b"go movetime soon", "whole number"),
        (b"setoption name Level value godlike", "Level and Seed"),
        (b"dance", "not a UCI command"),
    ] {
        let output =
            uci([b"position startpos moves e2e4 e7e5\n", command, b"\ngo perft 1\n"].concat());
        let first = output.lines().next().unwrap();
        assert!(first.starts_with("info string error: ") && first.contains(message), "{first}");
        assert!(output.ends_with("Nodes searched: 29\n"), "{first}");
    }
}
