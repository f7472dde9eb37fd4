//! Making a level by touch, trying it and sending it.

use serde_json::{Value, json};

use super::start;
use crate::run::{Backend, Scratch, Script};

fn editing(scratch: &Scratch) -> Script {
    let mut script = start(scratch);
    script.run("tap puzzles; tap create-level; tap new-level; wait 30");
    script
}

impl Script {
    /// One stroke through these rows and columns.
    fn paint(&mut self, cells: &[(u8, u8)]) -> Value {
        let [left, top, width, _] = self.widget("board");
        for (index, &(row, column)) in cells.iter().enumerate() {
            let x = left + width / 8.0 * (f64::from(column) + 0.5 + 0.5 * f64::from(row % 2));
            let y = top + width / 8.0 * (0.5 + 0.866 * f64::from(row));
            self.run(format!("{} 0 {x} {y}; wait 1", if index == 0 { "down" } else { "move" }));
        }
        self.run("up 0; wait 30").game()["field"].take()
    }

    fn choose(&mut self, taps: &str) -> &mut Self {
        self.run(format!("tap palette; {taps}; tap done; wait 30"))
    }
}

#[test]
fn strokes_are_painted_mirrored_rubbed_out_and_undone() {
    let scratch = Scratch::new();
    let mut script = editing(&scratch);
    let first = script.paint(&[(0, 0), (0, 4)]);
    assert_eq!(first, json!(["R R R R R - - -"]));
    let second = script.run("tap mirror; tap brush-2").paint(&[(1, 0), (1, 1)]);
    assert_eq!(second[1], "G G - - - G G");
    // A stroke that changes nothing is not one to undo.
    script.paint(&[(1, 0)]);
    assert_eq!(
        script.choose("tap colour-7; tap piece-ice").paint(&[(1, 3)])[1],
        "G G - W+ice - G G"
    );
    assert_eq!(script.run("tap rubber").paint(&[(0, 0)])[0], "- R R R R - - -");
    assert_eq!(script.run("tap undo-stroke; tap undo-stroke").game()["field"], second);
    assert_eq!(script.run("tap undo-stroke").game()["field"], first);
    assert_eq!(script.run("tap undo-stroke; tap undo-stroke").game()["field"], json!([]));
    assert!(!script.run("tap back").has("draft-1"));
}

#[test]
fn a_draft_survives_a_kill_in_mid_stroke_and_its_name_stays_text_on_the_way_to_a_friend() {
    let (scratch, name) = (Scratch::new(), "{ $x } \"a\" /b <i>");
    let mut script = editing(&scratch);
    script.paint(&[(0, 3), (0, 4)]);
    script.run("tap details; type { $x } \"a\" / b <i>; tap shot-limit; tap fewer-shots; tap done");
    let (x, y) = script.run("wait 30").centre("board");
    let draft = script.run(format!("down 0 {x} {y}; wait 60")).game();
    script.kill();

    let mut script = start(&scratch);
    let game = script.run("tap puzzles; tap create-level; tap draft-1; wait 60").game();
    assert_eq!((&game, &game["name"], &game["shot_limit"]), (&draft, &json!(name), &json!(11)));
    let message =
        script.run("tap share").report()["clipboard"].as_str().unwrap().replace('\n', " ");
    let mut friend = Script::at_title();
    let level =
        friend.run(format!("clipboard {message}; tap puzzles; tap import-set; tap paste")).game();
    assert_eq!(
        (&level["name"], &level["field"], &level["shots_left"]),
        (&json!(name), &game["field"], &json!(11))
    );
    assert!(friend.says("{ $x }"));
}

#[test]
fn a_level_is_shared_only_once_the_solver_or_its_author_has_cleared_it() {
    let scratch = Scratch::new();
    let mut script = editing(&scratch);
    assert_eq!(script.run("tap share").screen(), "unplayable");
    // The only way in is too narrow for the solver.
    script
        .run("tap back; tap details; tap shot-limit")
        .run("tap fewer-shots;".repeat(14) + "tap done; wait 30");
    script.paint(&[(0, 4), (0, 5)]);
    script.choose("tap piece-stone").paint(&[(0, 7), (1, 6), (2, 7), (3, 6)]);
    script.paint(&[(3, 0), (3, 4)]);
    assert!(script.game()["code"].is_null());
    let report = script.run("tap share").report();
    assert!(report["screen"] == "unproved" && report["clipboard"] == "");
    assert_eq!(script.run("tap try; wait 30").shoot_at(90)["outcome"], "lost");
    assert_eq!(script.run("wait 100; tap retry; wait 30").shoot_at(79)["outcome"], "cleared");
    let code = script.run("wait 100; tap edit; wait 30").game()["code"].take();
    assert!(
        script.run("tap share").report()["clipboard"]
            .as_str()
            .unwrap()
            .ends_with(code.as_str().unwrap())
    );
    script.paint(&[(4, 0)]);
    assert!(script.game()["code"].is_null());
    assert_eq!(script.run("tap undo-stroke").game()["code"], code);
}

#[test]
fn deleting_asks_first_and_leaves_the_other_drafts() {
    let scratch = Scratch::new();
    let mut script = editing(&scratch);
    let kept = script.paint(&[(0, 0)]);
    script.run("tap back; tap new-level; wait 30").paint(&[(0, 7)]);
    script.run(
        "tap details; tap delete-draft; tap keep-draft; tap delete-draft; wait 30; tap delete",
    );
    assert!(!script.has("draft-2"));
    assert_eq!(script.run("tap draft-1").game()["field"], kept);
}

#[test]
fn two_copies_of_the_game_that_change_one_draft_keep_both() {
    let scratch = Scratch::new();
    editing(&scratch).paint(&[(0, 0)]);
    let open = || {
        Script::start(
            Backend::Vulkan,
            None,
            &["--data-dir", &scratch.path("data"), "--screen", "editor"],
        )
    };
    let mut copies = [open(), open()];
    copies.iter_mut().for_each(|copy| _ = copy.report());
    copies.iter_mut().zip([3, 5]).for_each(|(copy, column)| _ = copy.paint(&[(0, column)]));
    drop(copies);
    assert!(start(&scratch).run("tap puzzles; tap create-level").has("draft-2"));
}

#[test]
fn the_keys_paint_too() {
    let mut script = Script::start(Backend::Vulkan, None, &["--screen", "editor"]);
    assert!((0..20).any(|_| script.run("key Tab").report()["focus"] == "board"));
    script
        .run("key Enter; wait 30; key ArrowRight; key Enter; key ArrowDown; key Enter; key Escape");
    assert_eq!(script.game()["field"], json!(["- R - - - - - -", "- R - - - - -"]));
}

#[test]
fn snapshot() {
    let scratch = Scratch::new();
    let mut script = editing(&scratch);
    script.run("tap mirror").paint(&[(0, 0), (0, 2), (3, 3)]);
    script.run("tap brush-3").paint(&[(1, 0), (4, 1)]);
    script.choose("tap piece-soul").paint(&[(1, 3)]);
    script.run("wait 60").picture().assert_snapshot("editor", Backend::Vulkan);
}

#[test]
fn a_draft_with_no_name_is_called_the_same_when_it_is_tried() {
    let scratch = Scratch::new();
    let mut script = editing(&scratch);
    script.paint(&[(0, 0), (0, 4)]);
    assert!(script.words().contains("No name"));
    assert_eq!(script.run("tap try; wait 30").report()["screen"], "puzzle");
    assert!(script.words().contains("No name"));
}
