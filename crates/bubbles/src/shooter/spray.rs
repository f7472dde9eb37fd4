//! The particles that bubbles give off.

use std::f32::consts::TAU;

use engine::World;
use engine::render::{Camera, Particle, Rgba};
use engine::ui::palette::BONE;
use glam::Vec2;

/// A ring of particles. Lengths are in bubble widths, and times in seconds.
#[derive(Clone, Copy)]
pub struct Spray {
    count: u8,
    speed: f32,
    gravity: f32,
    life: f32,
    radius: f32,
    /// Every how-manieth particle is a petal rather than a spark.
    petal_every: u8,
}

impl Spray {
    pub const POP: Self =
        Self { count: 9, speed: 5.5, gravity: 9.0, life: 0.6, radius: 0.16, petal_every: 2 };
    pub const DISSOLVE: Self =
        Self { count: 8, speed: 2.4, gravity: -5.0, life: 0.95, radius: 0.17, petal_every: 4 };
    const BOUNCE: Self =
        Self { count: 5, speed: 3.0, gravity: 4.0, life: 0.3, radius: 0.11, petal_every: u8::MAX };
    pub const BLAST: Self =
        Self { count: 28, speed: 11.0, gravity: 6.0, life: 0.7, radius: 0.16, petal_every: 3 };

    /// `centre` is the shot's, as it touches the wall.
    pub fn emit_bounce(world: &mut World, board: Camera, centre: Vec2) {
        Self::BOUNCE.emit(world, board, centre + Vec2::X * 0.5 * centre.x.signum(), BONE, 0.0);
    }

    pub fn emit(self, world: &mut World, board: Camera, at: Vec2, colour: Rgba, delay: f32) {
        for index in 1..=self.count {
            let turn = (f32::from(index) + world.random(0.0, 1.0)) / f32::from(self.count);
            let outward = Vec2::from_angle(turn * TAU);
            let is_petal = index % self.petal_every == 0;
            let particle = Particle {
                position: board.apply(at + outward * world.random(0.1, 0.4)),
                velocity: outward * self.speed * world.random(0.4, 1.0) * board.scale,
                gravity: self.gravity * board.scale,
                delay: delay + world.random(0.0, 0.05),
                life: self.life * world.random(0.7, 1.0),
                radius: self.radius * world.random(0.7, 1.3) * board.scale.abs(),
                spin: if is_petal { world.random(5.0, 11.0) } else { 0.0 },
                colour: if is_petal {
                    colour
                } else {
                    colour.mix(colour.glowing(), 0.3).mix(BONE, 0.2)
                },
            };
            world.particles.emit(particle);
        }
    }
}
