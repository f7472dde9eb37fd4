//! How a landing looks and sounds, in bubble widths and seconds.

use engine::World;
use engine::audio::Effect;
use engine::render::{Camera, Canvas, Pose};
use engine::ui::ease::{self, hump, share, wave};
use engine::ui::palette::{BONE, MARIGOLD};
use glam::{Vec2, vec2};
use rules::field::{Bubble, Kind, Removal};

use super::Spray;
use crate::bubble::{self, hue};
use crate::{art, cues};

/// For each bubble width from the landing, so that a pop ripples outward.
pub(super) const RIPPLE: f32 = 0.035;
const GRAVITY: f32 = 34.0;
/// Above the floor.
const SPLASH_HEIGHT: f32 = 2.2;
const WOBBLE: f32 = 0.4;
const POP_STAGGER: f32 = 0.045;
const LONGEST_RUN: u32 = 10;

/// A bubble that the rules have removed already.
#[derive(Clone, Copy)]
pub struct Ghost {
    pub bubble: Bubble,
    pub how: Removal,
    pub at: Vec2,
    /// It may lie ahead.
    pub start: f32,
}

impl Ghost {
    /// A dropped one, this long after its start.
    fn falling(self, age: f32) -> Pose {
        let at = self.at + vec2(1.6 * self.drift() * age, age * (GRAVITY / 2.0 * age - self.hop()));
        Pose::at(at).turned(6.0 * self.drift() * age)
    }

    /// Each bubble drifts its own way; its place is as good as a random number for that.
    fn drift(self) -> f32 {
        (self.at.x * 12.9 + self.at.y * 7.3).sin()
    }

    fn hop(self) -> f32 {
        3.0 - self.drift()
    }

    /// How long a dropped one falls, before it bursts above the launcher.
    fn fall_time(self, floor: f32) -> f32 {
        let depth = (floor - SPLASH_HEIGHT - self.at.y).max(0.0);
        (self.hop() + (self.hop().powi(2) + 2.0 * GRAVITY * depth).sqrt()) / GRAVITY
    }

    /// What it bursts into, whenever it does. `now` is on the clock of its start.
    pub fn emit(self, world: &mut World, board: Camera, floor: f32, now: f32) {
        let (colour, delay) = (self.bubble.match_colour().map_or(BONE, hue), self.start - now);
        match self.how {
            _ if self.bubble.kind == Kind::Soul => {
                Spray::POP.emit(world, board, self.at, MARIGOLD, delay);
            }
            Removal::Popped => Spray::POP.emit(world, board, self.at, colour, delay + 0.05),
            Removal::Dropped => {
                let fall = self.fall_time(floor);
                Spray::SPLASH.emit(world, board, self.falling(fall).centre, colour, delay + fall);
            }
            // That is Death's doing.
            Removal::Cleared => {}
        }
    }

    pub fn draw(self, canvas: &mut Canvas, floor: f32, time: f32) {
        let (pose, age) = (Pose::at(self.at), (time - self.start).max(0.0));
        let pose = match self.how {
            _ if self.bubble.kind == Kind::Soul && age > 0.0 => {
                return self.draw_freed(canvas, age);
            }
            Removal::Popped if age > 0.35 => return,
            Removal::Popped => {
                let spread = ease::out(share(age, 0.05, 0.3));
                let light = hue(self.bubble.colour).mix(BONE, 0.5).faded(hump(spread)).glowing();
                canvas.picture(art::RING, 1.0, pose.scaled(0.9 + 0.9 * spread).tinted(light));
                let swell = share(time, self.start - 0.1, 0.18);
                pose.scaled(1.0 + 0.3 * swell).faded(1.0 - share(age, 0.05, 0.06))
            }
            Removal::Dropped if age > self.fall_time(floor) => return,
            Removal::Dropped => self.falling(age),
            Removal::Cleared => {
                let gone = ease::in_out(share(age, 0.0, 0.28));
                pose.scaled(1.0 - gone).faded(1.0 - gone * gone)
            }
        };
        bubble::draw(canvas, self.bubble, pose, time);
    }

    /// A soul rises, however its cage has gone.
    fn draw_freed(self, canvas: &mut Canvas, age: f32) {
        let at = self.at + vec2(0.3 * wave(age, 1.2) * self.drift().signum(), -2.2 * age * age);
        let pose = Pose::at(at).scaled(1.0 + 0.8 * ease::out(share(age, 0.0, 0.4)));
        canvas.part(art::CAGED_SOUL, "soul", 1.06, pose.faded(1.0 - share(age, 0.7, 0.5)));
    }
}

/// A landing pushes a bubble that is `away` from it further off, and it springs back.
pub(super) fn wobble(away: Vec2, since_landing: f32) -> Vec2 {
    let spent = share(since_landing, 0.0, WOBBLE);
    if spent >= 1.0 {
        return Vec2::ZERO;
    }
    let strength = (1.0 - away.length() / 3.2).max(0.0) * (1.0 - spent).powi(2);
    away.normalize_or(Vec2::NEG_Y) * 0.24 * strength * wave(spent, 1.5)
}

/// `count` notes from `first`, each a step higher than the last.
pub fn play_run(world: &mut World, first: Effect, count: u32, stagger: f32) {
    for step in 0..count.min(LONGEST_RUN) as u8 {
        world.play(Effect { step, delay: first.delay + stagger * f32::from(step), ..first });
    }
}

pub fn play_pops(world: &mut World, popped: u32, dropped: u32, is_distant: bool) {
    play_run(world, Effect { is_distant, ..cues::POP.into() }, popped, POP_STAGGER);
    play_run(world, Effect { is_distant, delay: 0.15, ..cues::DROP.into() }, dropped.min(1), 0.0);
}
