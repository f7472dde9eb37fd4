//! Best games and their replays.

use super::Phone;
use crate::run::{json_lines, reprieve};

#[test]
fn the_five_best_games_are_kept_in_order_each_with_a_replay_that_verifies_its_score() {
    let (phone, mut scores) = (Phone::new(), Vec::new());
    for shots in [6, 18, 9, 24, 12, 3, 15] {
        let mut script = phone.open("endless");
        let game = script.run("tap start").play_for(shots).game();
        assert_eq!(
            (script.screen(), &game["outcome"]["ending"]),
            ("score".into(), &"full_field".into())
        );
        assert_eq!(game["sides"][0]["resets"], 2);
        let score = game["score"].as_u64().unwrap();
        assert_eq!(script.words().contains("NEW BEST"), scores.iter().all(|&it| it < score));
        scores.push(score);
    }
    scores.sort_by(|one, other| other.cmp(one));
    scores.truncate(5);
    let replayed = |file: &String| {
        json_lines(reprieve().args(["replay", file])).pop().unwrap()["score"].as_u64().unwrap()
    };
    let mut kept = Vec::from_iter(phone.files("replay-endless").iter().map(replayed));
    kept.sort_by(|one, other| other.cmp(one));
    assert_eq!(kept, scores);
    let mut script = phone.open("endless");
    for (number, score) in (1..).zip(scores) {
        assert_eq!(script.run(format!("tap best-{number}; wait 30000")).game()["score"], score);
        script.run("back");
    }
}

#[test]
fn a_finger_that_never_rests_leaves_room_in_the_replay() {
    let phone = Phone::new().with(
        "solo.toml",
        &[
            ("[840, 840, 840, 840, 840]", "[9000, 9000, 9000, 9000, 9000]"),
            ("intervals = [900, 900, 900, 900, 900]", "intervals = [0, 0, 0, 0, 0]"),
        ],
    );
    let mut script = phone.open("endless");
    script.run("tap start; wait 90; down 0 100 400");
    for tick in 0..17_000 {
        script.run(format!("move 0 {} 400; wait 1", 100 + 3 * (tick % 50)));
    }
    script.run("cancel 0; wait 200000");
    assert_eq!(script.run("tap watch").screen(), "replay");
}

#[test]
fn a_replay_that_is_gone_is_marked_and_its_score_stays() {
    let phone = Phone::new();
    let score = phone.open("endless").run("tap start").play_for(8).game()["score"].to_string();
    std::fs::remove_file(&phone.files("replay-endless")[0]).unwrap();
    let words = phone.open("endless").run("tap best-1").words();
    assert!(words.contains("Cannot be opened") && words.contains(&score), "{words}");
}
