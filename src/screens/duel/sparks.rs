//! The particles that a duel's events give off.

use std::f32::consts::TAU;

use glam::Vec2;

use super::PLAYER;
use super::decor::Decor;
use super::layout::Layout;
use crate::render::{Camera, Particle, Rgba};
use crate::rules::duel::{Event, EventKind, Removal, State};
use crate::rules::field::Power;
use crate::screens::bubbles::{hue, place};
use crate::screens::{World, night};
use crate::ui::palette::{BONE, LAVENDER, MARIGOLD};

/// A ring of particles. Lengths are in bubble widths, and times in seconds.
#[derive(Clone, Copy)]
struct Spray {
    count: u8,
    speed: f32,
    gravity: f32,
    life: f32,
    radius: f32,
    /// Every how-manieth particle is a petal rather than a spark.
    petal_every: u8,
}

const POP: Spray =
    Spray { count: 9, speed: 5.5, gravity: 9.0, life: 0.6, radius: 0.16, petal_every: 2 };
const DISSOLVE: Spray =
    Spray { count: 8, speed: 2.4, gravity: -5.0, life: 0.95, radius: 0.17, petal_every: 4 };
const BOUNCE: Spray =
    Spray { count: 5, speed: 3.0, gravity: 4.0, life: 0.3, radius: 0.11, petal_every: u8::MAX };
const BLAST: Spray =
    Spray { count: 28, speed: 11.0, gravity: 6.0, life: 0.7, radius: 0.16, petal_every: 3 };

pub(super) fn observe(
    event: &Event,
    state: &State,
    decor: &Decor,
    layout: &Layout,
    world: &mut World,
) {
    let board = |seat| layout.turn.then(layout.boards[seat]);
    match (event.kind, event.side) {
        (EventKind::Removed { centre, bubble, how }, Some(seat)) => {
            let spray = match how {
                Removal::Popped => POP,
                Removal::Cleared => DISSOLVE,
                Removal::Dropped => return,
            };
            let (at, colour) = (place(centre), bubble.match_colour().map_or(BONE, hue));
            spray.emit(world, board(seat), at, colour, decor.delay(seat, at, how) + 0.05);
        }
        (EventKind::Bounced(point), Some(seat)) => {
            let wall = place(point) + Vec2::X * 0.5 * point.x.signum() as f32;
            BOUNCE.emit(world, board(seat), wall, BONE, 0.0);
        }
        (EventKind::PowerFired { power, cell }, Some(seat)) => {
            let (spray, at) = (
                if power == Power::Bomb { BLAST } else { POP },
                place(state.sides[seat].field.centre(cell)),
            );
            spray.emit(world, board(seat), at, MARIGOLD, 0.0);
        }
        (EventKind::AttackStruck { cells, .. }, Some(seat)) => {
            let field = &state.sides[seat].field;
            for cell in cells.iter() {
                let colour =
                    field.get(cell).and_then(|bubble| bubble.match_colour()).map_or(LAVENDER, hue);
                POP.emit(world, board(seat), place(field.centre(cell)), colour, 0.0);
            }
        }
        (EventKind::MatchOver(outcome), _) if outcome.winner == Some(PLAYER) => {
            night::throw_confetti(world, layout.turn.apply(layout.board(PLAYER).centre()), 120);
        }
        _ => {}
    }
}

impl Spray {
    fn emit(self, world: &mut World, board: Camera, at: Vec2, colour: Rgba, delay: f32) {
        for index in 1..=self.count {
            let turn = (f32::from(index) + world.whim(0.0, 1.0)) / f32::from(self.count);
            let outward = Vec2::from_angle(turn * TAU);
            let is_petal = index % self.petal_every == 0;
            let particle = Particle {
                position: board.apply(at + outward * world.whim(0.1, 0.4)),
                velocity: outward * self.speed * world.whim(0.4, 1.0) * board.scale,
                gravity: self.gravity * board.scale,
                delay: delay + world.whim(0.0, 0.05),
                life: self.life * world.whim(0.7, 1.0),
                radius: self.radius * world.whim(0.7, 1.3) * board.scale.abs(),
                spin: if is_petal { world.whim(5.0, 11.0) } else { 0.0 },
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
