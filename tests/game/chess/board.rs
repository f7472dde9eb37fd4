//! The rules of chess and its controls, in free play.

use serde_json::json;

use super::{from_position, with_flags};
use crate::run::Script;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";

fn verdict_after(fen: &str, moves: &str) -> serde_json::Value {
    let (mut script, (earlier, last)) = (from_position(fen), moves.split_at(moves.len() - 4));
    if !earlier.is_empty() {
        script.moves(earlier.trim());
    }
    assert_eq!(script.game()["verdict"], json!(null), "{fen}");
    let verdict = script.moves(last).game()["verdict"].take();
    assert_eq!(
        script.run("wait 100").screen(),
        if verdict.is_null() { "board" } else { "verdict" }
    );
    verdict
}

fn drag(script: &mut Script, from: &str, to: &str, end: &str) {
    let ((x, y), (to_x, to_y)) = (script.centre(from), script.centre(to));
    script.run(format!("down 0 {x} {y}; move 0 {to_x} {to_y}; {end} 0"));
}

#[test]
fn every_draw_is_called_on_the_move_that_makes_it() {
    let knights = "g1f3 g8f6 f3g1 f6g8";
    for (fen, moves, draw) in [
        ("7k/8/8/5Q2/8/8/8/K7 w - - 0 1", "f5f7", "stalemate"),
        ("7k/8/8/8/8/8/1r6/K7 w - - 0 1", "a1b2", "insufficient_material"),
        ("7k/8/8/8/8/8/1r6/K6N w - - 0 1", "a1b2", "insufficient_material"),
        ("7k/8/8/8/8/8/1r6/K6B w - - 0 1", "a1b2", "insufficient_material"),
        ("2b4k/8/8/8/8/8/1r6/K4B1B w - - 0 1", "a1b2", "insufficient_material"),
        ("7k/8/8/8/8/8/8/KR6 w - - 98 70", "b1b2 h8h7", "fifty_moves"),
        (START, &format!("{knights} {knights}"), "repetition"),
        // No pawn can take in passing, so the position after e4 is the first of the three.
        (START, "e2e4 g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8 f3g1", "repetition"),
    ] {
        assert_eq!(verdict_after(fen, moves), draw, "{fen}");
    }
}

#[test]
fn what_only_looks_like_a_draw_is_played_on() {
    for (fen, moves) in [
        ("1b5k/8/8/8/8/8/1r6/K6B w - - 0 1", "a1b2"),
        ("1n5k/8/8/8/8/8/1r6/K6N w - - 0 1", "a1b2"),
        ("7k/8/8/8/8/8/1r6/K5NN w - - 0 1", "a1b2"),
        ("7k/8/8/8/8/8/P7/KR6 w - - 99 70", "a2a3"),
        // The first showing still had the right to castle, or to take in passing.
        ("7k/8/8/8/8/8/8/R3K3 w Q - 0 1", "a1a2 h8h7 a2a1 h7h8 a1a2 h8h7 a2a1 h7h8"),
        ("7k/8/8/8/3p4/8/4P3/K7 w - - 0 1", "e2e4 h8h7 a1a2 h7h8 a2a1 h8h7 a1a2 h7h8 a2a1"),
    ] {
        assert_eq!(verdict_after(fen, moves), json!(null), "{fen}");
    }
}

#[test]
fn mate_outranks_the_fifty_moves() {
    assert_eq!(verdict_after("7k/8/6K1/8/8/8/8/1R6 w - - 99 70", "b1b8"), "mate");
}

#[test]
fn a_piece_moves_by_two_taps_by_a_drag_or_by_keys() {
    let mut script = from_position(START);
    assert_eq!(script.moves("e2e4").fen(), AFTER_E4);
    drag(script.run("tap takeback"), "e2", "e4", "up");
    assert_eq!(script.fen(), AFTER_E4);
    script.run("key Backspace; key ArrowUp; key Enter; key ArrowUp; key ArrowUp; key Space");
    assert_eq!(script.fen(), AFTER_E4);
}

#[test]
fn a_touch_that_is_cancelled_interrupted_or_illegal_moves_nothing() {
    let mut script = from_position(START);
    drag(&mut script, "e2", "e4", "cancel");
    drag(&mut script, "d2", "d4", "lose-focus; up");
    drag(&mut script, "c2", "pause", "up");
    drag(&mut script, "e7", "e5", "up");
    let [x, top, ..] = script.widget("e2");
    script.run(format!("down 0 {0} {1}; move 0 {0} {2}; up 0", x + 9.0, top + 1.0, top - 2.0));
    script.run(format!(
        "down 0 {0} {1}; down 1 {0} {2}; up 1; cancel 0",
        x + 9.0,
        top + 9.0,
        top - 9.0
    ));
    script.report();
    let report = script.moves("g1g3").report();
    assert_eq!((&report["game"]["fen"], &report["sounds"]), (&json!(START), &json!(["refused"])));
}

#[test]
fn castling_is_one_move_whichever_square_the_king_is_sent_to() {
    let fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    for moves in ["e1g1 e8a8", "e1h1 e8c8"] {
        assert_eq!(from_position(fen).moves(moves).fen(), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    }
    let mut script = from_position(fen);
    drag(&mut script, "e1", "h1", "up");
    assert_eq!(script.fen(), "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1");
}

#[test]
fn a_pawn_takes_in_passing_and_promotes_to_what_is_picked() {
    let mut script = from_position("7k/1P2p3/8/3P4/8/8/8/K7 b - - 0 1");
    let before = script.moves("e7e5 d5e6 h8h7").fen();
    assert_eq!(before, "8/1P5k/4P3/8/8/8/8/K7 w - - 1 3");
    assert_eq!(script.moves("b7b8").run("wait 1").screen(), "promotion");
    assert_eq!(script.run("back; wait 5").fen(), before);
    for (piece, letter) in [("queen", 'Q'), ("rook", 'R'), ("bishop", 'B'), ("knight", 'N')] {
        let fen = script.moves("b7b8").run(format!("wait 1; tap {piece}")).fen();
        assert_eq!(fen, format!("1{letter}6/7k/4P3/8/8/8/8/K7 b - - 0 3"));
        script.run("tap takeback");
    }
}

#[test]
fn with_confirmation_a_move_waits_for_a_second_word() {
    let mut script = from_position(START);
    script.run("back; tap options; tap confirm-moves; back; tap resume");
    assert_eq!(script.moves("d2d4").run("tap cancel").fen(), START);
    assert_eq!(script.moves("d2d4").moves("e2e4").fen(), START);
    assert_eq!(script.run("tap confirm").fen(), AFTER_E4);
    assert!(script.moves("e7e5").run("tap e5").fen().contains("4p3"));
}

#[test]
fn each_kind_of_move_has_its_sound() {
    let mut script = from_position("6k1/1P3ppp/8/8/8/1r6/P7/K3R3 w - - 0 1");
    for (steps, sounds) in [
        ("tap a2; tap b3", json!(["capture"])),
        ("tap g8; tap h8", json!(["step"])),
        ("tap b7; tap b8; wait 1; tap queen", json!(["tap", "step", "promotion", "mate"])),
        (
            "tap takeback; tap takeback; tap h7; tap h6; tap e1; tap e8",
            json!(["tap", "tap", "step", "step", "check"]),
        ),
    ] {
        assert_eq!(script.run(steps).report()["sounds"], sounds);
    }
}

#[test]
fn every_opponent_answers_within_five_seconds_and_a_takeback_undoes_both_moves() {
    for (steps, opponent) in [(3, "easy"), (0, "medium"), (1, "hard"), (2, "death")] {
        let mut script = with_flags(&["--screen", "chess"]);
        let stepper =
            if steps == 3 { "tap previous-rival;".into() } else { "tap next-rival;".repeat(steps) };
        script.run(format!("tap free-play; {stepper} tap start")).moves("e2e4");
        assert_eq!(script.moves("e7e5").moves("d2d4").fen(), AFTER_E4);
        let game = script.run("wait 300").game();
        assert!(
            game["opponent"] == opponent && game["fen"].as_str().unwrap().contains(" w "),
            "{game}"
        );
        assert_eq!(script.run("tap takeback").fen(), START);
        assert_eq!(script.moves("e2e4").run("wait 9; tap takeback; wait 400").fen(), START);
    }
}

#[test]
fn playing_black_turns_the_board_and_resigning_loses() {
    let mut script = with_flags(&["--screen", "chess"]);
    script.run("tap free-play; tap next-side; tap start; wait 60");
    assert!(script.fen().contains(" b ") && script.centre("a8").1 > script.centre("a1").1);
    assert!(script.run("tap pause; tap resign; tap play-on").game()["verdict"].is_null());
    let report = script.run("tap pause; tap resign; wait 20; tap give-up").report();
    assert_eq!(
        (&report["screen"], &report["game"]["winner"]),
        (&json!("verdict"), &json!("white"))
    );
    let resumed = script.run("tap see-board; tap takeback").game();
    assert!(resumed["verdict"].is_null() && resumed["fen"] == report["game"]["fen"]);
    script.run("tap pause; tap resign; wait 20; tap give-up; tap see-board; tap result");
    assert_eq!(script.run("tap rematch").fen(), START);
}
