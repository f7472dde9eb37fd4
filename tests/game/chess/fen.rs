//! Positions as people paste them: FENs, EPD records and PGN tags.

use super::{from_position, uci};
use crate::run::reprieve;

const PAWN: &str = "4k3/8/8/8/8/8/4P3/4K3 w - -";

#[test]
fn epd_records_and_pgn_tags_are_read() {
    for (text, counters) in [
        (format!(r#"{PAWN} bm Kd2; id "a";"#), "0 1"),
        (format!(r#"{PAWN} c0 "one; hmvc 9; two"; hmvc 7; fmvn 30;"#), "7 30"),
        (format!("{PAWN} 3 4 ;D1 6 ;D2 30"), "3 4"),
        (format!("{PAWN};"), "0 1"),
        (format!(r#"[FEN "{PAWN} 0 1"]"#), "0 1"),
        (
            format!("[Event \"A [\\\"b\\\"]\"]\r\n[SetUp \"1\"]\r\n[FEN \"{PAWN} 2 9\"]\r\n\r\n*"),
            "2 9",
        ),
        (format!("\"{PAWN} 5 0\""), "5 1"),
    ] {
        assert_eq!(from_position(&text).fen(), format!("{PAWN} {counters}"), "{text}");
    }
    let output = uci(format!("position fen {PAWN} id \"two moves on\"; moves e2e4\ngo perft 1\n"));
    assert!(output.starts_with("e8") && output.ends_with("Nodes searched: 5\n"), "{output}");
}

#[test]
fn a_bad_position_is_refused_with_its_true_cause() {
    for (fen, cause) in [
        ("4k3/8/8/8/8/8/4P3/4K3 w", "it ends before its castling rights"),
        ("k7/8/K7 w - -", "eight ranks with / between them, and has 3"),
        ("k7/8/8/8/8/8/8/K8 w - -", "rank 1 has 9 squares"),
        ("k7/8/8/8/3X4/8/8/K7 w - -", "rank 4 has 'X'"),
        ("k7/8/8/8/8/8/8/8 w - -", "White has no king"),
        ("k6k/8/8/8/8/8/8/K7 w - -", "Black has 2 kings"),
        ("k7/8/8/8/8/8/8/K6p w - -", "a pawn on h1"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w - -", "White has 9 pawns"),
        ("k7/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w - -", "White has 17 pieces"),
        ("kK6/8/8/8/8/8/8/8 w - -", "the kings touch"),
        ("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "Black, the side not to move, is in check from e2"),
        ("R3k3/8/5N2/8/8/8/4R3/4K3 b - -", "Black is in check from 3 pieces"),
        ("k7/8/8/8/8/8/8/K7 x - -", "the side to move is \"x\""),
        ("k7/8/8/8/8/8/8/1K5R w K -", "right K needs White's king on e1"),
        ("4k3/8/8/8/8/8/8/4K2R w Kq -", "right q needs Black's rook on a8"),
        ("4k3/8/8/8/8/8/8/4K2R w KK -", "K twice"),
        ("4k3/8/8/8/8/8/8/4K2R w H -", "Chess960"),
        ("4k3/8/8/8/8/8/8/4K2R w 0 1", "castling rights are \"0\""),
        ("k7/8/8/8/8/8/8/K7 w - e6", "en passant square is \"e6\""),
        (&format!("{PAWN} -1 1"), "counters must be whole numbers from 0 to 65535, not \"-1\""),
        (&format!("{PAWN} 0 70000"), "not \"70000\""),
        (&format!("{PAWN} 0 1 moves e2e4"), "\"moves e2e4\" follows the position"),
        (&format!("{PAWN} id \"a\"; e2e4"), "\"e2e4\" follows the position"),
        (&format!("[FEN \"{PAWN}\"] 1. e4"), "\"1. e4\" follows the tags"),
        ("[Event \"?\"]", "none of its PGN tags is FEN"),
    ] {
        let output = reprieve().args(["script", "-", "--fen", fen]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.contains("--fen") && message.contains(cause),
            "{message}"
        );
    }
}
