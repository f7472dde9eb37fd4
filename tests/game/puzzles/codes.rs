//! `levels share`, and the ways in which a code reaches another player.

use serde_json::{Value, json};

use super::start;
use crate::run::{Scratch, json_lines, read, reprieve};

const SET: &str = "# Stripes / Rayas\n0 0 1 1 2 2 3 3\n4 4 5 5 6 6 7\n\nshots 9\n0* S 1+ice 2+bomb 2 ^ 3 3\n@ K - - - - -\n";

fn share(file: &str) -> Vec<String> {
    let output = reprieve().args(["levels", "share", file]).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn check(scratch: &Scratch, text: &str) -> Value {
    json_lines(reprieve().args(["levels", "check", &scratch.write("chat.txt", text), "--json"]))
        .remove(0)
}

#[test]
fn codes_of_version_1_are_still_made_and_read() {
    let (scratch, codes) = (Scratch::new(), "tests/fixtures/codes-1.txt");
    let made = share(&scratch.write("set", SET));
    assert!(made.iter().eq(read(codes).lines()) && share(codes) == made, "{made:?}");
}

#[test]
fn every_shipped_plain_level_has_a_code_of_160_characters_or_fewer() {
    for pack in super::PACKS {
        let codes = share(&format!("assets/puzzles/{pack}.txt"));
        assert!(codes.len() == 20 && codes.iter().all(|code| code.len() <= 160));
    }
}

#[test]
fn codes_are_read_as_chat_apps_hand_them_over() {
    let scratch = Scratch::new();
    let [one, two] = &share(&scratch.write("set", SET))[..] else { panic!() };
    let clean = check(&scratch, SET);
    let (head, tail) = one.split_at(20);
    for text in [
        format!("{one}\n{two}"),
        format!("\u{feff}\r\n\t{one} \r\n\r\n{two}\r\n"),
        format!("[2/1/27, 18:04] A: try this one, {one}!\n[2/1/27, 18:05] B: 3\n5\nand “{two}”."),
        format!("```\n{one}\n```\n*{two}* _ok_"),
        format!("{one},{two}").to_lowercase(),
        format!("> {head}\n> {tail}\n{two}"),
        format!("{head}\u{200b}{tail} \u{200e}{two}"),
        format!("<reprieve://level/{one}>\nhttps://example.org/?to=%23level%2F{two}&from=chat"),
        format!("# mine\n{one}\n\n# theirs\n{two}"),
    ] {
        assert_eq!(check(&scratch, &text), clean, "{text}");
    }
}

#[test]
fn a_damaged_code_is_refused_with_its_line_and_cause() {
    let scratch = Scratch::new();
    let [one, two] = &share(&scratch.write("set", SET))[..] else { panic!() };
    let altered = format!("{}V{}", &two[..12], &two[13..]);
    for (damaged, cause) in [(&two[..20], "cut short"), (&altered, "altered"), (&two[4..], "start")]
    {
        let result = check(&scratch, &format!("{one}\nand this:\n{damaged} is the other"));
        let problem = &result["problems"][0];
        assert_eq!((&result["levels"], &problem["line"]), (&json!(1), &json!(3)));
        assert!(problem["message"].to_string().contains(cause), "{problem}");
        let file = scratch.write("alone.txt", damaged);
        let import = ["levels", "import", &file, "--data-dir", &scratch.path("data")];
        let output = reprieve().args(import).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
        let mut script = start(&scratch);
        assert!(script.run(format!("link reprieve://level/{damaged}")).says(cause));
        assert_eq!(script.run("tap done").screen(), "title");
    }
}

#[test]
fn a_link_opens_its_level_and_what_arrives_gathers_in_one_set_with_its_stars() {
    let scratch = Scratch::new();
    let codes = share(&scratch.write("set", format!("- - - 0 0 - - -\n\n{SET}")));
    let mut script = start(&scratch);
    let link = format!("link reprieve://level/{0},https://example.org/#level/{0}", codes[0]);
    assert_eq!(script.run(&link).shoot_at(90)["best_stars"], 3);
    let game = script.run(format!("link reprieve://level/{}", codes[2])).game();
    assert_eq!((&game["level"], &game["shots_left"]), (&json!(2), &json!(9)));
    let paste = format!("clipboard look: {}; tap import-set; tap paste; tap levels", codes[1]);
    assert!(script.run("back; tap levels").run(paste).says("Received"));
    assert_eq!(script.run("tap level-3").game()["name"], "Stripes");
    drop(script);

    let mut script = start(&scratch);
    let game = script.run(&link).game();
    assert_eq!((&game["level"], &game["best_stars"]), (&json!(1), &json!(3)));
    assert!(!script.run("back; tap levels; tap previous").has("remove-set"));
}
