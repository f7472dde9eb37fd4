//! Links, the clipboard, and the log of a crash.

use std::fs;

use crate::run::{Backend, Scratch, Script, reprieve};

#[test]
fn a_link_opens_its_place_and_a_duel_waits() {
    let mut script = Script::at_title();
    let tick = script.run("tap play; tap skip; wait 200").game()["tick"].take();
    let places = [("puzzles", "puzzles"), ("LADDER/", "ladder"), ("maze?from=chat", "platformer")];
    for (place, screen) in places {
        assert_eq!(script.run(format!("link Reprieve://{place}")).screen(), screen);
    }
    assert_eq!(script.run("back; tap play").game()["tick"], tick);
    assert_eq!(
        Script::start(Backend::Vulkan, None, &["--link", "reprieve://chess"]).screen(),
        "chess"
    );
}

#[test]
fn a_link_that_leads_nowhere_says_so_and_interrupts_nothing() {
    for link in ["reprieve://", "reprieve://settings", "reprieve://join/host", "https://chess", "é"]
    {
        let report = Script::at_title().run(format!("tap play; link {link}")).report();
        assert!(report["screen"] == "tutorial" && report["notice"].is_string(), "{link}");
    }
}

#[test]
fn an_invitation_that_is_shared_and_pasted_fills_in_the_code_and_calls_nobody_unasked() {
    let mut host = Script::at_title();
    let hosting = host.run("tap versus; tap host; tap share").report();
    let (message, code) = (hosting["clipboard"].as_str().unwrap(), &hosting["game"]["code"]);
    assert!(message.contains(code.as_str().unwrap()));
    for pasted in [&message.replace('\n', " "), code.as_str().unwrap()] {
        let mut guest = Script::at_title();
        guest.run(format!(
            "tap versus; tap join; tap key-1; clipboard {pasted}; tap paste; wait 60"
        ));
        assert_eq!(&guest.game()["code"], code);
        assert_eq!(guest.count_sockets(), 0);
        assert_eq!(guest.run("tap join; wait 1").count_sockets(), 1);
    }
}

#[test]
fn a_link_brings_a_whole_address_or_a_code_with_spaces_and_clears_an_old_complaint() {
    for (detail, code) in
        [("127.0.0.1:4000.", "127.0.0.1:4000"), ("303%20635%20000", "303 635 000")]
    {
        let mut script = Script::at_title();
        script.run(format!("link reprieve://nowhere; link reprieve://join/{detail}"));
        let report = script.report();
        assert!(report["game"]["code"] == code && report["notice"].is_null(), "{report}");
    }
}

#[test]
fn a_level_can_be_pasted_and_an_empty_clipboard_is_told_of() {
    let mut script = Script::at_title();
    let report = script.run("tap puzzles; tap import-set; tap paste").report();
    assert_eq!(report["notice"], "There is no text to paste.");
    script.run("clipboard 1 1 2 2 3 3 4 4; tap import-set; tap paste; tap levels; tap play");
    assert_eq!(script.screen(), "puzzle");
}

#[test]
fn the_log_of_a_crash_is_offered_once_and_goes_nowhere_unasked() {
    for (answer, is_shared) in
        [("tap share-log; tap done", true), ("tap no-thanks", false), ("back", false)]
    {
        let scratch = Scratch::new();
        scratch.write("crash.txt", "panicked");
        let start = || Script::start(Backend::Vulkan, None, &["--data-dir", &scratch.path("")]);
        let mut script = start();
        assert_eq!(script.screen(), "crashed");
        assert_eq!(script.run(answer).screen(), "title");
        let shared = fs::read_to_string(scratch.path("reprieve-crash.txt")).ok();
        assert_eq!(shared.as_deref(), is_shared.then_some("panicked"));
        assert_eq!(start().screen(), "title");
    }
}

#[test]
fn the_log_is_plain_text() {
    let scratch = Scratch::new();
    let output =
        reprieve().args(["script", &scratch.write("steps", "drop absent.txt")]).output().unwrap();
    assert!(output.stderr.starts_with(b" WARN absent.txt"), "{output:?}");
}

#[test]
fn safe_graphics_draws_with_gles_and_says_when_it_cannot() {
    let mut script = Script::through(reprieve(), None, &[]);
    let switch = "tap safe-graphics; frame";
    let adapter = |script: &mut Script| script.report()["adapter"].as_str().unwrap().to_owned();
    assert!(
        adapter(script.run(format!("frame; tap settings; tap device; {switch}"))).contains("(gl,")
    );
    assert!(adapter(script.run(switch)).contains("(vulkan,"));
    assert!(script.report()["notice"].is_null());

    let mut script = Script::at_title();
    script.run(format!("frame; tap settings; tap device; {switch}"));
    assert!(script.report()["notice"].as_str().unwrap().contains("nothing has changed"));
}
