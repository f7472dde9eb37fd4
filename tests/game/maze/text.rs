//! Shipped text comes from Fluent, and a designer's from their map.

use serde_json::Value;

use super::with_flags;
use crate::bad_input::assert_refused;
use crate::run::{Scratch, read, reprieve};

fn write_changed(assets: &Scratch, file: &str, from: &str, to: &str) {
    let text = read(&format!("assets/{file}"));
    assert!(text.contains(from), "{from}");
    assets.write(file, text.replacen(from, to, 1));
}

fn first_levels_name(assets: &Scratch) -> Value {
    let report = with_flags(&["--assets", &assets.path("")]).run("tap platformer").report();
    let mut widgets = report["widgets"].as_array().unwrap().iter();
    widgets.find(|it| it["id"] == "level-1").unwrap()["label"].clone()
}

#[test]
fn a_level_is_named_by_fluent_unless_its_map_has_a_name() {
    let assets = Scratch::new();
    write_changed(&assets, "locales/en/maze.ftl", "= Mind the Gap", "= Mind Out");
    assert_eq!(first_levels_name(&assets), "Mind Out");
    let named = r#"<properties><property name="name" value="Mine"/>"#;
    write_changed(&assets, "maze/levels/mind-the-gap.tmx", "<properties>", named);
    assert_eq!(first_levels_name(&assets), "Mine");
}

#[test]
fn a_sign_shows_the_same_from_fluent_as_from_its_map() {
    let picture = |assets: &Scratch| {
        with_flags(&["--assets", &assets.path(""), "--screen", "level"]).run("wait 30").picture()
    };
    let (keyed, inline) = (Scratch::new(), Scratch::new());
    let shipped = picture(&keyed);
    write_changed(
        &keyed,
        "locales/en/maze.ftl",
        "sign-test-room-1 =",
        "sign-test-room-1 = Hello\nspare =",
    );
    write_changed(
        &inline,
        "maze/levels/test-room.tmx",
        r#""text-key" value="test-room-1""#,
        r#""text" value="Hello""#,
    );
    let changed = picture(&keyed);
    assert!(changed != shipped && changed == picture(&inline));
}

#[test]
fn text_that_is_missing_or_too_long_is_refused_by_file_and_key() {
    let long = "long ".repeat(40);
    for key in [
        "band-role-singer",
        "band-special-drummer",
        "song-title-paperwork",
        "song-closing-one-more",
        "maze-ending",
        "level-name-pyro",
        "sign-test-room-1",
    ] {
        for (file, to, cause) in [
            ("locales/en/maze.ftl", "spare =".into(), "missing"),
            ("locales/es/maze.ftl", format!("{key} = {long}"), "over the limit"),
        ] {
            let assets = Scratch::new();
            write_changed(&assets, file, &format!("{key} ="), &to);
            let command = ["script", "-", "--assets", &assets.path("")];
            assert_refused(reprieve().args(command), &[file, key, cause]);
        }
    }
}

#[test]
fn a_key_in_a_designers_map_that_no_message_has_gets_a_warning_by_file_and_object() {
    let room = read("assets/maze/levels/test-room.tmx");
    for (from, place, key) in [
        (r#""name-key" value="test-room"#, ["name-key"; 2], "level-name-test-roomy"),
        (r#""text-key" value="test-room"#, ["(sign) at column", "text-key"], "sign-test-roomy-"),
    ] {
        let folder = Scratch::new();
        folder.write("tiles.tsx", read("assets/maze/levels/tiles.tsx"));
        let map = folder.write("mine.tmx", room.replacen(from, &format!("{from}y"), 1));
        for command in [&["script", "-", "--map", &map][..], &["maze", &map, "--check"]] {
            let phrases = ["mine.tmx: ", place[0], place[1], "maze.ftl has no message", key];
            let output = reprieve().args(command).output().unwrap();
            let text = String::from_utf8(output.stderr).unwrap();
            assert!(
                output.status.success() && phrases.iter().all(|it| text.contains(it)),
                "{text}"
            );
        }
        assert_eq!(with_flags(&["--map", &map]).run("wait 30").screen(), "level");

        let own = "\nlevel-name-test-roomy = Mine\nsign-test-roomy-1 = Hello\n";
        folder.write("locales/en/maze.ftl", read("assets/locales/en/maze.ftl") + own);
        assert_eq!(with_flags(&["--map", &map, "--assets", &folder.path("")]).screen(), "level");
    }
}
