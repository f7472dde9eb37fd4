//! Two copies of the game on one folder lose no campaign between them.

use serde_json::Value;

use super::with_flags;
use crate::run::{Scratch, Script, read};

const HOME: &str = "back; tap home";

/// In the menu of chess, with the saves as they are now.
fn start(saves: &Scratch, seed: u32) -> Script {
    let mut script = with_flags(&["--data-dir", &saves.path(""), "--seed", &seed.to_string()]);
    script.run("tap chess").report();
    script
}

impl Script {
    /// Its first move tells it from the others. Gives the board, once the opponent has answered.
    fn begin(&mut self, slot: u8, first_move: &str) -> String {
        self.run(format!("tap slot-{slot}; tap new; tap usual")).play_until("board", "Easy");
        self.move_and_leave(first_move)
    }

    fn move_and_leave(&mut self, chosen: &str) -> String {
        let fen = self.moves(chosen).run("wait 200").fen();
        self.run(HOME).report();
        fen
    }

    fn bury(&mut self, slot: u8) {
        self.run(format!("tap slot-{slot}; tap continue; back; tap resign; wait 20; tap give-up"));
        self.run("tap continue").play_until("inscription", "Easy");
        self.run("type Ana; tap next; type Bye; key Enter; wait 20; tap carve; back");
        assert_eq!(self.screen(), "chess");
    }
}

/// The board in each slot, or nothing if it cannot be continued; and whether a campaign is waiting.
fn assert_slots(saves: &Scratch, boards: [&str; 3], is_one_waiting: bool) {
    let mut script = start(saves, 0);
    assert_eq!(script.report()["notice"], Value::Null);
    let found = [1, 2, 3].map(|slot| {
        if !script.run(format!("tap slot-{slot}")).has("continue") {
            return String::new();
        }
        let fen = script.run("tap continue").fen();
        script.run(HOME);
        fen
    });
    assert_eq!((found, script.has("waiting-campaign")), (boards.map(String::from), is_one_waiting));
}

const SWAP: &str = "tap waiting-campaign; tap swap-campaigns";

#[test]
fn campaigns_that_find_no_slot_wait_and_take_the_first_that_is_free() {
    let saves = Scratch::new();
    let mut one = start(&saves, 1);
    let [a, b] = [(1, "a2a3"), (2, "b2b3")].map(|(slot, it)| one.begin(slot, it));
    let (mut two, mut three) = (start(&saves, 2), start(&saves, 3));
    let c = one.begin(3, "c2c3");
    let d = two.begin(3, "d2d3");
    let e = three.begin(3, "e2e3");
    assert_slots(&saves, [&a, &b, &e], true);

    start(&saves, 0).run(format!("tap slot-1; {SWAP}")).report();
    assert_slots(&saves, [&d, &b, &e], true);
    start(&saves, 0).bury(2);
    assert_slots(&saves, [&d, &c, &e], true);
    start(&saves, 0).bury(3);
    assert_slots(&saves, [&d, &c, &a], false);
}

#[test]
fn a_campaign_that_both_have_played_on_is_kept_both_ways_and_not_over_a_grave() {
    let saves = Scratch::new();
    let mut one = start(&saves, 1);
    one.begin(1, "a2a3");
    one.bury(1);
    one.begin(2, "b2b3");
    let mut two = start(&saves, 2);
    let first = one.run("tap continue").move_and_leave("g1f3");
    let second = two.run("tap continue").move_and_leave("g1h3");
    assert_slots(&saves, ["", &second, &first], false);
}

#[test]
fn a_campaign_that_one_has_played_on_stays_one_and_a_burial_stands() {
    let saves = Scratch::new();
    let mut one = start(&saves, 1);
    one.begin(1, "a2a3");
    one.begin(2, "b2b3");
    let mut two = start(&saves, 2);
    let b = one.run("tap continue").move_and_leave("g1f3");
    one.bury(1);
    let c = two.begin(3, "c2c3");
    assert_slots(&saves, ["", &b, &c], false);
}

#[test]
fn a_save_that_comes_in_while_its_slot_is_in_play_is_not_written_over() {
    let saves = Scratch::new();
    let mut one = start(&saves, 1);
    one.begin(1, "a2a3");
    one.run("tap continue").report();
    let second = start(&saves, 2).run("tap continue").move_and_leave("g1h3");
    if one.run("lose-focus").screen() == "pause" {
        one.run("tap resume");
    }
    let first = one.move_and_leave("g1f3");
    assert_slots(&saves, [&first, &second, ""], false);
}

/// `expected.json` holds the boards of the three slots, and of the campaign that is waiting.
#[test]
fn a_save_of_version_3_opens_whole() {
    let saves = Scratch::new();
    saves.write("chess-1.json", read("tests/fixtures/chess-3/chess-1.json"));
    let [a, b, c, waiting]: [String; 4] =
        serde_json::from_str(&read("tests/fixtures/chess-3/expected.json")).unwrap();
    assert_slots(&saves, [&a, &b, &c], true);
    start(&saves, 0).run(format!("tap slot-2; {SWAP}")).report();
    assert_slots(&saves, [&a, &waiting, &c], true);
}
