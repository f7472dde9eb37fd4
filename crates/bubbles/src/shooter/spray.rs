//! The particles that bubbles give off.

use std::f32::consts::TAU;

use engine::World;
use engine::render::{Camera, Form, Particle, Rgba};
use engine::ui::palette::BONE;
use glam::{Vec2, vec2};

const PETAL: Form = Form::Petal { spin: 8.0 };
const SHARD: Form = Form::Shard { spin: 10.0 };

/// A ring of particles. Lengths are in bubble widths, and times in seconds.
#[derive(Clone, Copy)]
pub struct Spray {
    count: u8,
    speed: f32,
    /// Added to each one's velocity.
    wind: Vec2,
    gravity: f32,
    life: f32,
    radius: f32,
    /// They take turns.
    forms: [Form; 2],
}

impl Spray {
    pub const POP: Self = Self {
        count: 10,
        speed: 6.5,
        wind: Vec2::ZERO,
        gravity: 12.0,
        life: 0.6,
        radius: 0.16,
        forms: [SHARD, Form::Spark],
    };
    /// Of a bubble that has fallen.
    pub const SPLASH: Self =
        Self { count: 7, speed: 5.0, wind: vec2(0.0, -4.0), life: 0.5, ..Self::POP };
    pub const DISSOLVE: Self = Self {
        count: 8,
        speed: 3.0,
        gravity: -5.0,
        life: 0.55,
        radius: 0.26,
        forms: [PETAL; 2],
        ..Self::POP
    };
    const BOUNCE: Self =
        Self { count: 5, speed: 5.0, gravity: 4.0, life: 0.3, radius: 0.1, ..Self::TRAILS };
    pub const BLAST: Self =
        Self { count: 28, speed: 13.0, life: 0.7, forms: [Form::Trail, SHARD], ..Self::POP };
    pub const TRAILS: Self = Self {
        count: 14,
        speed: 17.0,
        life: 0.55,
        radius: 0.11,
        forms: [Form::Trail; 2],
        ..Self::POP
    };
    pub const SMOKE: Self = Self {
        count: 4,
        speed: 3.5,
        gravity: -4.0,
        life: 0.8,
        radius: 0.6,
        forms: [Form::Smoke; 2],
        ..Self::POP
    };

    /// What a shot leaves behind it in one tick.
    pub const fn wake(form: Form, radius: f32, gravity: f32) -> Self {
        Self { count: 1, speed: 1.5, gravity, life: 0.45, radius, forms: [form; 2], ..Self::POP }
    }

    /// Particles that fly out, and then to `target`, which is in dp. They take `life` seconds.
    pub fn homing(count: u8, target: Vec2, life: f32) -> Self {
        Self {
            count,
            life,
            speed: 9.0,
            radius: 0.12,
            forms: [Form::Homing { target }; 2],
            ..Self::POP
        }
    }

    pub fn sized(self, factor: f32) -> Self {
        Self { radius: self.radius * factor, ..self }
    }

    pub fn blown(self, wind: Vec2) -> Self {
        Self { wind, ..self }
    }

    /// `centre` is the shot's, as it touches the wall.
    pub fn emit_bounce(world: &mut World, board: Camera, centre: Vec2) {
        Self::BOUNCE.emit(world, board, centre + Vec2::X * 0.5 * centre.x.signum(), BONE, 0.0);
    }

    pub fn emit(self, world: &mut World, board: Camera, at: Vec2, colour: Rgba, delay: f32) {
        for (index, form) in (0..self.count).zip(self.forms.into_iter().cycle()) {
            let turn = (f32::from(index) + world.random(0.0, 1.0)) / f32::from(self.count);
            let (outward, vary) = (Vec2::from_angle(turn * TAU), world.random(0.6, 1.4));
            let lit = colour.mix(colour.glowing(), 0.3).mix(BONE, 0.2);
            let (form, colour) = match form {
                Form::Petal { spin } => (Form::Petal { spin: spin * vary }, colour),
                Form::Shard { spin } => (Form::Shard { spin: spin * vary }, colour),
                Form::Smoke => (form, colour),
                Form::Spark | Form::Trail | Form::Homing { .. } => (form, lit),
            };
            let particle = Particle {
                position: board.apply(at + outward * world.random(0.1, 0.4)),
                velocity: (outward * self.speed * world.random(0.4, 1.0) + self.wind * vary)
                    * board.scale,
                gravity: self.gravity * board.scale,
                delay: delay + world.random(0.0, 0.05),
                life: self.life * world.random(0.7, 1.0),
                radius: self.radius * world.random(0.7, 1.3) * board.scale.abs(),
                form,
                colour,
            };
            world.particles.emit(particle);
        }
    }
}
