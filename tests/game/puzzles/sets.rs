//! Frozen Bubble files: `levels check`, `levels import`, and dropping one on the window.

use std::fs;

use serde_json::{Value, json};

use super::start;
use crate::run::{Scratch, json_lines, read, reprieve};

const FIRST: &str = "0 0 1 1 2 2 3 3\n 4 4 5 5 6 6 7\n- - - 1 - - - -\n";
const SECOND: &str = "- - 7 7 7 - - -\n - - - - - - -\n";
const FLOATING: &str = "0 0 - - - - - -\n - - - - - - -\n- - - - 1 1 - -\n";

fn check(text: impl AsRef<[u8]>) -> (bool, Value, String) {
    let scratch = Scratch::new();
    let output = reprieve()
        .args(["levels", "check", &scratch.write("set.txt", text), "--json"])
        .output()
        .unwrap();
    let result = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.success(), result, String::from_utf8(output.stderr).unwrap())
}

fn import(scratch: &Scratch, name: &str, text: &str) {
    let (file, data) = (scratch.write(name, text), scratch.path("data"));
    json_lines(reprieve().args(["levels", "import", &file, "--json", "--data-dir", &data]));
}

fn kept_sets(scratch: &Scratch) -> Vec<String> {
    let names = fs::read_dir(scratch.path("data"))
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with("levels-")).collect()
}

#[test]
fn files_as_people_save_them_are_the_same_set() {
    let (scratch, clean) = (Scratch::new(), format!("{FIRST}\n{SECOND}"));
    for text in [
        clean.clone(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\r\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace(' ', "\t"),
        clean.replace('\n', "  \t\n"),
        clean.trim_end().into(),
        format!("\n\n{FIRST}\n \n\n{SECOND}\n\n"),
        format!("My 2 levels\n{clean}"),
        format!("\u{feff}Level set 1 - 2\r\n\r\n{clean}"),
        format!("# by me\n- - - My levels - - -\n==========\n{clean}"),
        format!("1 - 100\n\n{clean}"),
        format!("1\n{clean}"),
        format!("- - -\n{clean}"),
        format!("10.5.24\n\n{clean}"),
        format!("# by me\n{FIRST}\n# two\n{SECOND}"),
    ] {
        let (is_playable, result, _) = check(&text);
        assert_eq!(
            (is_playable, &result["bubbles"], &result["problems"]),
            (true, &json!([16, 3]), &json!([])),
            "{text:?}"
        );
        import(&scratch, "set", &text);
    }
    assert_eq!(kept_sets(&scratch).len(), 1);
}

#[test]
fn a_bad_level_is_named_by_number_and_line_and_the_others_load() {
    let deep = "0 - - - - - - -\n0 - - - - - -\n".repeat(7);
    for (bad, line, cause) in [
        ("0 0 8 1 2 2 3 3\n", 1, r#"cell 3 is "8""#),
        ("0 0 red 1 2 2 3 3\n", 1, r#"cell 3 is "red""#),
        ("00112233\n0011223\n", 1, "cell 1 is"),
        (". . . 1 1 . . .\n . . . 1 . . .\n", 1, r#"cell 1 is ".""#),
        ("R R G G B B Y Y\n", 1, r#"cell 1 is "R""#),
        ("0,,,1,1,,,0\n", 1, "cell 1 is"),
        ("...11...\n...1...\n", 1, "cell 1 is"),
        ("---11---\n---1---\n", 1, "cell 1 is"),
        ("0 0 1 1 2 2 3 3 4\n", 1, "9 cells and needs 8"),
        ("0 0 1 1 2 2 3 3\n0 0 1 1 2 2 3 3\n", 2, "8 cells and needs 7"),
        ("- - - - - - - -\n- - - - - - -\n", 1, "empty"),
        (&deep, 13, "at most 12 rows"),
    ] {
        for (before, level, lines) in [(String::new(), 1, 0), (format!("Title\n{FIRST}\n"), 2, 5)] {
            let (is_playable, result, _) = check(format!("{before}{bad}\n{SECOND}"));
            let [problem] = &result["problems"].as_array().unwrap()[..] else {
                panic!("{bad:?}: {result}")
            };
            assert_eq!((is_playable, &result["levels"]), (true, &json!(level)));
            assert_eq!(
                (&problem["level"], &problem["line"]),
                (&json!(level), &json!(lines + line))
            );
            assert!(problem["message"].as_str().unwrap().contains(cause), "{problem}");
        }
    }
}

#[test]
fn only_a_bare_name_is_told_to_take_a_hash_and_then_it_names_its_level() {
    let advises = |lines: &str| {
        let (_, result, _) = check(format!("{FIRST}\n{lines}"));
        result["problems"][0]["message"].as_str().unwrap().contains("put # before")
    };
    for name in ["Stripes", "Level 2", "2 stripes", "Año nuevo / New year"] {
        for gap in ["\n", "\n\n"] {
            assert!(advises(&format!("{name}{gap}{SECOND}")), "{name}");
            let (_, result, _) = check(format!("{FIRST}\n# {name}{gap}{SECOND}"));
            assert_eq!((&result["names"][1], &result["problems"]), (&json!(name), &json!([])));
        }
    }
    for slip in ["9", "0 0 red 1 2 2 3 3", "R R G G B B Y Y", "0 0 1 1 2 2 3 3\nStripes"] {
        assert!(!advises(slip), "{slip}");
    }
}

#[test]
fn a_file_with_nothing_playable_or_over_4_mb_is_refused_by_name() {
    let largest = format!("{FIRST}\n").repeat((4 << 20) / (FIRST.len() + 1));
    assert!(check(&largest).0);
    for (text, cause) in [
        (Vec::new(), "no levels"),
        (b"Dear diary".into(), "no levels"),
        (b"0 0 1 1 2 9\n\n".repeat(5000), "level 1, line 1"),
        (vec![0xFF; 9], "not UTF-8"),
        ((largest + FIRST + FIRST).into(), "limit is 4 MB"),
    ] {
        let (is_playable, _, message) = check(text);
        assert!(
            !is_playable && message.contains("set.txt") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn an_imported_set_outlives_its_file_and_a_game_that_was_running() {
    let scratch = Scratch::new();
    let mut running = start(&scratch);
    running.report();
    import(&scratch, "levels", FIRST);
    import(&scratch, "elsewhere/levels", SECOND);
    fs::remove_file(scratch.path("levels")).unwrap();
    running.run("tap puzzles; tap play").solve();

    let mut script = start(&scratch);
    assert_eq!(
        script.run("tap puzzles; tap previous; tap play").game()["field"],
        json!(["- - W W W - - -"])
    );
    assert_eq!(
        script.run("back; tap levels; tap previous; tap play").game()["field"][0],
        "R R G G B B Y Y"
    );
    script.run("back; tap levels; tap remove-set; wait 30; tap remove").report();
    assert_eq!(kept_sets(&scratch).len(), 1);
}

#[test]
fn imports_at_the_same_moment_are_all_kept() {
    let scratch = Scratch::new();
    let mut running = start(&scratch);
    running.report();
    std::thread::scope(|scope| {
        for (scratch, colour) in (0..6).map(|colour| (&scratch, colour)) {
            scope.spawn(move || {
                import(scratch, &format!("set-{colour}"), &format!("{colour} - - - - - - -"))
            });
        }
    });
    running.run("tap puzzles");
    assert!((0..6).all(|_| running.run("tap previous").has("remove-set")));
}

#[test]
fn a_drop_in_a_duel_pauses_it_and_a_bad_file_costs_nothing() {
    let scratch = Scratch::new();
    let mut script = start(&scratch);
    let game = script.run("tap play; tap skip; wait 300").game();
    for file in [scratch.write("bad", "0 0 x 1 2 2 3 3"), scratch.path("missing"), scratch.path("")]
    {
        assert!(script.run(format!("drop {file}; wait 100")).has("done"));
    }
    assert!(!script.run(format!("drop {}", scratch.write("good", FIRST))).has("levels"));
    assert_eq!((script.run("tap done").screen(), script.game()), ("pause".into(), game));
}

#[test]
fn a_damaged_copy_is_mended_by_importing_again() {
    let scratch = Scratch::new();
    import(&scratch, "set", FIRST);
    scratch.write(
        &format!("data/{}", kept_sets(&scratch)[0]),
        r#"{"format":"levels","version":1,"levels":["9"]}"#,
    );
    assert!(!start(&scratch).run("tap puzzles; tap previous").has("play"));
    import(&scratch, "set", FIRST);
    assert!(start(&scratch).run("tap puzzles; tap previous").has("play"));
}

#[test]
fn a_set_of_1000_scrolls_to_its_last_level() {
    let scratch = Scratch::new();
    import(&scratch, "long", &format!("{FIRST}\n").repeat(1000));
    let mut script = start(&scratch);
    script.run("tap puzzles; tap previous");
    (0..40).for_each(|_| {
        _ = script
            .run("down 0 200 700; move 0 200 500; wait 1; move 0 200 200; wait 1; up 0; wait 30")
    });
    assert_eq!(script.run("wait 200; tap level-50").game()["level"], 1000);
}

#[test]
fn what_frozen_bubble_reads_is_played_as_it_reads_it_with_a_warning() {
    let padded = format!("0 - - - - - - -\n{}", " - - - - - - -\n- - - - - - - -\n".repeat(7));
    for (text, field, warning) in [
        (
            FLOATING,
            json!(["R R - - - - - -", "- - - - - - -", "- - - - G G - -"]),
            Some((3, "cell 5 is a floating")),
        ),
        (
            "0 0 1\n2\n",
            json!(["R R G - - - - -", "B - - - - - -"]),
            Some((1, "length is 3, not 8")),
        ),
        ("-\n- 1\n", json!(["- - - - - - - -", "- G - - - - -"]), Some((1, "length is 1, not 8"))),
        (
            "0 - - - - - - -\n1 - - - - - - -\n",
            json!(["R - - - - - - -", "G - - - - - -"]),
            Some((2, "length is 8, not 7")),
        ),
        (
            "-1 -- 07 - - - - -\n",
            json!(["- - W - - - - -"]),
            Some((1, "cell 1 is \"-1\", which is read as -")),
        ),
        ("Mine\n\n0 - - - - - - -\n", json!(["R - - - - - - -"]), Some((1, "as a title"))),
        (
            "0 - - - - - - -\n# Two\n0 - - - - - -\n",
            json!(["R - - - - - - -", "R - - - - - -"]),
            Some((2, "goes on")),
        ),
        (&padded, json!(["R - - - - - - -"]), None),
    ] {
        let (scratch, (_, result, _)) = (Scratch::new(), check(text));
        assert_eq!((&result["levels"], &result["problems"]), (&json!(1), &json!([])), "{text}");
        let found = &result["warnings"][0];
        assert_eq!(found["line"].as_u64(), warning.map(|(line, _)| line), "{text}");
        assert!(
            warning.is_none_or(|(_, cause)| found["message"].as_str().unwrap().contains(cause)),
            "{found}"
        );
        import(&scratch, "set", text);
        assert_eq!(
            start(&scratch).run("tap puzzles; tap previous; tap play").game()["field"],
            field
        );
    }
}

#[test]
fn floating_bubbles_hang_through_a_kill_and_fall_at_the_first_pop() {
    let scratch = Scratch::new();
    import(&scratch, "set", "- - - 0 0 - - -\n - - - - - - -\n- - - - - - - 0\n");
    let mut script = start(&scratch);
    let game =
        script.run("tap puzzles; tap previous; tap play").shoot(&json!({ "degrees": 105 })).game();
    assert_eq!((&game["shots"], &game["field"][2]), (&json!(1), &json!("- - - - - - - R")));

    let mut script = start(&scratch);
    let report = script.run("tap puzzles; tap play").report();
    assert_eq!((&report["notice"], &report["game"]), (&Value::Null, &game));
    let field = script.shoot(&json!({ "degrees": 90 })).game()["field"].take();
    assert_eq!(field, json!(["R - - - - - - -"]));
}

#[test]
fn levels_keep_their_numbers_and_names() {
    let scratch = Scratch::new();
    let text = format!(
        "# Stripes / Rayas\n# -----\n{FIRST}# Broken\n\n9\n\n{SECOND}\n# AC/DC {{ $x }}\n{FLOATING}"
    );
    let (_, result, _) = check(&text);
    assert_eq!(result["numbers"], json!([1, 3, 4]));
    assert_eq!(result["names"], json!(["Stripes / Rayas", null, "AC/DC { $x }"]));
    assert_eq!(
        (&result["problems"][0]["level"], &result["problems"][0]["name"]),
        (&json!(2), &json!("Broken"))
    );

    import(&scratch, "set", &text);
    let solved = json_lines(reprieve().args(["levels", "solve", &scratch.path("set")]));
    let mut names = Vec::from_iter(solved.iter().map(|line| line["name"].as_str().unwrap()));
    names.sort();
    assert_eq!(names, ["3", "AC/DC { $x }", "Stripes"]);

    let mut script = start(&scratch);
    let report = script.run("tap settings; tap language; back; tap puzzles; tap previous").report();
    let widgets = report["widgets"].as_array().unwrap().iter();
    let tiles = widgets.filter(|it| it["id"].as_str().unwrap().starts_with("level-"));
    assert_eq!(Vec::from_iter(tiles.map(|it| &it["label"])), ["Rayas", "Nivel 3", "AC/DC { $x }"]);
    let game = script.run("tap level-3").game();
    assert_eq!((&game["level"], &game["name"]), (&json!(4), &json!("AC/DC { $x }")));
}

fn with_fixture(fixture: &str) -> (Scratch, Value) {
    let (scratch, folder) = (Scratch::new(), format!("tests/fixtures/{fixture}"));
    scratch.copy_fixture(fixture, "data");
    (scratch, serde_json::from_str(&read(&format!("{folder}/expected.json"))).unwrap())
}

#[test]
fn a_set_of_version_1_keeps_its_stars_and_attempt_when_it_is_imported_again() {
    let [first, second] =
        ["- - 1 1 1 - - -\n", "0 0 1 1 2 2 3 3\n4 4 5 5 6 6 7\n3 3 2 2 1 1 0 0\n"];
    // Version 1 made the same set of each of these.
    for (text, tile, number, name) in [
        (format!("{first}\n{second}"), 1, 2, "2"),
        (format!("9 9 9 9 9 9 9 9\n\n# One\n{first}\n# Two\n{second}"), 1, 3, "Two"),
        (format!("{FLOATING}\n{first}\n0 0\n\n{second}"), 2, 4, "4"),
    ] {
        for is_removed in [false, true] {
            let (scratch, expected) = with_fixture("puzzles-1");
            if is_removed {
                start(&scratch).run("tap puzzles; tap remove-set; wait 30; tap remove").report();
            }
            (0..2).for_each(|_| import(&scratch, "stripes", &text));
            assert_eq!(kept_sets(&scratch).len(), 1);
            let mut script = start(&scratch);
            let game = script.run("tap puzzles; tap play").game();
            assert_eq!((&game["level"], &game["name"]), (&json!(number), &json!(name)));
            for key in ["field", "loaded", "next", "shots", "best_stars"] {
                assert_eq!(game[key], expected[key], "{text}");
            }
            assert_eq!(
                script.run(format!("back; tap levels; tap level-{tile}")).game()["best_stars"],
                3
            );
        }
    }
}

#[test]
fn a_longer_file_does_not_replace_a_set_that_was_read_whole() {
    let scratch = Scratch::new();
    import(&scratch, "short", FIRST);
    import(&scratch, "long", &format!("{FIRST}\n{FLOATING}"));
    assert_eq!(kept_sets(&scratch).len(), 2);
}

#[test]
fn a_set_of_version_2_opens_whole() {
    let (scratch, expected) = with_fixture("levels-2");
    let mut script = start(&scratch);
    let report = script.run("tap puzzles; tap play").report();
    assert_eq!((&report["notice"], &report["game"]), (&Value::Null, &expected));
    assert_eq!(script.run("back; tap levels; tap level-1").game()["best_stars"], 3);
}

#[test]
fn a_set_whose_copy_could_not_be_read_back_is_refused() {
    let scratch = Scratch::new();
    let file = scratch.write("set", format!("#{}\n0\n\n", "\"".repeat(90)).repeat(30_000));
    let output = reprieve()
        .args(["levels", "import", &file, "--data-dir", &scratch.path("data")])
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success() && message.contains("set: not imported: its copy would be over"),
        "{message}"
    );
}

#[test]
fn a_set_that_has_gained_a_level_keeps_the_stars_and_attempts_of_the_others() {
    let (scratch, extra) = (Scratch::new(), "- - - 3 3 - - -\n");
    import(&scratch, "mine.txt", &format!("{SECOND}\n{FIRST}"));
    let mut script = start(&scratch);
    assert_eq!(script.run("tap puzzles; tap previous; tap play").shoot_at(90)["best_stars"], 3);
    let attempt = script.run("tap next").shoot_at(20)["field"].take();
    drop(script);
    // The last has lost a level too, so the set before it stays.
    for (text, sets, [cleared, begun]) in [
        (format!("{SECOND}\n{FIRST}\n{extra}"), 1, [1, 2]),
        (format!("{FLOATING}\n{extra}\n{FIRST}\n{SECOND}"), 1, [4, 3]),
        (format!("{FIRST}\n{SECOND}\n5 5 - - - - - -"), 2, [2, 1]),
    ] {
        import(&scratch, "mine.txt", &text);
        assert_eq!(kept_sets(&scratch).len(), sets);
        let mut script = start(&scratch);
        let game = script.run("tap puzzles; tap play").game();
        assert_eq!(
            (&game["level"], &game["field"], &game["best_stars"]),
            (&json!(begun), &attempt, &json!(0))
        );
        assert_eq!(
            script.run(format!("back; tap levels; tap level-{cleared}")).game()["best_stars"],
            3
        );
    }
}

#[test]
fn a_level_with_no_known_solution_shows_no_par() {
    let scratch = Scratch::new();
    let mut script = super::playing(&scratch, "0 0 - - - - - -\nS S S S S S S\n\n0 0 - - - - - -");
    assert!(script.game()["par"].is_null() && !script.says("Par "));
    assert!(script.run("back; tap levels; tap level-2").says("Par 2"));
}

#[test]
fn the_dialog_gives_a_faults_line_and_cause() {
    let (scratch, mut script) = (Scratch::new(), crate::run::Script::at_title());
    script.run(format!("drop {}", scratch.write("set", format!("{FIRST}\n0 0 {{$x}} 1 2 2 3 3"))));
    assert!(script.says("Level 2, line 5") && script.says("“{$x}” is not a cell"));
}

#[test]
fn a_long_name_ends_in_an_ellipsis_and_one_that_the_font_lacks_has_a_stand_in() {
    let names = [
        "Long ".repeat(12),
        "日本語".into(),
        "Party 🎉".into(),
        "Жук beetle on a leaf".into(),
        "🎉".into(),
    ];
    let text = String::from_iter(names.iter().map(|name| format!("# {name}\n{FIRST}\n")));
    for (file, shown) in
        [("набор.txt", "Set 1"), ("a set with a very long name.txt", "a set with a very…")]
    {
        let scratch = Scratch::new();
        import(&scratch, file, &text);
        let mut script = start(&scratch);
        let report = script.run("tap puzzles; tap previous").report();
        let widgets = report["widgets"].as_array().unwrap().iter();
        let tiles = widgets.filter(|it| it["id"].as_str().unwrap().starts_with("level-"));
        let long = format!("{}…", "Long ".repeat(8).trim_end());
        let labels = [&long, "Level 2", "Party", "??? beetle on a leaf", "Level 5"];
        assert_eq!(Vec::from_iter(tiles.map(|it| &it["label"])), labels);
        assert!(script.says(shown), "{shown}");
    }
}

#[test]
fn a_limit_is_read_as_people_write_it_and_a_bad_one_is_named() {
    for line in ["shots 7\n", "Shots: 7\r\n", "SHOTS\t=\t7\n\n", "# Name\nshots 7\n"] {
        let scratch = Scratch::new();
        let game = super::playing(&scratch, &format!("{line}0 s 1+ICE 2 2 3 3 4\nk")).game();
        assert_eq!(
            (&game["shots_left"], &game["field"][0]),
            (&json!(7), &json!("R S G+ice B B Y Y P"))
        );
    }
    for (text, line) in
        [("shots 0\n", 5), ("shots 100\n", 5), ("shots\n", 5), ("shots 3\nshots 4\n", 6)]
    {
        let problem = check(format!("{FIRST}\n{text}{SECOND}")).1["problems"][0].take();
        assert!(problem["line"] == line && problem["message"].to_string().contains("shots 12"));
    }
}

#[test]
fn saves_of_version_3_and_drafts_of_version_1_open_whole() {
    let (scratch, expected) = with_fixture("puzzles-3");
    let mut script = start(&scratch);
    let report = script.run("tap puzzles; tap play").report();
    assert_eq!((&report["notice"], &report["game"]), (&Value::Null, &expected["attempt"]));
    assert_eq!(script.run("tap undo-shot").game()["shots"], 1);
    assert_eq!(script.run("back; tap levels; tap level-1").game()["best_stars"], 3);
    assert_eq!(
        script.run("back; tap levels; tap create-level; tap draft-1; wait 60").game(),
        expected["draft"]
    );
}

#[test]
fn an_attempt_of_version_2_can_be_undone_back_to_where_it_was_saved() {
    let (scratch, expected) = with_fixture("levels-2");
    start(&scratch).run("tap puzzles; tap play").shoot_at(30);
    let game = start(&scratch).run("tap puzzles; tap play; tap undo-shot; tap undo-shot").game();
    assert_eq!((&game["field"], &game["shots"]), (&expected["field"], &expected["shots"]));
}
