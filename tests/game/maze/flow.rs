//! From the title to the ending, with deaths and kills on the way.

use serde_json::{Value, json};

use super::{LEVELS, stored_inputs, ticks, with_flags};
use crate::image::Image;
use crate::run::{Scratch, Script, read};

fn start(data: &Scratch) -> Script {
    with_flags(&["--data-dir", &data.path("")])
}

#[test]
fn a_death_a_retry_as_another_a_finish_and_the_next_level_outlast_a_kill() {
    let data = Scratch::new();
    let mut script = start(&data);
    assert_eq!(script.run("tap platformer; tap level-2").screen(), "platformer");
    assert_eq!(script.run("tap level-1; tap start").game()["character"], "singer");
    while script.game()["outcome"].is_null() {
        script.touch(&ticks("R40 RJ5"));
    }
    assert_eq!(script.run("wait 60").screen(), "fallen");
    assert_eq!(script.run("tap member-3").game()["character"], "bassist");
    assert_eq!(script.finish_level().run("wait 120").screen(), "cleared");
    assert_eq!(script.run("tap next; tap start; wait 30").game()["level"], "last-stop");
    drop(script);

    let game = start(&data).run("tap platformer; tap level-2; tap start").game();
    assert_eq!((&game["level"], &game["character"]), (&json!("last-stop"), &json!("bassist")));
    assert_eq!(start(&data).run("tap platformer; tap next; tap level-1").screen(), "platformer");
}

#[test]
fn the_whole_tour_is_played_by_touch_to_its_ending() {
    let mut script = with_flags(&[]);
    script.run("tap platformer; tap play; tap member-2");
    for level in LEVELS {
        // Nobody else may play the drummer's level, and after it the guitarist is back.
        let expected = if level == "drum-solo" { "drummer" } else { "guitarist" };
        let game = script
            .run(if level == "drum-solo" { "tap member-1; tap start" } else { "tap start" })
            .game();
        assert_eq!((&game["level"], &game["character"]), (&json!(level), &json!(expected)));
        script.finish_level().run("wait 120; tap next");
        if ["last-stop", "in-triplicate", "last-encore"].contains(&level) {
            assert_eq!(script.screen(), "chapter-end");
            script.run("tap next");
        }
    }
    assert_eq!(script.screen(), "finale");
    assert_eq!(script.run("tap home; back").screen(), "title");
}

/// Blacks out a button and its shadow, which is 3 lower and blurred by 10.
fn without_button(mut picture: Image, [x, y, width, height]: [f64; 4]) -> Image {
    let (across, down) = (x - 14.0..x + width + 14.0, y - 14.0..y + height + 14.0);
    for (index, pixel) in picture.pixels.iter_mut().enumerate() {
        let (column, row) = (index % picture.width, index / picture.width);
        if across.contains(&(column as f64)) && down.contains(&(row as f64)) {
            *pixel = [0; 3];
        }
    }
    picture
}

#[test]
fn a_restart_leaves_nothing_behind() {
    for level in ["last-stop", "in-triplicate", "wall-of-death"] {
        let (mut script, inputs) =
            (with_flags(&["--level", level]), stored_inputs(level, "singer"));
        // The scenery keeps time with the music, which plays on. This stills it.
        script.run(
            "tap pause; tap controls; tap settings; tap reduced-motion; back; back; tap restart",
        );
        let fresh = script.game();
        let picture = script.run("wait 30").picture();
        script.run("tap pause; tap restart").touch(&inputs[..inputs.len() - 200]);
        assert_eq!(script.run("tap pause; tap restart").game(), fresh);
        let (restarted, undo) = (script.run("wait 30").picture(), script.widget("undo"));
        assert!(without_button(restarted, undo) == without_button(picture, undo), "{level}");
        script.run("tap pause; tap restart").finish_level();
    }
}

#[test]
fn a_level_killed_while_suspended_resumes_where_it_was_and_plays_on_the_same() {
    let inputs = stored_inputs("mind-the-gap", "singer");
    // Where no jump or attack is held, since a pause lets go of everything.
    let is_calm = |&at: &usize| inputs[at - 1] == "R";
    for at in
        [300, inputs.len() / 2, inputs.len() - 300].map(|from| (from..).find(is_calm).unwrap())
    {
        let data = Scratch::new();
        let game = start(&data)
            .run("tap platformer; tap play; tap start")
            .touch(&inputs[..at])
            .run("suspend")
            .game();
        let mut script = start(&data);
        assert_eq!(script.run("tap platformer; tap play").screen(), "pause");
        assert_eq!(script.run("tap resume; wait 90").game(), game);
        assert_eq!(script.touch(&inputs[at..]).game()["outcome"], "finished");
        drop(script);
        assert_eq!(
            start(&data).run("tap platformer; tap play; tap start").game()["level"],
            "last-stop"
        );
    }
}

#[test]
fn a_level_killed_with_no_warning_resumes_from_its_last_five_seconds() {
    let (data, inputs) = (Scratch::new(), stored_inputs("mind-the-gap", "singer"));
    let mut script = start(&data);
    let saved = script.run("tap platformer; tap play; tap start").touch(&inputs[..600]).game();
    assert_ne!(script.run("wait 200").game(), saved);
    script.kill();
    assert_eq!(start(&data).run("tap platformer; tap play").game(), saved);
}

#[test]
fn the_test_room_and_a_level_from_the_command_line_leave_the_saves_alone() {
    let data = Scratch::new();
    let game = start(&data).run("tap platformer; tap play; tap start; wait 50; tap pause").game();
    start(&data)
        .run("tap platformer; tap test-room; tap start; wait 400; tap pause; tap restart; suspend")
        .report();
    with_flags(&["--data-dir", &data.path(""), "--level", "mind-the-gap"]).finish_level();
    let mut script = start(&data);
    assert_eq!(script.run("tap platformer; tap level-2").screen(), "platformer");
    assert_eq!(script.run("tap play").game(), game);
}

#[test]
fn a_fifth_member_needs_only_data() {
    let (assets, band) = (Scratch::new(), read("assets/maze/band.toml"));
    let drummer = &band[band.rfind("[[members]]").unwrap()..];
    assets.write(
        "maze/band.toml",
        band.clone() + &drummer.replace("drummer", "roadie").replace("health = 120", "health = 7"),
    );
    let text = "band-role-roadie = Roadie\nband-special-roadie = A dropped amplifier\n";
    assets.write("locales/en/maze.ftl", read("assets/locales/en/maze.ftl") + text);
    for kind in ["", "-portrait"] {
        assets.write(
            &format!("art/maze/band/roadie{kind}.svg"),
            read(&format!("assets/art/maze/band/singer{kind}.svg")),
        );
    }
    let mut script = with_flags(&["--assets", &assets.path("")]);
    let game = script.run("tap platformer; tap play; tap member-5; frame; tap start; frame").game();
    assert_eq!((&game["character"], &game["health"]), (&json!("roadie"), &json!(7)));
}

#[test]
fn the_help_is_drawn_for_a_band_with_no_singer() {
    let (assets, band) = (Scratch::new(), read("assets/maze/band.toml"));
    assets.write("maze/band.toml", &band[band.find("[[members]]\nid = \"guitarist").unwrap()..]);
    let help = |flags: &[&str]| {
        with_flags(flags).run("tap platformer; tap options; tap how-to-play; wait 30").picture()
    };
    assert!(help(&["--assets", &assets.path("")]) == help(&[]));
}

#[test]
fn a_save_of_version_1_opens_whole_on_the_map_of_its_day() {
    let data = Scratch::with_fixture("maze-1");
    let mut script = start(&data);
    assert!(script.report()["notice"].is_null());
    assert_eq!(script.run("tap platformer; tap level-1").screen(), "replace");
    let game = script.run("tap keep-it; tap play").game();
    assert_eq!(
        game,
        serde_json::from_str::<Value>(&read("tests/fixtures/maze-1/expected.json")).unwrap()
    );
    let smaller = script.run("tap resume").widget("jump")[2];
    assert!(smaller < with_flags(&["--screen", "level"]).widget("jump")[2]);
    assert_eq!(script.run("tap pause; tap restart").game()["character"], "guitarist");
}

#[test]
fn a_save_of_version_2_opens_whole() {
    let data = Scratch::with_fixture("maze-2");
    let mut script = start(&data);
    assert!(script.report()["notice"].is_null());
    assert_eq!(
        script.run("tap platformer; tap play").game(),
        serde_json::from_str::<Value>(&read("tests/fixtures/maze-2/expected.json")).unwrap()
    );
    script.run("tap home; tap level-1; wait 60; tap replace; tap member-3; tap start");
    let game = script.finish_level().game();
    assert!(game["clock"].as_u64() > Some(3910));
    assert_eq!(game["best_time"], 3910);
}
