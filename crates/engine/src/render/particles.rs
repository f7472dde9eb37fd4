//! A ring of particle births. The shader works out the rest, so a particle is uploaded only once.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::Rgba;

pub(super) const CAPACITY: usize = 1 << 15;
/// Shader time wraps after this many seconds, well before an `f32` grows coarse.
pub(super) const TIME_PERIOD: f32 = 256.0;

// The forms, as the shader numbers them.
const SPARK: f32 = 0.0;
const PETAL: f32 = 1.0;
const SHARD: f32 = 2.0;
const SMOKE: f32 = 3.0;
const TRAIL: f32 = 4.0;
const HOMING: f32 = 5.0;

/// The share of its speed, weight and spin that a calm particle keeps.
const CALM: f32 = 0.25;

/// Lengths are in dp, and times in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    pub position: Vec2,
    pub velocity: Vec2,
    /// Downwards, against a constant drag.
    pub gravity: f32,
    /// From now until it appears.
    pub delay: f32,
    pub life: f32,
    pub radius: f32,
    pub form: Form,
    pub colour: Rgba,
}

/// What a particle looks like, and how it moves. Spins are in radians a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Spark,
    Petal {
        spin: f32,
    },
    /// A sliver with sharp corners.
    Shard {
        spin: f32,
    },
    /// It swells as it thins.
    Smoke,
    /// A spark that is drawn out along its path.
    Trail,
    /// It flies out, is drawn to `target`, and dies there. It has no weight.
    Homing {
        target: Vec2,
    },
}

/// See shaders/particles.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Birth {
    position: [f32; 2],
    velocity: [f32; 2],
    time: f32,
    life: f32,
    radius: f32,
    form: f32,
    /// Gravity and spin; or the target.
    motion: [f32; 2],
    colour: [u8; 4],
}

impl Birth {
    /// As the shader finds it, but with a trail and a homing particle stretched as far as they can be.
    fn area(&self, age: f32) -> f32 {
        const LONGEST: f32 = 5.0 * 0.7;
        let spent = age / self.life;
        let shrunk = |by: f32| (1.0 - spent * spent * by).powi(2);
        let share = match self.form {
            PETAL | SHARD => {
                shrunk(0.4) * (0.25 + 0.35 * (self.motion[1] * (age + 1.0) * 0.7).cos().abs())
            }
            SMOKE => (0.5 + spent.sqrt()).powi(2),
            TRAIL => shrunk(0.8) * LONGEST,
            HOMING => LONGEST,
            _ => shrunk(0.8),
        };
        27f32.sqrt() * self.radius.powi(2) * share
    }
}

pub struct Particles {
    pub(super) ring: Vec<Birth>,
    /// The particles that may still be alive, numbered from the first that was ever emitted.
    pub(super) live: Range<u64>,
    /// Wrapped by [`TIME_PERIOD`].
    pub(super) time: f32,
    /// Of every so many particles, one is born. It is 1 unless the device needs to be spared.
    pub thinning: u32,
    /// For reduced motion: particles then drift where they would fly.
    pub is_calm: bool,
    skipped: u32,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            ring: vec![Birth::zeroed(); CAPACITY],
            live: 0..0,
            time: 0.0,
            thinning: 1,
            is_calm: false,
            skipped: 0,
        }
    }
}

impl Particles {
    /// When the ring is full, the oldest particle gives way.
    #[inline]
    pub fn emit(&mut self, particle: Particle) {
        self.skipped += 1;
        if self.skipped < self.thinning {
            return;
        }
        self.skipped = 0;
        let Particle { position, velocity, gravity, delay, life, radius, form, colour } = particle;
        let vigour = if self.is_calm { CALM } else { 1.0 };
        let falling = |spin: f32| [gravity * vigour, spin * vigour];
        let (form, motion) = match form {
            Form::Spark => (SPARK, falling(0.0)),
            Form::Petal { spin } => (PETAL, falling(spin)),
            Form::Shard { spin } => (SHARD, falling(spin)),
            Form::Smoke => (SMOKE, falling(0.0)),
            Form::Trail => (TRAIL, falling(0.0)),
            Form::Homing { .. } if self.is_calm => return,
            Form::Homing { target } => (HOMING, target.into()),
        };
        self.ring[slot(self.live.end)] = Birth {
            position: position.into(),
            velocity: (velocity * vigour).into(),
            time: self.time + delay,
            life,
            radius,
            motion,
            form,
            colour: colour.bytes(),
        };
        self.live.end += 1;
        self.live.start = self.live.start.max(self.live.end.saturating_sub(CAPACITY as u64));
    }

    /// Moves the clock forward to `seconds`, and forgets the oldest particles if they have died.
    pub fn set_time(&mut self, seconds: f64) {
        self.time = (seconds % f64::from(TIME_PERIOD)) as f32;
        while !self.live.is_empty() && self.has_died(&self.ring[slot(self.live.start)]) {
            self.live.start += 1;
        }
    }

    pub fn clear(&mut self) {
        self.live.start = self.live.end;
    }

    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    /// How many are visible now.
    pub fn alive(&self) -> usize {
        self.visible().count()
    }

    /// How many the GPU is given. Some are yet to appear, or have died before an older one.
    pub(super) fn births(&self) -> usize {
        (self.live.end - self.live.start) as usize
    }

    /// Of their triangles, in square dp.
    pub(super) fn area(&self) -> f32 {
        self.visible().map(|birth| birth.area(self.age(birth))).sum()
    }

    fn age(&self, birth: &Birth) -> f32 {
        (self.time - birth.time).rem_euclid(TIME_PERIOD)
    }

    fn visible(&self) -> impl Iterator<Item = &Birth> {
        let births = self.live.clone().map(|number| &self.ring[slot(number)]);
        births.filter(|birth| self.age(birth) < birth.life)
    }

    fn has_died(&self, birth: &Birth) -> bool {
        let since = self.time - birth.time - birth.life;
        // A death cannot lie half a period ahead, so the clock has wrapped since the birth.
        since + if since < -TIME_PERIOD / 2.0 { TIME_PERIOD } else { 0.0 } >= 0.0
    }
}

pub(super) fn slot(number: u64) -> usize {
    (number % CAPACITY as u64) as usize
}

/// The stretches of the ring that hold these particles: two if they wrap around its end.
pub(super) fn slots(numbers: Range<u64>) -> impl Iterator<Item = Range<usize>> {
    let start = slot(numbers.start);
    let end = start + numbers.end.saturating_sub(numbers.start) as usize;
    [start..end.min(CAPACITY), 0..end.saturating_sub(CAPACITY)]
        .into_iter()
        .filter(|it| !it.is_empty())
}
