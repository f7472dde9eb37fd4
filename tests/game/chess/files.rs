//! The data files, and the save.

use std::fs;

use serde_json::{Value, json};

use super::with_flags;
use crate::run::{Scratch, read, reprieve};

fn assets_with(file: &str, change: impl Fn(String) -> String) -> Scratch {
    let (assets, text) = (Scratch::new(), read(&format!("assets/chess/{file}")));
    assert_ne!(change(text.clone()), text);
    assets.write(&format!("chess/{file}"), change(text));
    assets
}

fn refusal(file: &str, change: impl Fn(String) -> String) -> String {
    let assets = assets_with(file, change);
    let output = reprieve().args(["script", "-", "--assets", &assets.path("")]).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && message.contains(file), "{message}");
    message
}

#[test]
fn a_broken_story_names_its_node() {
    let line = "speaker = 'death'";
    let choice = "{}";
    for (node, cause) in [
        (format!("{line}\nnext = 'nowhere'"), "\"nowhere\", which is no node"),
        (format!("{line}\nnext = 'odd'"), "leads back to itself"),
        (format!("{line}\nnxet = 'odd'"), "unknown field `nxet`"),
        (format!("{line}\nnext = 7"), "expected a string"),
        (line.replace("death", "bob"), "\"bob\" is nobody"),
        (format!("{line}\nen = 'a'"), "unknown field `en`"),
        (format!("{line}\nchoices = [{choice}]"), "use 2 to 3"),
        (format!("{}\nchoices = [{choice}, {choice}]", line.replace("death", "nico")), "if_dead"),
        (format!("{line}\nending = 'names'"), "only one"),
        ("branches = [{ dead = ['nico'] }]".into(), "no condition"),
        ("branches = [{ dead = ['bob'] }, {}]".into(), "\"bob\" is nobody"),
        ("branches = [{ remembers = 'tuesday' }, {}]".into(), "no choice remembers"),
        ("ending = 'ever after'".into(), "\"ever after\" is no id"),
        ("ending = 'names'".into(), "only the last victory"),
    ] {
        let message = refusal("story.toml", |story| {
            story.replacen("\ndraw = ", "\ndraw = 'odd'\n#", 1) + "\n[nodes.odd]\n" + &node
        });
        assert!(message.contains("nodes.odd") && message.contains(cause), "{message}");
    }
    let message = refusal("story.toml", |story| format!("{story}\n[nodes.odd]\n{line}"));
    assert!(message.contains("nodes.odd: no scene leads to it"), "{message}");
}

#[test]
fn a_broken_cast_or_balance_names_its_place() {
    for (file, from, to, message) in [
        ("cast.toml", "square = \"b1\"", "square = \"c1\"", "ximena.square"),
        ("cast.toml", "when = \"abroad\"", "when = { alive = \"bob\" }", "ximena.trait.when.alive"),
        ("cast.toml", "id = \"ximena\"", "id = \"baltasar\"", "somebody else has it"),
        ("cast.toml", "La Generala", "Don Evaristo", "dead_kings[1].name: another king has it"),
        (
            "balance.toml",
            "thinking = 90",
            "thinking = 301",
            "chapters[2].thinking: 301 is out of range",
        ),
        ("balance.toml", "\"medium\"", "\"fiendish\"", "chapters[1].opponent"),
    ] {
        let found = refusal(file, |text| text.replacen(from, to, 1));
        assert!(found.contains(message), "{found}");
    }
}

fn assets_with_text(language: &str, from: &str, to: &str) -> Scratch {
    let (assets, file) = (Scratch::new(), format!("locales/{language}/chess.ftl"));
    let text = read(&format!("assets/{file}"));
    assert!(text.contains(from), "{from}");
    assets.write(&file, text.replacen(from, to, 1));
    assets
}

#[test]
fn text_that_is_missing_or_too_long_names_its_fluent_file_and_key() {
    let refusal = |assets: Scratch| {
        let output =
            reprieve().args(["script", "-", "--assets", &assets.path("")]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    for (key, limit) in [
        ("story-chapter-2", 22),
        ("story-line-reeds", 170),
        ("story-choice-reeds-why-2", 44),
        ("story-ending-names-text", 200),
        ("cast-nico-on-return", 80),
        ("cast-chema-epitaph", 48),
    ] {
        let start = format!("{key} = ");
        let message = refusal(assets_with_text("en", &start, "other = "));
        assert!(
            message.contains(&format!("en/chess.ftl: {key}: the text is missing")),
            "{message}"
        );
        let message =
            refusal(assets_with_text("es", &start, &(start.clone() + &"a".repeat(limit))));
        assert!(message.contains(&format!("es/chess.ftl: {key}: ")), "{message}");
        assert!(message.contains(&format!("limit of {limit}")), "{message}");
    }
}

#[test]
fn a_written_king_takes_his_epitaph_from_fluent_or_else_from_english() {
    let assets = assets_with_text("es", "cast-generala-epitaph = ", "other = ");
    let mut script = with_flags(&["--assets", &assets.path("")]);
    let stone = &script.run("tap chess; tap graveyard").game()["stone"];
    assert_eq!((&stone["name"], stone.get("figures")), (&json!("Tío Chema"), Some(&json!(null))));
    let epitaphs = ["en", "es"].map(|code| &stone["epitaph"][code]);
    assert_eq!(epitaphs, ["Only came to watch.", "Él nomás venía a ver."]);
    let stone = &script.run("tap older").game()["stone"];
    assert_eq!(stone["epitaph"]["es"], "Never retreated. It was suggested.");
}

#[test]
fn the_balance_file_sets_the_opponent_its_time_and_purgatory() {
    let assets = assets_with("balance.toml", |text| {
        let changes = [
            ("\"easy\"", "\"hard\""),
            ("thinking = 40", "thinking = 200"),
            ("visits = 3", "visits = 5"),
            ("bonus = 1", "bonus = 4"),
            ("= 25", "= 100"),
        ];
        let changed = changes.iter().fold(text, |text, (from, to)| text.replace(from, to));
        format!("\u{feff}{}", changed.replace('\n', "\r\n"))
    });
    let mut script = with_flags(&["--assets", &assets.path(""), "--screen", "chapter-1"]);
    let game = script.play_until("board", "Easy").moves("e2e4").run("wait 195").game();
    assert_eq!((&game["opponent"], &game["moves"]), (&json!("hard"), &json!([])));
    assert_ne!(script.run("wait 10").game()["moves"], json!([]));
    let campaign = script.play_until("offer", "Easy").campaign();
    let found = [
        &campaign["visits_left"],
        &campaign["visit"]["stage"]["offered"]["base"],
        &campaign["has_dead_king"],
    ];
    assert_eq!(found, [&json!(5), &json!(4), &json!(true)]);
}

/// `expected.json` holds the steps to each thing in the save, and what was reported there.
#[test]
fn saves_of_versions_1_2_and_4_open_whole() {
    for fixture in ["chess-1", "chess-2", "chess-4"] {
        let expected: Vec<(String, Value)> =
            serde_json::from_str(&read(&format!("tests/fixtures/{fixture}/expected.json")))
                .unwrap();
        for (steps, game) in expected {
            let saves = Scratch::with_fixture(fixture);
            let report = with_flags(&["--data-dir", &saves.path("")]).run(&steps).report();
            assert_eq!(report["notice"], json!(null));
            assert_holds(&report["game"], &game, &steps);
        }
    }
}

/// A later release may report more.
fn assert_holds(found: &Value, expected: &Value, place: &str) {
    match expected.as_object() {
        Some(fields) => fields
            .iter()
            .for_each(|(key, it)| assert_holds(&found[key], it, &format!("{place}: {key}"))),
        None => assert_eq!(found, expected, "{place}"),
    }
}

#[test]
fn a_damaged_save_is_announced_and_left_as_it_is() {
    let saves = Scratch::with_fixture("chess-1");
    let whole = fs::read_to_string(saves.path("chess-1.json")).unwrap();
    let path = saves.write("chess-1.json", &whole[..whole.len() / 2]);
    let mut script = with_flags(&["--data-dir", &saves.path("")]);
    assert!(script.report()["notice"].as_str().unwrap().contains("damaged"));
    assert_eq!(script.run("tap chess; tap new; tap usual").screen(), "dialogue");
    assert_eq!(fs::read_to_string(path).unwrap(), whole[..whole.len() / 2]);
}
