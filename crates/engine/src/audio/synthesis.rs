//! Turns an instrument's recipe into one short sample.

use std::f32::consts::PI;
use std::f64::consts::TAU;
use std::ops::Range;

use super::instrument::{Noise, Recipe, Tone};

/// Of every sample, whatever the device's is.
pub const SAMPLE_RATE: f32 = 32_000.0;
/// Low enough for a sample to be played half an octave up without aliasing.
const HIGHEST_HERTZ: f32 = 9_000.0;
/// Near G4. It is even, as are its octaves, so whole cycles of each harmonic fit a [`LOOP`].
const MIDDLE_HERTZ: f32 = 384.0;
/// In seconds. A held tone has settled by the start.
const LOOP: Range<f32> = 0.25..0.75;
/// A sample ends after this many decay times, about 43 dB down, and fades over the last of them.
const DECAYS: f32 = 5.0;
/// Interpolation reads one value before its place, and two after.
const GUARD: usize = 3;

pub struct Sample {
    /// They peak at 1.
    pub values: Vec<f32>,
    pub hertz: f32,
    /// How many values to go back at the end, or 0 to stop there.
    pub loop_length: usize,
}

/// A sine that starts at zero and dies away; times are in seconds.
#[derive(Clone, Copy)]
struct Partial {
    hertz: f32,
    level: f32,
    decay: f32,
}

impl Sample {
    pub fn new(recipe: &Recipe, octave: i16) -> Self {
        let hertz = MIDDLE_HERTZ * f32::from(octave - 4).exp2();
        let partials = partials(&recipe.tone, hertz);
        let is_held = matches!(recipe.tone, Tone::Held { .. } | Tone::Overdriven(_));
        let decays = partials.iter().map(|it| it.decay).chain(recipe.noise.map(|it| it.decay));
        let seconds = if is_held { LOOP.end } else { DECAYS * decays.fold(0.0, f32::max) };
        let mut values = vec![0.0; length(seconds) + GUARD];
        for partial in partials.into_iter().filter(|partial| partial.hertz < HIGHEST_HERTZ) {
            add_partial(&mut values, partial);
        }
        if let Some(noise) = recipe.noise {
            add_noise(&mut values, noise);
        }
        if !is_held {
            fade_out(&mut values, length(seconds / DECAYS));
        }
        let gain = values.iter().fold(0.0, |peak: f32, value| peak.max(value.abs())).recip();
        values.iter_mut().for_each(|value| *value *= gain);
        Self { values, hertz, loop_length: if is_held { length(LOOP.end - LOOP.start) } else { 0 } }
    }

    /// The first place that cannot be read.
    pub fn end(&self) -> usize {
        self.values.len() - GUARD
    }

    /// A Catmull-Rom spline through the values.
    pub fn at(&self, place: f64) -> f32 {
        let index = place as u32;
        let Some(&[a, b, c, d]) = self.values.get(index as usize..index as usize + 4) else {
            return 0.0;
        };
        let t = (place - f64::from(index)) as f32;
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    }
}

fn length(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

fn partials(tone: &Tone, pitch: f32) -> Vec<Partial> {
    // Small bars and short strings die sooner.
    let ring = (MIDDLE_HERTZ / pitch).powf(0.35);
    match *tone {
        Tone::Struck(modes) => modes
            .iter()
            .map(|&(ratio, level, decay)| Partial {
                hertz: pitch * ratio,
                level,
                decay: decay * ring,
            })
            .collect(),
        Tone::Plucked { at, slope, decay } => (1..=18u8)
            .map(f32::from)
            .map(|n| Partial {
                hertz: pitch * n,
                level: (PI * n * at).sin() / n.powf(slope),
                decay: decay * ring / (1.0 + (n - 1.0) * pitch / 1100.0),
            })
            .collect(),
        Tone::Overdriven(harmonics) => {
            partials(&Tone::Held { harmonics, swell: 0.001, beat: 0.0 }, pitch / 2.0)
        }
        Tone::Held { harmonics, swell, beat } => {
            let mut partials = Vec::new();
            let ranks = [(pitch, 1.0), (pitch + beat, 0.4)];
            for &(pitch, rank_level) in &ranks[..if beat > 0.0 { 2 } else { 1 }] {
                for (n, level) in (1..=u8::MAX).map(f32::from).zip(harmonics) {
                    let (hertz, level) = (pitch * n, level * rank_level);
                    partials.push(Partial { hertz, level, decay: f32::INFINITY });
                    // Less a copy that dies away, it swells; the higher ones last, as in brass.
                    partials.push(Partial { hertz, level: -level, decay: swell * n.sqrt() });
                }
            }
            partials
        }
    }
}

/// Each lane is a phasor for every 16th value, so that the loop vectorises and calls no sine.
fn add_partial(values: &mut [f32], partial: Partial) {
    const LANES: usize = 16;
    /// By then it is 87 dB down, and still far from the slow subnormal numbers.
    const SILENT_AFTER_DECAYS: f32 = 10.0;
    let phasor = |index: usize, level: f32| {
        let seconds = index as f64 / f64::from(SAMPLE_RATE);
        let size = f64::from(level) * (-seconds / f64::from(partial.decay)).exp();
        let (sin, cos) = (TAU * f64::from(partial.hertz) * seconds).sin_cos();
        ((size * cos) as f32, (size * sin) as f32)
    };
    let start: [_; LANES] = std::array::from_fn(|lane| phasor(lane, partial.level));
    let (mut cos, mut sin) = (start.map(|it| it.0), start.map(|it| it.1));
    let turn = phasor(LANES, 1.0);
    let audible = length(SILENT_AFTER_DECAYS * partial.decay).min(values.len());
    let (chunks, rest) = values[..audible].as_chunks_mut::<LANES>();
    for chunk in chunks {
        for ((value, cos), sin) in chunk.iter_mut().zip(&mut cos).zip(&mut sin) {
            *value += *sin;
            (*cos, *sin) = (*cos * turn.0 - *sin * turn.1, *cos * turn.1 + *sin * turn.0);
        }
    }
    rest.iter_mut().zip(sin).for_each(|(value, sin)| *value += sin);
}

/// White noise through two band-pass filters, each about an octave wide.
fn add_noise(values: &mut [f32], noise: Noise) {
    let tuning = (PI * noise.hertz / SAMPLE_RATE).tan();
    let feedback = 1.0 / (1.0 + tuning * (tuning + 1.0));
    // A lower band is narrower, and so holds less of the noise.
    let mut level = noise.level * (SAMPLE_RATE / noise.hertz).sqrt();
    let [fall, rise] = [noise.decay, noise.swell].map(|time| (-1.0 / (time * SAMPLE_RATE)).exp());
    let (mut swell, mut seed, mut filters) = (0.0, noise.hertz.to_bits(), [(0.0, 0.0); 2]);
    for value in values.iter_mut().take(length(10.0 * noise.decay)) {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut band = seed.cast_signed() as f32 / i32::MAX as f32;
        for (first, second) in &mut filters {
            band = feedback * (*first + tuning * (band - *second));
            *first = 2.0 * band - *first;
            *second += 2.0 * tuning * band;
        }
        *value += band * level * swell;
        (level, swell) = (level * fall, 1.0 - (1.0 - swell) * rise);
    }
}

fn fade_out(values: &mut [f32], length: usize) {
    for (index, value) in values.iter_mut().rev().take(length).enumerate() {
        *value *= index as f32 / length as f32;
    }
}
