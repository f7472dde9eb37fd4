//! What the app sounds like, from a script's reports and recordings.

use serde_json::{Value, json};

use crate::fields::*;
use crate::run::{Scratch, Script, shipped};
use crate::settings::with_settings;

/// The greatest sample of the next `ticks`.
fn peak(script: &mut Script, ticks: u32) -> f32 {
    let scratch = Scratch::new();
    script.run(format!("record {ticks} {}", scratch.path("a sound.wav"))).report();
    let mut reader = hound::WavReader::open(scratch.path("a sound.wav")).unwrap();
    assert_eq!(reader.duration(), ticks * 800);
    reader.samples::<f32>().map(|sample| sample.unwrap().abs()).fold(0.0, f32::max)
}

#[test]
fn a_double_reset_at_full_volume_is_loud_and_does_not_clip() {
    let data = Scratch::new();
    let mut script =
        with_settings(&data, "tap music-up; tap effects-up", Some(&shipped("double-reset")));
    assert!((0.2..0.95).contains(&peak(&mut script, 400)));
}

#[test]
fn muting_is_exact_silence_and_each_volume_mutes_only_its_own() {
    let heard = |muted: &[&str]| {
        let (data, steps) =
            (Scratch::new(), muted.iter().map(|it| format!("tap {it}-down;").repeat(4)));
        let mut script = with_settings(&data, &String::from_iter(steps), Some(&solo(0, json!({}))));
        [peak(&mut script, 60), peak(script.run("tap field"), 20)].map(|peak| peak > 0.0)
    };
    assert_eq!(heard(&["music", "effects"]), [false, false]);
    assert_eq!(heard(&["music"]), [false, true]);
    assert_eq!(heard(&["effects"]), [true, true]);
}

#[test]
fn a_suspended_or_paused_game_falls_silent() {
    for steps in ["suspend", "tap pause"] {
        let mut script = Script::in_duel(&shipped("bots"));
        assert!(peak(&mut script, 120) > 0.02);
        peak(script.run(steps), 180);
        assert!(peak(&mut script, 60) < 0.0001, "{steps}");
        assert!(peak(script.run("resume; tap resume"), 120) > 0.02);
    }
}

#[test]
fn the_music_is_the_arenas_and_tightens_with_the_danger() {
    assert_eq!(
        Script::at_title().report()["music"],
        json!({ "track": "title", "tension": "calm" })
    );
    for (scenario, track, tension) in [
        (shipped("bots"), "underworld", "calm"),
        (shipped("warning-yellow"), "canals", "warned"),
        (shipped("warning-red"), "canals", "danger"),
        (json!({ "arena": 4, "clock": 9000 }), "desert", "sudden_death"),
    ] {
        let music = Script::in_duel(&scenario).report()["music"].take();
        assert_eq!(music, json!({ "track": track, "tension": tension }));
    }
}

#[test]
fn a_shot_and_a_reset_are_heard_as_they_happen() {
    let cues =
        |scenario: Value| Script::in_duel(&scenario).run("wait 80").report()["sounds"].take();
    let field = with(with(stack(5), 5, 4, "R* R"), 6, 4, "B");
    let field = with(field, 5, 3, "-");
    assert_eq!(
        cues(solo(0, json!({ "field": with(field, 6, 5, "R"), "shots": [red(1)] }))),
        json!(["fire", "pop", "pop", "pop", "pop", "drop", "pressure_sent", "gem"])
    );
    assert_eq!(
        cues(solo(0, filling(4))),
        json!(["warning", "row", "freeze", "gems_lost", "dissolve", "shield"])
    );
}
