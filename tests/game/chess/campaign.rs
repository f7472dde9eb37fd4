//! Whole campaigns by touch, with kills along the way.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{read_pgn, with_flags};
use crate::run::{Scratch, Script, json_lines, read, reprieve};

fn start(saves: &Scratch, seed: u32) -> Script {
    with_flags(&["--data-dir", &saves.path(""), "--seed", &seed.to_string()])
}

/// All of the game but what a kill may cost: the selection, and how far a line has been typed.
fn lasting(script: &mut Script) -> Value {
    let mut game = script.game();
    game["selected"].take();
    game["campaign"]["text"].take();
    game
}

/// Each state of a whole campaign, and the screens on which it was killed.
fn play_to_an_ending(has_kills: bool) -> (Vec<Value>, BTreeSet<String>) {
    let (saves, mut states, mut killed_on) = (Scratch::new(), Vec::new(), BTreeSet::new());
    let mut script = start(&saves, 3);
    script.run("tap chess; tap slot-2; tap new; tap usual");
    for step in 1.. {
        let (screen, state) = (script.screen(), lasting(&mut script));
        if has_kills && (killed_on.insert(screen.clone()) || step % 17 == 0) {
            // With another seed, to show that nothing is drawn afresh.
            script = start(&saves, step);
            let resumed = lasting(script.run("tap chess; tap continue"));
            assert!(resumed == state || screen == "reveal", "on {screen}: {resumed} {state}");
        }
        states.extend((screen != "reveal").then_some(state));
        if screen == "ending" {
            break;
        }
        script.play_chess("Death");
    }
    states.dedup();
    (states, killed_on)
}

#[test]
fn a_campaign_is_played_to_an_ending_and_kills_anywhere_change_nothing() {
    let ((states, _), (with_kills, killed_on)) =
        (play_to_an_ending(false), play_to_an_ending(true));
    assert_eq!(states.iter().zip(&with_kills).find(|(one, other)| one != other), None);
    for screen in
        ["dialogue", "board", "help", "summons", "offer", "dice", "fate", "verdict", "reveal"]
    {
        assert!(killed_on.contains(screen), "{screen}");
    }
    let mut opponents = Vec::from_iter(states.iter().filter_map(|it| it["opponent"].as_str()));
    opponents.dedup();
    assert_eq!(opponents, ["easy", "medium", "hard"]);
    assert!(with_kills.last().unwrap()["campaign"]["phase"]["ending"].is_string());
}

#[test]
fn a_beaten_king_is_inscribed_and_met_again_in_another_slot() {
    let saves = Scratch::new();
    let mut script = start(&saves, 1);
    script.run("tap chess; tap new; tap harder");
    let (mut moves, mut rolls) = (0, [0, 0]);
    while script.screen() != "inscription" {
        let report = script.report();
        moves += u32::from(report["screen"] == "board" && report["game"]["moves"].get(0).is_some());
        if let Some([terms, dice]) =
            report["game"]["campaign"]["visit"]["stage"]["rolled"].as_array().map(Vec::as_slice)
            && report["screen"] == "fate"
        {
            let sum =
                |numbers: Vec<&Value>| numbers.iter().map(|it| it.as_i64().unwrap()).sum::<i64>();
            let own = sum(vec![
                &dice["player"][0],
                &dice["player"][1],
                &terms["base"],
                &terms["mercy"],
                &terms["own"],
            ]);
            rolls[usize::from(own <= sum(vec![&dice["death"][0], &dice["death"][1]]))] += 1;
        }
        script.play_chess("Easy");
    }

    assert_eq!(script.run("tap next; tap inscribe").screen(), "inscription", "it has no name");
    assert_eq!(
        script.run("type pendejo; key Enter; key Enter").screen(),
        "inscription",
        "it is rude"
    );
    script.run("key Backspace;".repeat(6) + "tap key-erase");
    script
        .run("tap key-í; tap key-ñ; key KeyI; type go \"Ñ\\\" 漢P; tap next; tap key-y; tap key-a");
    script.run("tap key-space; tap key-shift; tap key-!; type voy!").report();
    let mut script = start(&saves, 2);
    let stone = script
        .run("tap chess; tap continue; key Tab; key Enter; wait 20; tap carve")
        .game()["stone"]
        .take();
    let name = "Íñigo \"Ñ\\\" P";
    assert_eq!((&stone["name"], &stone["epitaph"]["es"]), (&json!(name), &json!("Ya ¡voy!")));
    let figures = ["moves", "rolls_won", "rolls_lost"].map(|key| stone["figures"][key].clone());
    assert_eq!(figures, [moves, rolls[0], rolls[1]].map(Value::from));
    assert!(moves > 3 && rolls != [0, 0]);

    let mut script = start(&saves, 5);
    script.run("tap chess; tap slot-3; tap new; tap usual");
    while script.play_until("reveal", "Death").game()["stone"] != stone {
        script.run("tap continue");
    }
    let mut script = start(&saves, 6);
    let fen = script.run("tap chess; tap continue; wait 30; tap export").fen();
    let records = read_pgn(&saves);
    let last = records.last().unwrap();
    assert_eq!(
        (&last["black"], &last["result"], &last["is_mate"]),
        (&json!(name), &json!("1-0"), &json!(true))
    );
    assert!(fen.starts_with(last["pieces"].as_str().unwrap()));
}

#[test]
fn a_return_starts_a_new_pgn_record_from_a_fen() {
    let saves = Scratch::new();
    let mut script = start(&saves, 1);
    script.run("tap chess; tap new; tap harder");
    while script.campaign()["figures"]["rolls_won"] == 0 {
        script.play_chess("Easy");
    }
    let outline = script.run("tap skip").answer("outline").to_string();
    let dice = script.campaign()["visit"]["stage"]["rolled"][1].clone();
    for (whose, key) in [("Your", "player"), ("Death’s", "death")] {
        let told = format!("{whose} roll: {} + {}", dice[key][0], dice[key][1]);
        assert!(outline.contains(&told), "{outline} lacks {told}");
    }
    let fen = script.run("tap continue; tap pause; tap export").fen();
    let records = read_pgn(&saves);
    assert_eq!(
        Vec::from_iter(records.iter().map(|it| it["fen"].clone())),
        [json!(null), json!(fen)]
    );
    assert!(records.iter().all(|it| it["white"] == "Anselmo" && it["result"] == "*"));
}

#[test]
fn a_line_is_typed_out_until_a_tap_completes_it() {
    let mut script = with_flags(&["--screen", "chapter-1", "--language", "es"]);
    let mut text = |steps: &str| script.run(steps).campaign()["text"].as_str().unwrap().to_owned();
    let (early, later, whole) =
        (text("wait 12"), text("wait 12"), text("down 0 190 250; up 0; wait 1"));
    assert!(
        early.len() > 5
            && later.len() > early.len()
            && whole.starts_with(&later)
            && whole.len() > 60
    );
    assert_eq!((text("wait 600"), text("tap next")), (whole, String::new()));
}

#[test]
fn the_slots_and_the_free_game_keep_apart_and_new_asks_before_it_replaces() {
    let saves = Scratch::new();
    let mut script = start(&saves, 0);
    script.run("tap chess; tap new; tap harder; tap skip; wait 20; tap choice-2; back; tap home");
    script.run("tap slot-3; tap new; tap usual; back; tap home; tap free-play; tap start");
    let fen = script.moves("a2a3").fen();
    let mut script = start(&saves, 0);
    assert_eq!(script.run("tap chess; tap continue").campaign()["is_harder"], false);
    assert_eq!(script.run("back; tap home; tap slot-1; tap new").screen(), "replace");
    assert_eq!(script.run("tap keep-it; tap continue").campaign()["is_harder"], true);
    assert_eq!(script.run("back; tap home; tap free-play; tap continue").fen(), fen);
    assert_eq!(script.run("back; tap home; tap quit").screen(), "title");
}

#[test]
fn bots_win_the_campaign_even_after_heavy_losses() {
    let wins = |flags: &str| {
        let command = &mut reprieve();
        let summary =
            &json_lines(command.args(["campaign", "--runs", "6", "--json"]).args(flags.split(' ')))
                [0];
        (summary["wins"].as_u64().unwrap(), summary["median_survivors"].as_u64().unwrap_or(0))
    };
    let (won, survivors) = wins("--player death --thinking 36");
    assert!(won == 6 && survivors > 4, "{won} {survivors}");
    let (won, survivors) = wins("--player death --thinking 36 --toll 6");
    assert!(won >= 5 && survivors <= 4, "{won} {survivors}");
    assert_eq!(wins("--player easy").0, 0);
}

#[test]
fn a_medium_player_wins_at_least_half_of_the_gentle_campaigns() {
    let flags = "campaign --player medium --runs 40 --gentle --json";
    let summary = &json_lines(reprieve().args(flags.split(' ')))[0];
    assert!(summary["wins"].as_u64() >= Some(20), "{summary}");
}

#[test]
fn hurried_taps_answer_nothing_that_cannot_be_undone() {
    let mut script = with_flags(&["--screen", "chapter-1"]);
    let asked =
        script.run("down 0 195 760; up 0; wait 8; key Enter; wait 8;".repeat(60)).campaign();
    assert_eq!(script.run("wait 30").campaign()["phase"], asked["phase"]);
    script.run("tap choice-1").play_until("board", "Easy");
    let (x, y) = script.run("device 568x320 1; tap pause").centre("resign");
    assert!(
        script.run(format!("down 0 {x} {y}; up 0; wait 8;").repeat(2)).game()["verdict"].is_null()
    );
    let before = script.run("back").play_until("summons", "Easy").game();
    let roll = script.centre("roll");
    script.run("key Enter").touch_at(roll);
    assert_eq!(script.run("wait 20; tap see-board; tap offer").screen(), "offer");
    assert_eq!(script.game(), before);
    assert_eq!(script.run("tap roll; wait 30").double_tap("skip").screen(), "fate");
}

#[test]
fn new_asks_before_it_replaces_a_campaign_that_was_won() {
    let saves = Scratch::new();
    saves.write("chess-1.json", read("tests/fixtures/chess-1/chess-1.json"));
    let mut script = start(&saves, 0);
    assert_eq!(script.run("tap chess; tap slot-1; tap new").screen(), "replace");
    assert_eq!(script.run("tap keep-it; tap continue").screen(), "ending");
}

#[test]
fn two_thumbs_or_the_arrows_alone_can_write_a_name() {
    let mut script = with_flags(&["--screen", "chapter-1"]);
    script
        .play_until("board", "Easy")
        .run("back; tap resign; wait 20; tap give-up; tap continue; tap skip");
    let ((x, y), (other_x, other_y)) = (script.centre("key-a"), script.centre("key-n"));
    script.run(format!("down 0 {x} {y}; down 1 {other_x} {other_y}; up 0; up 1"));
    script.run("key ArrowDown; key ArrowUp; key Enter; key ArrowLeft; key ArrowLeft; key Enter");
    assert_eq!(script.campaign()["phase"]["inscription"]["name"], "Anmb");
}
