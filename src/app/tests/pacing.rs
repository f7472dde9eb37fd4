//! The app on displays of several rates, and on devices that cannot keep up. Time is simulated.

use std::sync::Arc;

use engine::render::FrameCounts;
use engine::save::{Memory, Storage};
use engine::ui::Language;
use serde_json::Value;

use super::*;

/// A window's loop, without the drawing.
pub(super) struct Display {
    pub host: Headless,
    now: Duration,
}

impl Display {
    pub fn new(launch: Launch) -> Self {
        Self { host: Headless::new(launch).unwrap(), now: Duration::ZERO }
    }

    fn frame(&mut self, interval: Duration) {
        self.now += interval;
        assert_eq!(self.host.app.next_frame(self.now), NextFrame::Now);
        self.host.app.begin_frame(self.now);
        self.host.app.end_frame(Duration::from_micros(300), FrameCounts::default(), || None);
    }

    /// Each quality that is passed through, on a device whose frames take `milliseconds`.
    fn play(&mut self, seconds: u64, mut milliseconds: impl FnMut(Quality) -> u64) -> Vec<Quality> {
        let (end, mut seen) = (self.now + Duration::from_secs(seconds), Vec::new());
        while self.now < end {
            seen.push(self.host.app.quality());
            self.frame(Duration::from_millis(milliseconds(self.host.app.quality())));
            _ = (self.host.app.stack.top().name() == "result").then(|| self.host.tap("rematch"));
        }
        seen.dedup();
        seen
    }

    /// `rate` gives the frames a second at each moment of the run.
    pub fn benchmark(&mut self, form: &str, mut rate: impl FnMut(Duration) -> f64) {
        self.host.tap(form).unwrap();
        while self.host.app.stack.top().name() == "benchmarking" {
            assert_eq!(self.host.app.quality(), Quality::Full);
            self.frame(Duration::from_secs(1).div_f64(rate(self.now)));
        }
        self.host.finish_saving();
    }
}

#[test]
fn motion_is_even_at_60_90_and_120_hertz_however_the_wakings_jitter() {
    for hertz in [59.94, 60.0, 90.0, 120.0] {
        let (mut app, mut jitter) =
            (App::new(launch(Some("bots")), displays()[2]).unwrap(), Rng::new(1, "", 0));
        let mut shown = Vec::new();
        for frame in 0..2000 {
            // Up to 3 ms late, which is over a third of a frame at 120 Hz.
            let late = Duration::from_micros(jitter.below(3000).into());
            app.begin_frame(Duration::from_secs(frame).div_f64(hertz) + late);
            shown.push(app.clock.seconds());
        }
        for step in shown[120..].windows(2).map(|pair| (pair[1] - pair[0]) * hertz) {
            assert!((step - 1.0).abs() < 0.025, "a step of {step} frames at {hertz} Hz");
        }
        assert!((shown[1999] - 1999.0 / hertz).abs() < 0.004, "the game keeps real time");
    }
}

#[test]
fn the_game_keeps_real_time_through_missed_frames_and_changes_of_rate() {
    let (mut display, mut chance) = (Display::new(launch(Some("bots"))), Rng::new(1, "", 0));
    for _ in 0..100 {
        let interval = chance.pick([8_333, 11_111, 16_667, 33_333, 50_000].into_iter()).unwrap();
        for _ in 0..=chance.below(30) {
            display.frame(Duration::from_micros(interval));
            assert!((display.host.app.clock.seconds() - display.now.as_secs_f64()).abs() < 0.025);
        }
    }
}

#[test]
fn the_picture_gives_way_only_as_far_as_it_must_and_comes_back() {
    use Quality::{FewerParticles, Full, PlainBackdrop, ReducedScale};
    let mut display = Display::new(launch(Some("bots")));
    let hot = |quality| if quality < ReducedScale { 33 } else { 16 };
    assert_eq!(display.play(15, hot), [Full, FewerParticles, PlainBackdrop, ReducedScale]);
    // It tries a better picture ever more rarely.
    assert!((4..=12).contains(&display.play(600, hot).len()));
    let recovery = [ReducedScale, PlainBackdrop, FewerParticles, Full];
    assert_eq!(display.play(400, |_| 16), recovery);
    display.play(10, hot);
    assert_eq!(display.play(45, |_| 16), recovery, "a recovery that held is not held against it");
}

#[test]
fn a_stall_now_and_then_costs_no_quality() {
    let mut frames = (0..).map(|frame| if frame % 100 == 0 { 300 } else { 16 });
    let seen = Display::new(launch(Some("bots"))).play(60, |_| frames.next().unwrap());
    assert_eq!(seen, [Quality::Full]);
}

#[test]
fn a_rate_that_the_system_caps_gets_the_full_picture_back() {
    let mut display = Display::new(launch(Some("bots")));
    assert_eq!(display.play(12, |_| 33)[4..], [Quality::HalfScale, Quality::Full]);
    assert_eq!(display.play(200, |_| 33), [Quality::Full]);
}

fn benchmark(form: &str, rate: impl FnMut(Duration) -> f64) -> Value {
    let (storage, screen) = (Arc::new(Memory::default()), Some(FirstScreen::Benchmark));
    let language = Some(Language::ENGLISH);
    Display::new(Launch { storage: storage.clone(), screen, language, ..launch(None) })
        .benchmark(form, rate);
    assert_eq!(storage.files().len(), 1, "a benchmark saves no duel and no result");
    serde_json::from_slice(&storage.read("reprieve-benchmark.json").unwrap().unwrap()).unwrap()
}

#[test]
fn the_benchmark_passes_only_a_steady_60_frames_a_second() {
    let missing_every = |period: u32| {
        let mut frames = (0..).map(move |frame| if frame % period == 0 { 30.0 } else { 60.0 });
        benchmark("short", move |_| frames.next().unwrap())["passed"] == true
    };
    assert_eq!([200, 90].map(missing_every), [true, false]);
    let steady =
        [120.0, 59.94, 55.0, 45.0].map(|rate| benchmark("short", |_| rate)["passed"] == true);
    assert_eq!(steady, [true, true, false, false]);
}

#[test]
fn the_long_benchmark_shows_the_minute_in_which_a_device_throttles() {
    let results = benchmark("long", |now| if now.as_secs() < 7 * 61 + 5 { 60.0 } else { 40.0 });
    let parts = results["parts"].as_array().unwrap();
    let slow = parts.iter().filter(|part| part["passed"] == false).map(|part| &part["minute"]);
    assert_eq!(Vec::from_iter(slow), [8, 9, 10]);
    assert!(results["passed"] == false && (parts[9]["fps"].as_f64().unwrap() - 40.0).abs() < 0.01);
}
