//! A bad file or flag gets a message that names the file, the place and the cause.

use std::process::Command;

use serde_json::json;

use crate::fields::*;
use crate::run::{Scratch, json_lines, read, reprieve};

#[track_caller]
pub fn assert_refused(command: &mut Command, phrases: &[&str]) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{:?}: {message}", output.status);
    for phrase in phrases {
        assert!(message.contains(phrase), "no {phrase:?} in: {message}");
    }
}

#[test]
fn scenarios() {
    let side = |side: serde_json::Value| json!({ "sides": [{}, side] }).to_string();
    let shot = |shot: serde_json::Value| side(json!({ "shots": [red(1), shot] }));
    let scratch = Scratch::new();
    for (text, place, cause) in [
        (String::new(), "line 1", "EOF"),
        ("{\n\"seed\": 1,,\n}".into(), "line 2", "key must be a string"),
        ("{} {}".into(), "column 4", "trailing characters"),
        ("7".into(), "line 1", "expected an object in braces"),
        ("[7, 3]".into(), "line 1", "expected an object in braces"),
        (side(json!(["R G B"])), "sides[1]", "expected an object in braces"),
        (r#"{"sed": 1}"#.into(), "sed", "unknown field"),
        (r#"{"seed": 1, "seed": 2}"#.into(), "line 1", "duplicate field"),
        (r#"{"ticks": -1}"#.into(), "ticks", "expected a whole number"),
        (r#"{"ticks": 4000000000}"#.into(), "ticks", "use 0 to 1000000"),
        (r#"{"clock": 10800}"#.into(), "clock", "use 0 to 10799"),
        (r#"{"arena": 0}"#.into(), "arena", "use 1 to 5"),
        (r#"{"sides": [{}, {}, {}]}"#.into(), "sides", "a duel has 2"),
        ("[".repeat(100_000), "line 1", "invalid type"),
        (side(json!({ "gem": 1 })), "sides[1].gem", "unknown field"),
        (side(json!({ "gems": 500 })), "sides[1].gems", "use 0 to 99"),
        (side(json!({ "gems": 1e30 })), "sides[1].gems", "invalid type"),
        (side(json!({ "bot": "wizard" })), "sides[1].bot", "easy, medium, hard, abuser"),
        (side(json!({ "pressure": 51 })), "sides[1].pressure", "use 0 to 50"),
        (side(json!({ "loaded": "N" })), "sides[1].loaded", "R G B Y P"),
        (side(json!({ "next_row_in": 0 })), "sides[1].next_row_in", "out of range"),
        (side(json!({ "field": ["R G B"] })), "sides[1].field[0]", "has 3 cells and needs 11"),
        (
            side(json!({ "field": [stack(0)[0], stack(0)[0]] })),
            "field[1]",
            "has 11 cells and needs 10",
        ),
        (
            side(json!({ "field": with(stack(1), 1, 4, "X*") })),
            "field[1]: column 4",
            "\"X*\" is not a cell",
        ),
        (side(json!({ "field": with(stack(1), 3, 2, "R") })), "field[3]: column 2", "floating"),
        (side(json!({ "field": stack(15) })), "sides[1].field", "16 rows are too many"),
        (shot(json!({ "tick": 2 })), "sides[1].shots[1]", "missing field `degrees`"),
        (shot(json!({ "tick": 2, "degrees": 720 })), "shots[1].degrees", "use 0 to 180"),
        (shot(red(0)), "shots[1].tick", "out of range"),
        (shot(red(1)), "sides[1].shots", "two are on tick 1"),
    ] {
        let file = scratch.write("bad.json", text);
        assert_refused(reprieve().args(["sim", &file]), &["bad.json", place, cause]);
        assert_refused(reprieve().args(["--scenario", &file]), &["bad.json", place, cause]);
    }
}

#[test]
fn balance_files() {
    let scratch = Scratch::new();
    for (old, new, place, cause) in [
        ("to_win = 15", "to_wim = 15", "gems.to_wim", "unknown field"),
        ("to_win = 15", "", "gems", "missing field `to_win`"),
        ("to_win = 15", "to_win = 0", "gems.to_win", "use 1 to 99"),
        ("columns = 11", "columns = 11 11", "line 5", "expected"),
        ("columns = 11", "columns = \"wide\"", "line 5: field.columns", "invalid type"),
        ("freeze = 30", "freeze = 99999999999", "reset.freeze", "99999999999"),
        ("rows_cleared = 4", "rows_cleared = 1", "reset.rows_cleared", "use 2 to 15"),
        ("[1320,", "[0,", "rows.intervals[0]", "out of range"),
        ("aim_error = 13", "aim_error = 200", "bots.easy.aim_error", "use 0 to 45"),
        ("\"builds\"", "\"bilds\"", "bots.rungs.2.habits", "unknown variant"),
        ("\n2 = {", "\n7 = {", "bots.rungs", "medium for 7"),
        ("strength = 8", "", "powers.strength", "missing"),
        ("per_row = 8", "per_row = 0", "pressure.per_row", "use 1 to 100"),
    ] {
        let file = scratch.write("bad.toml", read("assets/balance.toml").replace(old, new));
        let command = ["sim", "scenarios/bots.json", "--balance", &file];
        assert_refused(reprieve().args(command), &["bad.toml", place, cause]);
    }
}

#[test]
fn scripts() {
    let scratch = Scratch::new();
    for (line, cause) in [
        ("jump", "\"jump\" is not a step"),
        ("tap", "a widget's id is missing"),
        ("tap rematch", "the title screen has no widget \"rematch\"; it has play"),
        ("wait -1", "use a number from 0"),
        ("wait 99999999999", "use a number from 0"),
        ("wait 1 2", "one word too many"),
        ("down 0 NaN 5", "x is \"NaN\""),
        ("screenshot picture.jpg", "ends in .png"),
        ("# Old\rreport", "not in CR alone"),
        ("key Spacebar", "not a key"),
        ("device 0x0 1", "not a size"),
        ("device 390x844 0", "the scale"),
        ("device 390x844 1 900 0 0 0", "the top inset"),
        ("device 390x844 1 10", "the right inset is missing"),
        ("screenshot Cargo.toml/picture.png", "cannot be written"),
    ] {
        let file = scratch.write("bad.txt", format!("# A comment\n\nwait 1\n{line}\n"));
        assert_refused(reprieve().args(["script", &file]), &["bad.txt: line 4: ", cause]);
        let input = std::fs::File::open(file).unwrap();
        assert_refused(reprieve().args(["script", "-"]).stdin(input), &["input: line 4: ", cause]);
    }
}

#[test]
fn files_that_are_missing_binary_or_over_1_mb() {
    let scratch = Scratch::new();
    for (file, cause) in [
        (scratch.path("missing"), "cannot be read"),
        (scratch.path(""), "cannot be read"),
        (scratch.write("binary", [0xFF, 0xFE, 0]), "not UTF-8"),
        (scratch.write("large", " ".repeat((1 << 20) + 1)), "the limit is 1 MB"),
    ] {
        for command in [&["sim"][..], &["script"], &["sim", "scenarios/bots.json", "--balance"]] {
            assert_refused(reprieve().args(command).arg(&file), &[&file, cause]);
        }
    }
}

#[test]
fn assets() {
    let filtered = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">
        <circle r="4" filter="blur(1px)"/></svg>"#;
    for (name, text, cause) in [
        ("assets/art/skull.svg", "<svg>\n<g></svg>", "2:"),
        ("assets/art/skull.svg", filtered, "filter cannot be drawn"),
        ("assets/locales/es/app.ftl", "play = Jugar\n\n= oops", "line 3"),
        ("assets/locales/es.ftl", "play = Jugar", "move its messages into locales/es/"),
        ("shaders/quads.wgsl", "\n\nfn oops(!", "line 3"),
        ("shaders/common.wgsl", "const TAU: f32 = missing;", "line 1"),
    ] {
        let scratch = Scratch::new();
        scratch.write("assets/unused", "");
        scratch.write(name, text);
        let script = scratch.write("script", format!("screenshot {}", scratch.path("out.png")));
        let command = ["script", &script, "--assets", &scratch.path("assets")];
        assert_refused(reprieve().args(command), &[name, cause]);
    }
    assert_refused(reprieve().args(["--assets", "nowhere"]), &["nowhere", "no such folder"]);
}

#[test]
fn flags() {
    let balance = ["balance", "--left", "easy", "--right", "easy", "--matches"];
    assert_refused(reprieve().args(balance).arg("0"), &["--matches"]);
    assert_refused(reprieve().args(balance).args(["1", "--arena", "6"]), &["--arena", "1 to 5"]);
    assert_refused(reprieve().args(["bench", "--scene", "calm"]), &["duel, reset"]);
    for (flags, expected) in [
        (["--bubbles", "9"], ["--bubbles", "`match` and `storm`"]),
        (["--adapter", "abacus"], ["\"abacus\"", "there are [\""]),
        (["--compare", "Cargo.toml"], ["Cargo.toml", "line 1"]),
    ] {
        assert_refused(reprieve().args(["bench", "--scene", "duel"]).args(flags), &expected);
    }
    assert_refused(reprieve().args(["--size", "9999999x1"]), &["--size", "64 to 8192"]);
    assert_refused(reprieve().args(["--seed", "1", "script", "-"]), &["takes its own after it"]);
}

#[test]
fn no_usable_gpu_says_what_to_install() {
    let mut command = reprieve();
    let no_drivers = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"];
    command.args(["bench", "--scene", "duel"]).envs(no_drivers.map(|name| (name, "none.json")));
    assert_refused(&mut command, &["no usable GPU", "mesa-vulkan-drivers"]);
}

#[test]
fn no_display_says_so() {
    let mut command = reprieve();
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    assert_refused(&mut command, &["no window can be opened (neither", "reprieve script"]);
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let scratch = Scratch::new();
    let untidy = |text: String| {
        format!("\u{feff}\r\n{}\r\n", text.replace('\n', " \r\n").replace("  ", "\t"))
    };
    let scenario = read("scenarios/reset.json");
    let lower = scenario.replace("R ", "r \\t").replace("medium", "Medium");
    let steps = "tap pause # now\ntap resume\nkey ArrowLeft\nwait 200\nreport";
    let loud = steps.to_uppercase().replace(' ', "  ");
    let run = |scenario: String, balance: String, steps: String| {
        let mut command = reprieve();
        command.args(["script", &scratch.write("script", steps)]);
        command.args(["--scenario", &scratch.write("scenario", scenario)]);
        json_lines(command.args(["--balance", &scratch.write("balance", balance)]))
    };
    let balance = || read("assets/balance.toml");
    let clean = run(scenario, balance(), steps.into());
    assert_eq!(clean[0]["game"]["tick"], 110);
    assert_eq!(run(untidy(lower), untidy(balance()), untidy(loud)), clean);
}
