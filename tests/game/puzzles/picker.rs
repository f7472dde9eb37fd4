//! The grid of levels: reaching every tile with the keys.

use std::collections::BTreeSet;

use super::*;

/// A set of 43 levels, so that the grid scrolls and its last row is short.
fn long_set(size: &str) -> (Scratch, Script) {
    let scratch = Scratch::new();
    let file = scratch.write("long.txt", "0 0 - - - - - -\n\n".repeat(43));
    let data = scratch.path("data");
    let mut import = crate::run::reprieve();
    assert!(
        import
            .args(["levels", "import", &file, "--data-dir", &data])
            .output()
            .unwrap()
            .status
            .success()
    );
    let mut script = start(&scratch);
    script.run(format!("device {size} 1 0 0 0 0; tap puzzles; tap previous"));
    (scratch, script)
}

fn focus_after(script: &mut Script, key: &str) -> String {
    script.run(format!("key {key}")).report()["focus"].as_str().unwrap().into()
}

#[test]
fn tab_reaches_every_tile_from_a_grid_that_is_scrolled() {
    for size in ["390x844", "568x320"] {
        let (_scratch, mut script) = long_set(size);
        let seen = Vec::from_iter((0..100).map(|_| focus_after(&mut script, "Tab")));
        // The second round starts where the first has scrolled to the end.
        let tiles = BTreeSet::from_iter(seen[50..].iter().filter(|id| id.starts_with("level-")));
        assert_eq!(tiles.len(), 43, "{size}");
    }
}

#[test]
fn arrows_reach_every_tile_and_come_back() {
    for size in ["390x844", "568x320"] {
        let (_scratch, mut script) = long_set(size);
        let mut press_until = |key: &str, wanted: &str| {
            assert!((0..30).any(|_| focus_after(&mut script, key) == wanted), "{size}: {wanted}");
        };
        press_until("Tab", "level-1");
        let area = |script: &mut Script, number| script.widget(&format!("level-{number}"));
        let top = area(&mut script, 1)[1];
        let columns = (1..).take_while(|&number| area(&mut script, number)[1] == top).count();
        let mut step = |key: &str, number: usize| {
            assert_eq!(focus_after(&mut script, key), format!("level-{number}"), "{size}");
        };
        let firsts = Vec::from_iter((1..=43).step_by(columns));
        for &first in &firsts {
            let last = (first + columns - 1).min(43);
            (first + 1..=last).for_each(|number| step("ArrowRight", number));
            (first..last).rev().for_each(|number| step("ArrowLeft", number));
            if last < 43 {
                step("ArrowDown", last + 1);
            }
        }
        firsts.iter().rev().skip(1).for_each(|&number| step("ArrowUp", number));
    }
}

#[test]
fn continue_leads_to_the_next_unfinished_level_and_half_done_ones_are_marked() {
    let scratch = Scratch::new();
    let mut script = start(&scratch);
    assert!(!script.run("tap puzzles; tap play").solve().run("tap levels").says("Half done"));
    // A second go at a cleared level is the one to go on with, until another has been cleared.
    script.run("tap level-1").shoot_at(20);
    assert!(script.run("back; tap levels").says("Half done"));
    assert_eq!(script.run("tap play").game()["shots"], 1);
    script.run("back; tap levels; tap level-2").solve().run("tap levels");
    assert!(script.says("Half done") && script.says("Continue"));
    assert_eq!(script.run("tap play").game()["level"], 3);
    (3..20).for_each(|_| _ = script.solve().run("tap next"));
    let game = script.solve().run("tap levels; tap play").game();
    assert!(game["pack"] == "cemetery" && game["level"] == 1, "{game}");
}

#[test]
fn continue_leaves_a_set_that_is_finished() {
    let scratch = Scratch::new();
    let mut script = start(&scratch);
    script.run("tap puzzles; tap play").shoot_at(20);
    let set = scratch.write("one.txt", "- - - 1 1 - - -\n");
    script.run(format!("back; tap levels; drop {set}; tap levels; tap play; tap field; wait 300"));
    let game = script.run("tap levels; tap play").game();
    assert!(game["pack"] == "plaza" && game["shots"] == 1, "{game}");
}
