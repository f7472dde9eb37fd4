//! What a screen reader is told.

use serde_json::Value;

use crate::run::{Backend, Script};

fn labels(outline: &Value) -> Vec<&str> {
    outline["items"].as_array().unwrap().iter().map(|it| it["label"].as_str().unwrap()).collect()
}

fn item<'a>(outline: &'a Value, id: &str) -> &'a Value {
    outline["items"].as_array().unwrap().iter().find(|it| it["id"] == id).expect(id)
}

#[test]
fn settings_are_read_from_the_top_with_their_values_and_a_change_is_announced() {
    let mut script = Script::start(Backend::Vulkan, None, &["--screen", "settings"]);
    let outline = script.answer("outline");
    let expected =
        ["Back", "Settings", "Benchmark", "Music", "Quieter music", "4 of 5", "Louder music"];
    assert_eq!(labels(&outline)[..7], expected);
    assert_eq!(item(&outline, "haptics")["role"], "switch_on");
    let later = script.run("tap haptics; tap music-up").answer("outline");
    assert_eq!(later["news"], "5 of 5");
    assert_eq!(item(&later, "haptics")["role"], "switch_off");
    assert_eq!(item(&later, "haptics")["key"], item(&outline, "haptics")["key"]);
}

#[test]
fn each_line_of_the_story_is_announced_whole_as_it_begins() {
    let mut script = Script::start(Backend::Vulkan, None, &["--screen", "chapter-1"]);
    for _ in 0..2 {
        let news = script.run("wait 2").answer("outline")["news"].take();
        let line = script.run("wait 600").game()["campaign"]["text"].take();
        assert!(news.as_str().unwrap().contains(line.as_str().unwrap()), "{news} lacks {line}");
        script.run("tap next");
    }
}

#[test]
fn the_board_names_its_pieces_the_moves_that_are_open_and_the_last_one() {
    let fen = "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1";
    let mut script = Script::start(Backend::Vulkan, None, &["--fen", fen]);
    let outline = script.run("tap e4").answer("outline");
    let squares = ["e4", "d5", "e5", "f5"].map(|id| item(&outline, id)["label"].as_str().unwrap());
    let expected =
        ["e4, White pawn, selected", "d5, Black pawn, can move here", "e5, can move here", "f5"];
    assert_eq!(squares, expected);
    let news = script.run("tap d5; wait 30").answer("outline")["news"].take();
    assert!(news.as_str().unwrap().contains("White pawn from e4 to d5 takes Black pawn"), "{news}");
}

#[test]
fn a_list_says_what_is_locked_and_a_card_hides_the_screen_under_it() {
    let mut script = Script::start(Backend::Vulkan, None, &["--screen", "puzzles"]);
    let outline = script.run("device 320x568 1").answer("outline");
    assert!(item(&outline, "level-2")["label"].as_str().unwrap().ends_with("Locked"));
    assert!(labels(&outline).contains(&"Scroll down") && !labels(&outline).contains(&"Scroll up"));
    assert_eq!(labels(&script.run("tap import-set").answer("outline")).len(), 4);
}

#[test]
fn castling_a_promotion_and_a_check_are_told_in_order() {
    let fen = "8/P3k3/8/8/8/8/8/R3K2R w KQ - 0 1";
    let mut script = Script::start(Backend::Vulkan, None, &["--fen", fen]);
    let mut news = |steps: &str| script.run(steps).answer("outline")["news"].take().to_string();
    assert!(news("tap e1; tap e5").contains("That move is not allowed"));
    assert!(news("tap e1").contains("e1, White king, selected"));
    assert!(news("tap g1; wait 30").contains("White king from e1 to g1 and castles"));
    let promotion = news("tap e7; tap e8; wait 30; tap a7; tap a8; tap queen; wait 30");
    let (moved, rest) = promotion.split_once("and becomes White queen").expect(&promotion);
    assert!(moved.contains("White pawn from a7 to a8") && rest.contains("Check"), "{promotion}");
}

#[test]
fn what_only_a_picture_shows_is_put_into_words() {
    for (screen, steps, expected) in [
        ("chess", "tap slot-2", "Selected"),
        ("platformer", "wait 1", "Locked"),
        ("platformer", "tap play", "Selected"),
        ("result", "wait 1", "You, gems: 15, "),
        ("join", "wait 1", "The code is empty"),
        ("join", "tap key-4; tap key-2", "42"),
        ("puzzles", "wait 1", "Stars: 0/60"),
        ("versus", "wait 1", "Next arena"),
        ("settings", "wait 1", "English, Language"),
    ] {
        let mut script = Script::start(Backend::Vulkan, None, &["--screen", screen]);
        let outline = script.run(steps).answer("outline");
        assert_eq!(
            labels(&outline).iter().filter(|it| it.contains(expected)).count(),
            1,
            "{outline}"
        );
    }
}
