//! Renders through a mixer as a device would, and measures what comes out.

#![allow(clippy::unwrap_used)]

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

pub use super::cue::HIGHEST_STEP;
pub use super::limiter::CEILING;
pub use super::pitch::Pitch;
pub use super::samples::Samples;
pub use super::score::{Score, melody_over_chords};
use crate::Source;
use crate::audio::{Effect, Mixer, Music, Output, Scores, Tension, Track, Volumes};

pub const RATE: u32 = 48_000;
/// So far above anything that an instrument makes that a step in the wave stands out.
pub const CLICK_RATE: u32 = 192_000;
pub const FULL: Volumes = Volumes { music: 100, effects: 100 };
const WINDOW: usize = 2048;

/// Of every file under `assets/music/`.
pub static SCORES: LazyLock<Scores> = LazyLock::new(|| {
    let source = Source::checkout();
    let files = std::fs::read_dir(source.folder.as_ref().unwrap().join("music")).unwrap();
    let names = files.map(|file| file.unwrap().path().file_stem().unwrap().display().to_string());
    Scores::load(&source, names.map(|name| Track(name.leak()))).unwrap()
});

pub struct Rig {
    pub mixer: Mixer,
    pub output: Output,
    rate: u32,
}

impl Rig {
    pub fn new(rate: u32) -> Self {
        let (mut mixer, output) = Mixer::new(SCORES.clone(), rate);
        mixer.set_volumes(FULL);
        let mut rig = Self { mixer, output, rate };
        rig.record(0.01);
        rig
    }

    pub fn sounding(rate: u32, effect: impl Into<Effect>) -> Self {
        let mut rig = Self::new(rate);
        rig.mixer.play(effect.into());
        rig
    }

    pub fn playing(rate: u32, track: Track, tension: Tension) -> Self {
        let mut rig = Self::new(rate);
        rig.mixer.set_music(Some(Music { track, tension }));
        rig
    }

    /// In mono, as a phone's speaker has it.
    pub fn record(&mut self, seconds: f32) -> Vec<f32> {
        self.record_channels(seconds, 1)
    }

    pub fn record_channels(&mut self, seconds: f32, channels: u16) -> Vec<f32> {
        let width = usize::from(channels);
        let mut samples = vec![f32::NAN; (seconds * self.rate as f32) as usize * width];
        samples.chunks_mut(480 * width).for_each(|buffer| self.output.fill(buffer, channels));
        samples
    }

    /// Passes the time cheaply, at a low rate.
    pub fn skip(&mut self, seconds: f32) {
        const SKIP_RATE: u32 = 1_000;
        self.output.renderer.as_mut().unwrap().on_change_sample_rate(SKIP_RATE);
        self.output.fill(&mut vec![0.0; (seconds * SKIP_RATE as f32) as usize], 1);
        self.output.renderer.as_mut().unwrap().on_change_sample_rate(self.rate);
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

pub fn decibels(level: f32) -> f32 {
    20.0 * level.log10()
}

/// In dBFS, of the loudest 50 ms at [`RATE`].
pub fn loudness(samples: &[f32]) -> f32 {
    decibels(samples.windows(RATE as usize / 20).step_by(240).map(rms).fold(0.0, f32::max))
}

/// Takes away 24 dB an octave under 300 Hz, at [`RATE`].
pub fn on_a_phone(samples: &[f32]) -> Vec<f32> {
    let tuning = 2.0 * (PI * 300.0 / RATE as f32).sin();
    let mut filters = [(0.0, 0.0); 2];
    let pass = |&sample: &f32| {
        filters.iter_mut().fold(sample, |sample, (low, band)| {
            *low += tuning * *band;
            let high = sample - *low - 1.414 * *band;
            *band += tuning * high;
            high
        })
    };
    samples.iter().map(pass).collect()
}

/// The height of the largest step, at [`CLICK_RATE`]. A sixth difference is ten times any step, and
/// about a thousandth of a tone at 10 kHz. Bright sounds leave a steady ripple in it, so a step
/// counts by how far it stands above twice the ripple of the 8 ms around it.
pub fn largest_step(samples: &[f32]) -> f32 {
    const WEIGHTS: [f32; 7] = [1.0, -6.0, 15.0, -20.0, 15.0, -6.0, 1.0];
    let difference = |run: &[f32]| run.iter().zip(WEIGHTS).map(|(a, b)| a * b).sum::<f32>().abs();
    let differences: Vec<_> = samples.windows(WEIGHTS.len()).map(difference).collect();
    let cells: Vec<_> = differences.chunks(64).map(peak).collect();
    let excess = |run: &[f32]| run[12] - 2.0 * peak(&run[..11]).max(peak(&run[14..]));
    cells.windows(25).map(excess).fold(0.0, f32::max) / 10.0
}

/// The strongest frequency, in Hz.
pub fn pitch(samples: &[f32], rate: u32) -> f32 {
    let mut padded = samples.to_vec();
    padded.resize(4 * samples.len().next_power_of_two(), 0.0);
    let bins = power(&padded);
    let strongest = (0..bins.len()).max_by(|&a, &b| bins[a].total_cmp(&bins[b])).unwrap();
    strongest as f32 * rate as f32 / padded.len() as f32
}

/// For each window in turn, the level in each of `bands_an_octave` bands from 200 Hz to 12.8 kHz.
pub fn spectrogram(samples: &[f32], bands_an_octave: usize) -> Vec<Vec<f32>> {
    let taper: Vec<_> = (0..WINDOW).map(|at| (PI * at as f32 / WINDOW as f32).sin()).collect();
    let band_of = |bin: usize| {
        let octaves = (bin as f32 * RATE as f32 / WINDOW as f32 / 200.0).log2();
        (0.0..6.0).contains(&octaves).then_some((octaves * bands_an_octave as f32) as usize)
    };
    let bands: Vec<_> = (0..WINDOW / 2).map(band_of).collect();
    let padded = [&[0.0; WINDOW / 2], samples].concat();
    let column = |window: &[f32]| {
        let tapered: Vec<_> = window.iter().zip(&taper).map(|(a, b)| a * b).collect();
        let mut column = vec![0.0; 6 * bands_an_octave];
        for (power, band) in power(&tapered).into_iter().zip(&bands) {
            band.iter().for_each(|&band| column[band] += power);
        }
        column.into_iter().map(f32::sqrt).collect()
    };
    padded.windows(WINDOW).step_by(WINDOW / 2).map(column).collect()
}

/// The cosine between two lists: 1 for the same shape at any level.
pub fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

/// The lower half of a Fourier transform, squared. The length must be a power of two.
fn power(samples: &[f32]) -> Vec<f32> {
    let count = samples.len();
    let reversed = |index: usize| index.reverse_bits() >> (usize::BITS - count.ilog2());
    let mut bins: Vec<_> = (0..count).map(|index| (samples[reversed(index)], 0.0)).collect();
    for half in (0..count.ilog2()).map(|stage| 1 << stage) {
        for offset in 0..half {
            let (sin, cos) = (-TAU * offset as f32 / (2 * half) as f32).sin_cos();
            for index in (offset..count).step_by(2 * half) {
                let (even, odd) = (bins[index], bins[index + half]);
                let turned = (odd.0 * cos - odd.1 * sin, odd.0 * sin + odd.1 * cos);
                bins[index] = (even.0 + turned.0, even.1 + turned.1);
                bins[index + half] = (even.0 - turned.0, even.1 - turned.1);
            }
        }
    }
    bins[..count / 2].iter().map(|bin| bin.0 * bin.0 + bin.1 * bin.1).collect()
}
