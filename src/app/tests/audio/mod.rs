//! Measures the effects and the mix as they leave the output. `--nocapture` prints the figures.

mod music;
mod scores;

use engine::audio::testing::*;
use engine::audio::*;

use crate::games::GAMES;

fn cues() -> impl Iterator<Item = Cue> + Clone {
    Cue::ALL.iter().chain(GAMES.iter().flat_map(|game| game.cues)).copied()
}

fn cue(name: &str) -> Cue {
    cues().find(|cue| cue.name == name).unwrap()
}

fn tracks() -> impl Iterator<Item = Track> {
    [Track::TITLE].into_iter().chain(GAMES.iter().flat_map(|game| game.tracks).copied())
}

/// Of full scale: 60 dB down.
const CLICK: f32 = 0.001;

fn pop(step: u8) -> Effect {
    Effect { step, ..cue("pop").into() }
}

fn cents(hertz: f32, expected: f32) -> f32 {
    1200.0 * (hertz / expected).log2().abs()
}

#[test]
fn every_cue_is_audible_on_a_phone_and_none_needs_the_limiter() {
    for cue in cues() {
        let sound = Rig::sounding(RATE, cue).record(1.5);
        let (whole, phone) = (loudness(&sound), loudness(&on_a_phone(&sound)));
        println!("{cue:?}: {whole:.1} dBFS, {phone:.1} over 300 Hz, peak {:.2}", peak(&sound));
        assert!((-27.0..-10.0).contains(&phone) && whole - phone < 8.0, "{cue:?}");
        assert!(peak(&sound) < 0.99 * CEILING, "{cue:?}");
    }
}

#[test]
fn every_cue_differs_from_every_other_in_spectrum_over_time() {
    let print = |cue| spectrogram(&on_a_phone(&Rig::sounding(RATE, cue).record(1.2)), 3).concat();
    let prints = Vec::from_iter(cues().map(|cue| (cue, print(cue))));
    let pairs = prints.iter().enumerate().flat_map(|(index, (a, first))| {
        prints[..index].iter().map(move |(b, second)| (likeness(first, second), a, b))
    });
    let closest = pairs.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("closest cues: {closest:?}");
    assert!(closest.0 < 0.8, "{closest:?}");
}

#[test]
fn pops_rise_up_the_pentatonic_scale_and_then_hold() {
    for step in (0..=HIGHEST_STEP).chain([u8::MAX]) {
        let hertz = pitch(&Rig::sounding(RATE, pop(step)).record(0.25)[2400..], RATE);
        let expected = Pitch::pentatonic(step.min(HIGHEST_STEP).into()).hertz();
        assert!(cents(hertz, expected) < 15.0, "step {step}: {hertz} Hz, not {expected}");
    }
}

#[test]
fn effects_move_into_the_key_of_the_music() {
    for (track, expected) in
        [(Track::TITLE, 523.25), (Track("plaza"), 587.33), (Track("canals"), 440.0)]
    {
        let mut rig = Rig::playing(RATE, track, Tension::Calm);
        rig.mixer.set_volumes(Volumes { music: 0, effects: 100 });
        rig.mixer.play(pop(0));
        let hertz = pitch(&rig.record(0.25)[2400..], RATE);
        assert!(cents(hertz, expected) < 15.0, "{track:?}: {hertz} Hz");
    }
}

#[test]
fn every_sample_rate_keeps_pitch_and_time() {
    for rate in [8_000, 22_050, 44_100, 48_000, 96_000] {
        let sound = Rig::sounding(rate, Effect { delay: 0.25, ..pop(4) }).record(0.55);
        let onset = sound.iter().position(|sample| sample.abs() > 0.001).unwrap();
        // The limiter holds back 95 frames.
        assert!(((onset - 95) as f32 / rate as f32 - 0.25).abs() < 0.001, "{rate}: frame {onset}");
        assert!(cents(pitch(&sound[onset + rate as usize / 20..], rate), 880.0) < 10.0, "{rate}");
    }
}

#[test]
fn the_rival_is_quieter() {
    let [near, far] = [false, true].map(|is_distant| {
        loudness(&Rig::sounding(RATE, Effect { is_distant, ..pop(0) }).record(0.2))
    });
    assert!((6.0..12.0).contains(&(near - far)), "{near} and {far}");
}

#[test]
fn a_cut_is_measured_as_a_click() {
    let mut sound = Rig::sounding(CLICK_RATE, pop(0)).record(1.0);
    let faint = sound.iter().rposition(|sample| sample.abs() > 3.0 * CLICK).unwrap();
    sound[faint + 1..].fill(0.0);
    assert!(largest_step(&sound) > CLICK);
}

#[test]
fn no_cue_clicks_and_each_dies_away() {
    let mut largest = 0.0f32;
    for cue in cues() {
        let mut rig = Rig::sounding(CLICK_RATE, Effect { delay: 0.005, ..cue.into() });
        let mut sound = rig.record(0.2);
        while peak(&sound[sound.len() - 9600..]) > CLICK / 4.0 {
            assert!(sound.len() < 4 * CLICK_RATE as usize, "{cue:?} goes on");
            sound.extend(rig.record(0.05));
        }
        largest = largest.max(largest_step(&sound));
        assert!(largest < CLICK, "{cue:?}: {largest}");
    }
    println!("largest step in a cue: {:.0} dBFS", decibels(largest));
}

#[test]
fn everything_at_once_neither_clips_nor_clicks() {
    let mut rig = Rig::playing(CLICK_RATE, Track("underworld"), Tension::SuddenDeath);
    let mut sound = rig.record_channels(0.4, 2);
    for burst in 0..4 {
        (0..40).for_each(|_| rig.mixer.play([cue("bomb"), cue("pop")][burst % 2].into()));
        cues().cycle().take(500).for_each(|cue| rig.mixer.play(cue.into()));
        sound.extend(rig.record_channels(0.2, 2));
    }
    let left: Vec<_> = sound.iter().step_by(2).copied().collect();
    println!("all at once: peak {}, step {:.0} dBFS", peak(&sound), decibels(largest_step(&left)));
    assert!((0.8..CEILING + 1e-4).contains(&peak(&sound)));
    assert!(largest_step(&left) < CLICK);
}

#[test]
fn a_volume_of_zero_is_exact_silence_for_its_own_bus() {
    let after_change = |volumes, has_music: bool, has_effect: bool| {
        let mut rig = Rig::new(RATE);
        rig.mixer.set_music(
            has_music.then_some(Music { track: Track("plaza"), tension: Tension::Calm }),
        );
        if has_effect {
            rig.mixer.play(Cue::VICTORY.into());
        }
        rig.record(0.3);
        rig.mixer.set_volumes(volumes);
        rig.record(0.15);
        peak(&rig.record_channels(0.3, 2))
    };
    assert_eq!(after_change(Volumes { music: 0, effects: 0 }, true, true), 0.0);
    assert_eq!(after_change(Volumes { music: 0, effects: 100 }, true, false), 0.0);
    assert_eq!(after_change(Volumes { music: 100, effects: 0 }, false, true), 0.0);
    assert!(after_change(Volumes { music: 1, effects: 0 }, true, false) > 0.0);
    assert!(after_change(Volumes { music: 0, effects: 1 }, false, true) > 0.0);
}

#[test]
fn a_muted_game_never_makes_a_first_sound() {
    let (mut mixer, mut output) = Mixer::new(SCORES.clone(), RATE);
    mixer.set_music(Some(Music { track: Track::TITLE, tension: Tension::Calm }));
    mixer.play(Cue::GO.into());
    let mut samples = [1.0; 9600];
    output.fill(&mut samples[..4800], 2);
    mixer.set_volumes(Volumes { music: 0, effects: 0 });
    output.fill(&mut samples[4800..], 2);
    assert_eq!(peak(&samples), 0.0);
}

#[test]
fn odd_requests_and_buffers_do_no_harm() {
    for rate in [0, RATE] {
        let (mut mixer, mut output) = Mixer::new(SCORES.clone(), rate);
        mixer.set_volumes(Volumes { music: u8::MAX, effects: u8::MAX });
        for delay in [f32::NAN, f32::INFINITY, -1.0] {
            mixer.play(Effect { cue: cue("ice"), step: u8::MAX, delay, is_distant: false });
        }
        for (length, channels) in [(0, 2), (5, 0), (4801, 2), (4801, 6)] {
            let mut samples = vec![f32::NAN; length];
            output.fill(&mut samples, channels);
            assert!(peak(&samples) < CEILING);
        }
    }
}

#[test]
fn the_lists_are_in_order_and_the_samples_are_small() {
    assert!(Instrument::ALL.iter().enumerate().all(|(index, &it)| it as usize == index));
    println!("samples: {} bytes", Samples::shared().bytes());
    assert!(Samples::shared().bytes() < 6_000_000);
}
