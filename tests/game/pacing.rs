//! When frames are drawn, what gives way when they are late, and the benchmark in the app.

use std::fs;

use serde_json::Value;

use crate::run::{Backend, Scratch, Script, shipped};

/// Small, since every frame is really drawn.
const TINY: &str = "device 98x211 0.25";

fn frames(script: &mut Script, steps: &str) -> u64 {
    let before = script.report()["frames"].as_u64().unwrap();
    script.run(steps).report()["frames"].as_u64().unwrap() - before
}

#[test]
fn every_menu_comes_to_rest_and_wakes_at_a_touch() {
    for screen in [
        "title",
        "help",
        "pause",
        "result",
        "ladder",
        "quick",
        "replays",
        "figures",
        "settings",
        "benchmark",
    ] {
        let mut script = Script::start(Backend::Vulkan, None, &["--screen", screen]);
        assert!(frames(script.run(TINY), "refresh 160 4") > 0, "{screen}");
        assert_eq!(frames(&mut script, "refresh 600 60"), 0, "{screen}");
        assert_eq!(frames(&mut script, "down 0 1 1; refresh 1 60"), 1, "{screen}");
    }
}

#[test]
fn a_touch_shows_on_the_next_frame_with_no_tick_between() {
    for (mut script, widget) in
        [(Script::at_title(), "play"), (Script::in_duel(&shipped("warning-yellow")), "field")]
    {
        let (before, (x, y)) = (script.run("wait 30").picture(), script.centre(widget));
        let after = script.run(format!("down 0 {} {y}", x + 60.0)).picture();
        assert!(after.differing_pixels(&before) > 300, "{widget}");
    }
}

#[test]
fn late_frames_cost_quality_in_order_and_never_change_the_match() {
    let mut slow = Script::in_duel(&shipped("bots"));
    slow.run(TINY);
    for quality in ["fewer-particles", "plain-backdrop", "reduced-scale", "half-scale"] {
        assert_eq!(slow.run("refresh 22 10").report()["quality"], quality);
    }
    let game = slow.game();
    assert!(game["tick"].as_u64() > Some(520));
    assert_eq!(
        Script::in_duel(&shipped("bots")).run(format!("wait {}", game["tick"])).game(),
        game
    );
}

#[test]
fn the_plainest_picture_still_fills_the_screen_and_touches_still_land() {
    for backend in Backend::BOTH {
        let mut script =
            Script::start(backend, Some(&shipped("reset")), &["--quality", "half-scale"]);
        script
            .run("device 780x1688 2; wait 115; device 390x844 1")
            .picture()
            .assert_snapshot("half-scale", backend);
        assert_eq!(script.run("tap pause").screen(), "pause");
    }
}

#[test]
fn battery_saver_draws_30_frames_a_second_and_answers_a_press_at_once() {
    let scratch = Scratch::new();
    let flags = ["--data-dir", &scratch.path("data")];
    Script::start(Backend::Vulkan, None, &flags).run("tap settings; tap battery-saver").report();
    let mut script = Script::start(Backend::Vulkan, Some(&shipped("warning-yellow")), &flags);
    assert_eq!(frames(script.run(TINY), "refresh 240 60"), 120);
    assert_eq!(frames(&mut script, "refresh 480 120"), 120);
    assert_eq!(frames(&mut script, "down 0 40 150; refresh 1 120"), 1);
    assert_eq!(frames(&mut script, &"move 0 50 150; refresh 1 120;".repeat(120)), 30);
    let report = script.report();
    assert!(report["quality"] == "fewer-particles" && report["game"]["tick"].as_u64() >= Some(479));
}

#[test]
fn the_benchmark_runs_from_settings_and_leaves_a_file_and_the_saved_duel() {
    let scratch = Scratch::new();
    let mut script = Script::start(Backend::Vulkan, None, &["--data-dir", &scratch.path("data")]);
    let waiting = script.run(TINY).run("tap play; tap skip; wait 200; tap pause").game();
    script.run("tap home; tap settings; tap benchmark; tap short; refresh 5 4; suspend; resume");
    assert_eq!(script.screen(), "benchmark", "an interruption abandons it");
    assert_eq!(script.run("tap short; refresh 100 4").report()["requests"]["keep_awake"], true);
    assert_eq!(script.run("refresh 140 4").screen(), "benchmark");

    let file = fs::read(scratch.path("data/reprieve-benchmark.json")).unwrap();
    let results: Value = serde_json::from_slice(&file).unwrap();
    assert!(results["passed"] == false && results["missed_percent"] == 100.0, "{results}");
    assert!(results["backend"] == "vulkan" && results["gpu_ms"]["p50"].as_f64() > Some(0.0));
    let parts = results["parts"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(parts.iter().map(|it| &it["scene"])),
        ["duel", "reset", "match", "storm"]
    );
    script.run("tap done; tap benchmark; tap short; refresh 90 4; lose-focus").report();
    let file = fs::read(scratch.path("data/reprieve-benchmark.json")).unwrap();
    let partial: Value = serde_json::from_slice(&file).unwrap();
    assert!(
        results["complete"] == true
            && partial["complete"] == false
            && partial["parts"][1].is_null()
    );
    assert_eq!(script.run("tap done; back; tap play").game(), waiting);
}
