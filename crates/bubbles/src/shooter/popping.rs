//! How a landing looks and sounds, in bubble widths and seconds.

use engine::World;
use engine::audio::Effect;
use engine::render::{Canvas, Pose};
use engine::ui::ease::{self, hump, share, wave};
use engine::ui::palette::BONE;
use glam::{Vec2, vec2};
use rules::field::{Bubble, Removal};

use crate::bubble::{self, hue};
use crate::{art, cues};

/// For each bubble width from the landing, so that a pop ripples outward.
pub const RIPPLE: f32 = 0.035;
const GRAVITY: f32 = 34.0;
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
    pub fn draw(self, canvas: &mut Canvas, floor: f32, time: f32) {
        let (pose, age) = (Pose::at(self.at), (time - self.start).max(0.0));
        let pose = match self.how {
            Removal::Popped => {
                let spread = ease::out(share(age, 0.05, 0.3));
                let light = hue(self.bubble.colour).mix(BONE, 0.5).faded(hump(spread)).glowing();
                canvas.picture(art::RING, 1.0, pose.scaled(0.9 + 0.9 * spread).tinted(light));
                pose.scaled(1.0 + 0.3 * share(age, 0.0, 0.08)).faded(1.0 - share(age, 0.05, 0.06))
            }
            Removal::Dropped => {
                // Each bubble drifts its own way; its place is as good as a random number for that.
                let drift = (self.at.x * 12.9 + self.at.y * 7.3).sin();
                let at =
                    self.at + vec2(1.6 * drift * age, age * (GRAVITY / 2.0 * age - 3.0 + drift));
                Pose::at(at).turned(3.0 * drift * age).faded((floor - at.y) / 1.5)
            }
            Removal::Cleared => {
                let gone = ease::in_out(share(age, 0.0, 0.28));
                pose.scaled(1.0 - gone).faded(1.0 - gone * gone)
            }
        };
        bubble::draw(canvas, self.bubble, pose, time);
    }
}

/// A landing pushes a bubble that is `away` from it further off, and it springs back.
pub fn wobble(away: Vec2, since_landing: f32) -> Vec2 {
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
