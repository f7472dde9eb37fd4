//! What helps a player at the board: the list of moves, hints, and being told how things stand.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde_json::json;

use super::{from_position, read_pgn, with_flags};
use crate::run::{Scratch, Script};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn on(saves: &Scratch, date: &str) -> Script {
    with_flags(&["--data-dir", &saves.path(""), "--date", date])
}

#[test]
fn stepping_through_the_moves_shows_earlier_boards_and_changes_nothing() {
    let mut script = from_position(START);
    let game = script.moves("e2e4 d7d5 e4d5").game();
    assert_eq!(game["notation"], json!(["e4", "d5", "exd5"]));
    let shown = |script: &mut Script, steps: &str| script.run(steps).game()["shown_plies"].take();
    assert_eq!(shown(&mut script, "tap earlier-move"), 2);
    assert!(script.says("e4, White pawn"));
    assert_eq!(shown(&mut script, &"tap earlier-move;".repeat(4)), 0);
    assert_eq!(shown(&mut script, "key KeyC"), 1);
    assert_eq!(script.run("tap later-move; tap later-move; tap later-move").game(), game);
    // A touch on an earlier board only brings back the one in play.
    assert_eq!(script.run("key KeyX; tap d8").game(), game);
    assert_eq!(script.run("key KeyX; tap takeback").game()["notation"], json!(["e4", "d5"]));
}

#[test]
fn the_list_of_moves_is_tapped_and_dragged() {
    let mut script = from_position(START);
    let [x, y, width, _] = script.moves("e2e4 d7d5 e4d5 g8f6").widget("earlier-move");
    let (x, y) = (x + width + 60.0, y - 6.0);
    assert_eq!(script.run(format!("down 0 {x} {y}; up 0")).game()["shown_plies"], 1);
    let drag = |by: f64| format!("down 0 {x} {y}; move 0 {} {y}; up 0", x + by);
    assert_eq!(script.run(drag(-25.0)).game()["shown_plies"], 3);
    assert_eq!(script.run(drag(200.0)).game()["shown_plies"], 0);
    assert!(script.run(drag(-100.0)).game()["shown_plies"].is_null());
}

#[test]
fn earlier_boards_of_a_campaign_keep_their_people_across_a_return() {
    let squares = |script: &mut Script| {
        let items = script.answer("outline")["items"].take();
        let squares = items
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["id"].as_str().is_some_and(|id| id.len() == 2));
        Vec::from_iter(squares.map(|it| it["label"].clone()))
    };
    let (mut script, mut seen) =
        (with_flags(&["--screen", "chapter-3", "--seed", "1"]), BTreeMap::new());
    let mut since_a_return = 0;
    while since_a_return < 2 {
        let report = script.play_until("board", "Easy").report();
        let plies = report["game"]["notation"].as_array().unwrap().len();
        // The first sight of each ply, which is before any return.
        if let Entry::Vacant(entry) = seen.entry(plies) {
            entry.insert(squares(&mut script));
            since_a_return += u8::from(report["game"]["campaign"]["figures"]["rolls_won"] != 0);
        }
        match report["game"]["moves"].get(0) {
            Some(_) => script.play_chess("Easy"),
            None => _ = script.run("wait 5"),
        }
    }
    for plies in (0..script.game()["notation"].as_array().unwrap().len()).rev() {
        assert_eq!(squares(script.run("tap earlier-move")), seen[&plies], "{plies}");
    }
}

#[test]
fn a_hint_finds_a_mate_moves_nothing_and_is_only_for_free_play() {
    let fen = "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1";
    let mut script = from_position(fen);
    let game = script.run("tap hint; tap hint; wait 240").game();
    assert_eq!((&game["hint"], &game["fen"]), (&json!("e1e8"), &json!(fen)));
    assert!(script.moves("a1a2").game()["hint"].is_null());
    assert!(script.run("tap hint").moves("h7h6").run("wait 240").game()["hint"].is_null());
    let mut campaign = with_flags(&["--screen", "chapter-1"]);
    assert!(!campaign.play_until("board", "Easy").report()["widgets"].to_string().contains("hint"));
}

#[test]
fn a_castle_that_is_asked_for_by_the_rook_is_shown_as_it_will_be() {
    let preview = |square: &str| {
        let mut script = from_position("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
        script.run("back; tap options; tap confirm-moves; back; tap resume");
        let picture = script.run(format!("tap e1; tap {square}; wait 30")).picture();
        assert!(script.run("tap g1").fen().contains("5RK1"));
        picture
    };
    assert_eq!(preview("h1").differing_pixels(&preview("g1")), 0);
}

#[test]
fn a_game_for_two_says_who_resigns() {
    let mut script = from_position(START);
    assert!(script.moves("e2e4").run("tap pause; tap resign").says("Does Black resign?"));
    assert!(script.run("wait 20; tap give-up").says("Black resigned"));
}

#[test]
fn a_game_that_ends_shows_its_last_board_and_can_be_left_from_its_pause() {
    let mut script = from_position(START);
    script.moves("e2e4").run("tap earlier-move; tap pause; tap resign; wait 20; tap give-up");
    assert!(script.run("tap see-board").game()["shown_plies"].is_null());
    assert!(!script.run("tap pause").says("Resign"));
    assert_eq!(script.run("tap home").screen(), "chess");
}

#[test]
fn a_free_game_is_named_while_it_waits_and_is_exported_later_with_its_own_date() {
    let saves = Scratch::new();
    let mut script = on(&saves, "2027-03-09");
    script.run("tap chess; tap free-play; tap start").moves("e2e4").run("wait 200").report();
    drop(script);
    let mut script = on(&saves, "2027-03-10");
    assert!(script.run("tap chess; tap free-play").says("La Llorona: waiting at move 2"));
    let game = script.run("tap continue; tap pause; tap resign; wait 20; tap give-up").game();
    drop(script);
    let mut script = on(&saves, "2027-03-11");
    let reopened = script.run("tap chess; tap free-play; tap last-game; wait 60").game();
    assert_eq!((&reopened["fen"], &reopened["winner"]), (&game["fen"], &json!("black")));
    script.run("tap export").report();
    let record = &read_pgn(&saves)[0];
    assert_eq!((&record["date"], &record["result"]), (&json!("2027.03.09"), &json!("0-1")));
}

#[test]
fn the_first_tap_after_a_profile_counts() {
    let mut script = with_flags(&["--screen", "chapter-1"]);
    let (x, y) = script.play_until("board", "Easy").centre("e2");
    script.run(format!("down 0 {x} {y}; wait 40")).picture();
    assert_eq!(script.run("up 0; tap g1").game()["selected"], "g1");
}

#[test]
fn the_offer_of_purgatory_can_be_paused_by_touch() {
    let mut script = with_flags(&["--screen", "chapter-3"]);
    let offered = script.play_until("summons", "Easy").run("wait 30").game();
    assert_eq!(script.run("tap pause").screen(), "pause");
    assert_eq!(script.run("tap resume; wait 90").screen(), "offer");
    assert_eq!(script.game(), offered);
}

#[test]
fn the_keyboard_has_digits_and_more_accents_and_a_lost_campaign_counts_no_living() {
    let mut script = with_flags(&["--screen", "chess"]);
    script.run("tap new; tap gentle").play_until("board", "Easy");
    script
        .run("back; tap resign; wait 20; tap give-up; tap continue; wait 20; tap pause; tap home");
    assert!(script.says("Chapter 1, gentle") && !script.says("alive"));
    script.run("tap continue; tap skip; tap key-a; tap key-more; tap key-ç; tap key-ë; tap key-ö; tap key-7");
    assert_eq!(script.campaign()["phase"]["inscription"]["name"], "Açëö7");
    assert!(script.says("5/16"));
}
