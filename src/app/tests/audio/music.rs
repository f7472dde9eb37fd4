//! Measures the tracks as they leave the output.

use engine::audio::Tension::{Calm, Danger, SuddenDeath, Warned};
use engine::audio::testing::*;
use engine::audio::{Music, Track, Volumes};

use super::{CLICK, tracks};

/// At the written tempo.
fn seconds_of(track: Track) -> f32 {
    let score = SCORES.of(track).unwrap();
    (score.sixteenth_seconds * score.sixteenths as f64) as f32
}

/// How sharply the sound grows in each 5 ms.
fn onsets(samples: &[f32]) -> Vec<f32> {
    let edges: Vec<_> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let levels: Vec<_> = edges.chunks_exact(RATE as usize / 200).map(rms).collect();
    levels.windows(3).map(|run| (run[2] - run[0]).max(0.0)).collect()
}

/// The eighth, within 20% of `guess`, whose grid the onsets fit best. Both are in seconds.
fn eighth_seconds(onsets: &[f32], guess: f32) -> f32 {
    let fit = |period: f32| {
        let phase = |index: usize| std::f32::consts::TAU * index as f32 / (200.0 * period);
        let sum = |wave: fn(f32) -> f32| {
            onsets.iter().enumerate().map(|(index, onset)| onset * wave(phase(index))).sum::<f32>()
        };
        sum(f32::sin).hypot(sum(f32::cos))
    };
    let periods = (160..240u8).map(|step| guess * f32::from(step) / 200.0);
    periods.map(|period| (fit(period), period)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

#[test]
fn each_track_is_audible_and_unlike_the_others() {
    let prints = tracks()
        .map(|track| {
            let sound = Rig::playing(RATE, track, Calm).record(5.0);
            let [whole, phone] = [&sound, &on_a_phone(&sound)].map(|sound| decibels(rms(sound)));
            println!(
                "{track:?}: {:.0} s, {whole:.1} dBFS, {phone:.1} over 300 Hz",
                seconds_of(track)
            );
            assert!((-30.0..-24.0).contains(&phone) && whole - phone < 5.0, "{track:?}");
            spectrogram(&sound, 12).concat()
        })
        .collect::<Vec<_>>();
    let likenesses = prints.iter().enumerate().map(|(index, first)| {
        let closest = prints[..index].iter().map(|it| likeness(first, it)).fold(0.0, f32::max);
        println!("{:?} is {closest:.2} like an earlier track", tracks().nth(index).unwrap());
        closest
    });
    assert!(likenesses.fold(0.0, f32::max) < 0.5);
}

#[test]
fn each_level_of_tension_is_faster_and_busier() {
    for track in tracks() {
        let written = 2.0 * SCORES.of(track).unwrap().sixteenth_seconds as f32;
        let levels = [Calm, Warned, Danger, SuddenDeath].map(|tension| {
            let pace = tension.pace() as f32;
            let sound = Rig::playing(RATE, track, tension).record(24.0 * written / pace);
            let eighth = eighth_seconds(&onsets(&sound), written / 1.12);
            (written / eighth, decibels(rms(&on_a_phone(&sound))))
        });
        println!("{track:?}: pace and dBFS over 300 Hz {levels:.2?}");
        assert!((levels[0].0 - 1.0).abs() < 0.02, "{track:?}");
        // The same notes in less time would gain 0.4 dB a level at most; the rest is new parts.
        assert!(levels.is_sorted_by(|a, b| b.0 > 1.03 * a.0 && b.1 > a.1 + 0.5), "{track:?}");
    }
}

#[test]
fn tension_speeds_a_piece_up_without_restarting_it() {
    let opening = spectrogram(&Rig::playing(RATE, Track::TITLE, Warned).record(1.0), 12).concat();
    let [steady, changed] = [Calm, Warned].map(|tension| {
        let mut rig = Rig::playing(RATE, Track::TITLE, Calm);
        rig.skip(7.5);
        rig.mixer.set_music(Some(Music { track: Track::TITLE, tension }));
        spectrogram(&rig.record(1.0), 12).concat()
    });
    let [goes_on, restarts] = [&steady, &opening].map(|it| likeness(&changed, it));
    assert!((0.6..0.99).contains(&goes_on) && restarts < 0.5, "{goes_on} and {restarts}");
}

#[test]
fn a_pause_keeps_the_place_and_another_track_loses_it() {
    let title = Some(Music { track: Track::TITLE, tension: Calm });
    let opening = spectrogram(&Rig::playing(RATE, Track::TITLE, Calm).record(1.0), 12).concat();
    let like_the_opening_after = |between| {
        let mut rig = Rig::playing(RATE, Track::TITLE, Calm);
        rig.skip(7.0);
        rig.mixer.set_music(between);
        rig.skip(1.0);
        assert_eq!(peak(&rig.record(0.1)[480..]) == 0.0, between.is_none());
        rig.mixer.set_music(None);
        rig.skip(1.0);
        rig.mixer.set_music(title);
        likeness(&spectrogram(&rig.record(1.0), 12).concat(), &opening)
    };
    assert!(like_the_opening_after(None) < 0.5);
    assert!(like_the_opening_after(Some(Music { track: Track("plaza"), tension: Calm })) > 0.95);
}

#[test]
fn the_beat_is_the_same_for_any_size_of_buffer() {
    let [small, large] = [37, 96_000].map(|frames| {
        let mut rig = Rig::playing(RATE, Track("desert"), SuddenDeath);
        let mut sound = vec![0.0; 96_000];
        sound.chunks_mut(frames).for_each(|buffer| rig.output.fill(buffer, 1));
        sound
    });
    let difference: Vec<_> = small.iter().zip(&large).map(|(a, b)| a - b).collect();
    assert!(peak(&small) > 0.1 && peak(&difference) < 1e-4, "{}", peak(&difference));
}

#[test]
fn every_track_comes_round_on_time_with_no_click() {
    for track in tracks() {
        let mut first = Rig::playing(RATE, track, Calm);
        let mut second = Rig::playing(RATE, track, Calm);
        first.skip(0.5);
        second.skip(0.5 + seconds_of(track));
        let [first, second] =
            [first, second].map(|mut it| spectrogram(&it.record(1.5), 12).concat());
        assert!(likeness(&first, &second) > 0.95, "{track:?}");

        let mut rig = Rig::playing(CLICK_RATE, track, Calm);
        rig.skip(seconds_of(track) - 0.8);
        // The change of rate is itself a jolt, which the reverb takes a moment to forget.
        rig.record(0.6);
        let step = largest_step(&rig.record(0.5));
        println!("{track:?}: largest step at the loop {:.0} dBFS", decibels(step));
        assert!(step < CLICK, "{track:?}");
    }
}

#[test]
fn no_change_of_track_tension_or_volume_clicks() {
    let music = |track, tension| Some(Music { track, tension });
    let changes = [
        (music(Track("canals"), Calm), 100, 0.5),
        (music(Track("canals"), SuddenDeath), 100, 0.3),
        (music(Track("canals"), Calm), 30, 0.2),
        (music(Track("canals"), Calm), 0, 0.2),
        (music(Track("canals"), Calm), 100, 0.3),
        (music(Track("plaza"), Danger), 100, 0.15),
        (music(Track("desert"), Calm), 100, 0.15),
        (music(Track("canals"), Calm), 100, 0.4),
        (None, 100, 0.7),
        (music(Track("canals"), Calm), 100, 0.3),
    ];
    let mut rig = Rig::new(CLICK_RATE);
    let mut sound = Vec::new();
    for (music, percent, seconds) in changes {
        rig.mixer.set_music(music);
        rig.mixer.set_volumes(Volumes { music: percent, ..FULL });
        sound.extend(rig.record(seconds));
    }
    println!("largest step in a change: {:.0} dBFS", decibels(largest_step(&sound)));
    assert!(largest_step(&sound) < CLICK);
}

#[test]
fn a_change_of_track_overlaps_the_two() {
    let after = |before: Option<Track>, next: Option<Track>| {
        let mut rig = Rig::new(RATE);
        [(before, 1.0), (next, 0.3)].map(|(track, seconds)| {
            rig.mixer.set_music(track.map(|track| Music { track, tension: Calm }));
            rig.record(seconds)
        })
    };
    let (old, new) = (Some(Track("canals")), Some(Track("desert")));
    let [_, both] = after(old, new);
    for [_, alone] in [after(old, None), after(None, new)] {
        assert!((0.3..0.96).contains(&likeness(&both, &alone)), "{}", likeness(&both, &alone));
    }
}
