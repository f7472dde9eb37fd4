//! The developer's keys for looking at frames.

use crate::run::{Backend, Script};

fn duel(device: &str) -> Script {
    let mut script = Script::start(Backend::Vulkan, None, &["--scenario", "scenarios/bots.json"]);
    script.run(format!("device {device} 1; wait 30"));
    script
}

#[test]
fn the_frame_times_take_room_from_the_game_and_give_it_back() {
    for (device, name) in [("390x844", "frame-times"), ("844x390", "frame-times-landscape")] {
        let mut script = duel(device);
        let before = script.report()["widgets"].take();
        let beside = script.run("key F3").report();
        assert_eq!(beside["screen"], "duel");
        assert!(
            beside["widgets"].as_array().unwrap().iter().all(|it| it["y"].as_f64() >= Some(62.0))
        );
        script.run("key Digit2; key F7").picture().assert_snapshot(name, Backend::Vulkan);
        assert_eq!(script.run("key F3").report()["widgets"], before);
    }
}

#[test]
fn a_layer_can_be_switched_off_only_while_the_frame_times_are_shown() {
    let mut script = duel("390x844");
    // A change of layout clears the particles.
    let whole = script.run("key F3; key F3").picture();
    assert_eq!(script.run("key Digit3").picture().differing_pixels(&whole), 0);
    let shown = script.run("key F3").picture();
    assert!(script.run("key Digit3").picture().differing_pixels(&shown) > 20_000);
    assert_eq!(script.run("key Digit3").picture().differing_pixels(&shown), 0);
    assert_eq!(script.run("key Digit3; key F3").picture().differing_pixels(&whole), 0);
}

#[test]
fn the_overdraw_view_comes_and_goes_and_outlasts_a_lost_gpu() {
    let mut script = duel("390x844");
    let usual = script.run("frame; frame; frame; frame; frame").picture();
    script.run("key F4; lose-gpu").picture().assert_snapshot("overdraw", Backend::Vulkan);
    assert_eq!(script.run("frame; key F4; frame").picture().differing_pixels(&usual), 0);
}

#[test]
fn a_120_hertz_display_gets_120_frames_a_second_and_each_shows_motion() {
    let mut script = Script::start(Backend::Vulkan, None, &["--scene", "match"]);
    script.run("device 135x292 0.33; wait 30; refresh 10 120");
    let before = script.report()["frames"].as_u64().unwrap();
    assert_eq!(script.run("refresh 120 120").report()["frames"], before + 120);
    let pictures = [(); 4].map(|()| script.run("refresh 1 120").picture());
    assert!(pictures.windows(2).all(|pair| pair[0].differing_pixels(&pair[1]) > 100));
}
