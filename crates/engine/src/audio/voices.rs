//! Plays notes from the samples, each at its own instant, in a pool that never grows.

use kira::{Frame, Panning};

use super::instrument::{Instrument, Touch};
use super::pitch::Pitch;
use super::samples::Samples;
use super::synthesis::{SAMPLE_RATE, Sample};

/// Beyond this the oldest give way, which bounds the cost of a buffer.
const MOST_SOUNDING: usize = 48;
const GIVE_WAY_SECONDS: f32 = 0.015;
const VIBRATO_HERTZ: f32 = 5.5;
/// Vibrato grows over this time, so short notes have next to none.
const VIBRATO_SECONDS: f32 = 0.4;
/// Far below hearing. It keeps a reverb's tail out of the subnormal numbers, which are slow.
pub const NEAR_SILENCE: Frame = Frame { left: 1e-15, right: 1e-15 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    pub pitch: Pitch,
    /// The peak, where 1 is full scale.
    pub level: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// Until its release begins.
    pub seconds: f32,
    pub glide: Glide,
}

/// A note may start away from its pitch, and close on it by 1/e every `seconds`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glide {
    pub semitones: f32,
    pub seconds: f32,
}

impl Glide {
    pub const NONE: Self = Self { semitones: 0.0, seconds: 1.0 };
}

pub struct Voices {
    samples: &'static Samples,
    /// Oldest first.
    voices: Vec<Voice>,
}

impl Voices {
    /// `capacity` counts the notes that are waiting, too.
    pub fn new(capacity: usize) -> Self {
        Self { samples: Samples::shared(), voices: Vec::with_capacity(capacity) }
    }

    pub fn room(&self) -> usize {
        self.voices.capacity() - self.voices.len()
    }

    /// `delay` is in seconds from the start of the next buffer. A full pool drops the note.
    pub fn start(&mut self, note: Note, delay: f64) {
        let sample = self.samples.nearest(note.instrument, note.pitch);
        if let Some(sample) = sample.filter(|_| self.room() > 0) {
            self.voices.push(Voice::new(note, sample, delay));
        }
    }

    pub fn clear(&mut self) {
        self.voices.clear();
    }

    /// `dt` is the seconds in a frame.
    pub fn add_to(&mut self, frames: &mut [Frame], dt: f64) {
        let sounding = self.voices.iter_mut().rev().filter(|voice| voice.age > 0.0);
        sounding.skip(MOST_SOUNDING).for_each(Voice::give_way);
        self.voices.retain_mut(|voice| voice.add_to(frames, dt));
    }
}

struct Voice {
    sample: &'static Sample,
    place: f64,
    /// In values a second.
    speed: f32,
    final_speed: f32,
    glide_seconds: f32,
    gain: Frame,
    touch: Touch,
    /// In seconds, and negative while it waits.
    age: f64,
    final_age: f32,
}

impl Voice {
    fn new(note: Note, sample: &'static Sample, delay: f64) -> Self {
        let touch = note.instrument.touch();
        let final_speed = SAMPLE_RATE * note.pitch.hertz() / sample.hertz;
        Self {
            sample,
            place: 0.0,
            speed: final_speed * (note.glide.semitones / 12.0).exp2(),
            final_speed,
            glide_seconds: note.glide.seconds,
            gain: Frame::from_mono(note.level).panned(Panning(note.pan)),
            touch,
            age: -delay,
            final_age: note.seconds + touch.release,
        }
    }

    /// Shortens the release, from the level that it has reached.
    fn give_way(&mut self) {
        let left = self.final_age - self.age as f32;
        if left > GIVE_WAY_SECONDS {
            self.touch.release = GIVE_WAY_SECONDS / (left / self.touch.release).min(1.0);
            self.final_age = self.age as f32 + GIVE_WAY_SECONDS;
        }
    }

    /// Returns whether there is more to come.
    fn add_to(&mut self, frames: &mut [Frame], dt: f64) -> bool {
        let waiting = ((-self.age / dt).ceil() as usize).min(frames.len());
        self.age += waiting as f64 * dt;
        if self.place == 0.0 {
            // A note falls between two frames, and has begun by the second.
            self.place = self.age.max(0.0) * f64::from(self.speed);
        }
        let glide = (dt as f32 / self.glide_seconds).min(1.0);
        let (rise, fall) = (self.touch.attack.recip(), self.touch.release.recip());
        let end = self.sample.end() as f64;
        for frame in &mut frames[waiting..] {
            let age = self.age as f32;
            let ramp = (age * rise).min((self.final_age - age) * fall);
            *frame += self.gain * (self.sample.at(self.place) * smooth(ramp.clamp(0.0, 1.0)));
            self.speed += (self.final_speed - self.speed) * glide;
            self.place += f64::from(self.speed * self.vibrato(age)) * dt;
            self.age += dt;
            if self.place >= end {
                self.place -= self.sample.loop_length as f64;
            }
        }
        self.place < end && (self.age as f32) < self.final_age
    }

    /// As a multiple of the speed. Two parabolas stand in for a sine.
    fn vibrato(&self, age: f32) -> f32 {
        if self.touch.vibrato == 0.0 {
            return 1.0;
        }
        let cycles = age * VIBRATO_HERTZ;
        let phase = 2.0 * (cycles - cycles as i32 as f32) - 1.0;
        let depth = self.touch.vibrato * (age / VIBRATO_SECONDS).min(1.0);
        1.0 + depth * 4.0 * phase * (1.0 - phase.abs())
    }
}

/// From 0 to 1 with no corner at either end.
pub fn smooth(ramp: f32) -> f32 {
    ramp * ramp * (3.0 - 2.0 * ramp)
}
