//! Suspends, lost surfaces and devices, and what the app asks of its device.

use std::fs;

use serde_json::json;

use crate::fields::*;
use crate::run::{Backend, Scratch, Script, reprieve, shipped};

#[test]
fn a_hundred_suspends_and_a_lost_device_leave_the_same_picture() {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, Some(&shipped("reset")), &[]);
        let before = script.run("wait 104; suspend; resume").picture();
        for cycle in 1..=100 {
            assert_eq!(script.run("suspend; wait 30; tap resume; frame").report()["frames"], cycle);
            script.run("resume; frame");
        }
        assert!(script.picture() == before, "{backend:?}");
        assert!(script.run("lose-surface").picture() == before, "{backend:?}");
        assert!(script.run("suspend; lose-gpu; resume").picture() == before, "{backend:?}");
    }
}

#[test]
fn a_device_lost_in_mid_effect_leaves_the_same_picture() {
    for backend in Backend::BOTH {
        let mut script = Script::start(backend, Some(&shipped("reset")), &[]);
        let before = script.run("wait 104").picture();
        assert!(script.run("lose-gpu").picture() == before, "{backend:?}");
    }
}

#[test]
fn time_spent_hidden_costs_no_tick() {
    for hidden in 0..6 {
        let mut script = Script::in_duel(&json!({}));
        script.run(format!("wait 10; suspend; wait {hidden}; resume; tap resume; wait 90"));
        for tick in 11..15 {
            assert_eq!(script.run("wait 1").game()["tick"], tick);
        }
    }
}

#[test]
fn a_rotation_while_hidden_shows_on_resume() {
    let mut script = Script::in_duel(&json!({}));
    script.run("frame; suspend; device 844x390 1 0 47 21 47; resume; tap resume");
    assert_eq!(script.picture().width, 844);
    assert!(script.widget("field")[0] >= 47.0);
}

fn adapter(script: &mut Script) -> String {
    script.run("frame").report()["adapter"].as_str().unwrap().into()
}

#[test]
fn without_vulkan_gles_takes_over() {
    let mut command = reprieve();
    command
        .env_remove("WGPU_BACKEND")
        .envs([("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")]);
    assert!(adapter(&mut Script::through(command, None, &[])).contains("(gl,"));
}

#[test]
fn after_a_start_that_never_finished_gles_is_used_from_then_on() {
    let data = Scratch::new();
    let start = || {
        let mut command = reprieve();
        command.env_remove("WGPU_BACKEND");
        adapter(&mut Script::through(command, None, &["--data-dir", &data.path("")]))
    };
    assert!(start().contains("(vulkan,") && start().contains("(vulkan,"));

    // A Vulkan driver that never answers: the loader waits on the pipe until the process is killed.
    let pipe = data.path("driver.json");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut command = reprieve();
    command
        .env_remove("WGPU_BACKEND")
        .envs([("VK_ICD_FILENAMES", &pipe), ("VK_DRIVER_FILES", &pipe)]);
    let script = data.write("script", "frame");
    let mut hung = command.args(["script", &script, "--data-dir", &data.path("")]).spawn().unwrap();
    let reached_the_driver = fs::OpenOptions::new().write(true).open(&pipe).unwrap();
    hung.kill().unwrap();
    hung.wait().unwrap();
    drop(reached_the_driver);

    assert!(start().contains("(gl,") && start().contains("(gl,"));
}

#[test]
fn the_screen_is_kept_on_only_in_play() {
    let mut script = Script::at_title();
    for (steps, is_kept_on) in [
        ("wait 1", false),
        ("tap play; tap skip", true),
        ("tap pause", false),
        ("tap resume", true),
        ("suspend", false),
    ] {
        assert_eq!(script.run(steps).report()["requests"]["keep_awake"], is_kept_on, "{steps}");
    }
}

#[test]
fn back_leaves_the_app_only_from_the_title() {
    let mut script = Script::at_title();
    assert_eq!(script.run("tap help; back").report()["requests"]["leave"], false);
    assert_eq!(script.run("back").report()["requests"]["leave"], true);
    assert_eq!(script.report()["requests"]["leave"], false);
}

#[test]
fn the_player_feels_their_own_pops_gems_and_resets_and_not_the_rivals() {
    let popping = |cells| json!({ "field": with(stack(5), 5, 4, cells), "shots": [red(1)] });
    for (scenario, felt) in [
        (solo(0, popping("R R")), json!("light")),
        (solo(0, popping("R* R")), json!("medium")),
        (solo(0, filling(0)), json!("heavy")),
        (quiet(0, json!({}), popping("R* R")), json!(null)),
    ] {
        assert_eq!(Script::in_duel(&scenario).run("wait 30").report()["requests"]["haptic"], felt);
    }
}
