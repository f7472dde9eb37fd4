//! How big a clear was, and the feedback that grows with it. In bubble widths and seconds.

use std::f32::consts::TAU;

use engine::World;
use engine::audio::Effect;
use engine::render::{Camera, Canvas, Pose};
use engine::ui::ease::{self, hump, share};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD};
use engine::ui::{Art, Haptic};
use glam::Vec2;

use super::{Spray, popping};
use crate::cues;

/// Of the shock wave, in bubble widths a second.
const WAVE_SPEED: f32 = 17.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    #[default]
    Plain,
    Good,
    Great,
    Huge,
}

impl Feat {
    pub fn of(cleared: u32) -> Self {
        match cleared {
            ..6 => Self::Plain,
            6..12 => Self::Good,
            12..22 => Self::Great,
            22.. => Self::Huge,
        }
    }

    fn size(self) -> f32 {
        f32::from(self as u8)
    }

    /// For how long the cleared bubbles hang, lit, before they go. The rules never wait for it.
    pub fn hold(self) -> f32 {
        [0.0, 0.0, 0.08, 0.14][self as usize]
    }

    pub fn haptic(self) -> Haptic {
        [Haptic::Light, Haptic::Light, Haptic::Medium, Haptic::Heavy][self as usize]
    }

    pub fn play(self, world: &mut World, is_distant: bool) {
        let cue = [None, None, Some(cues::GREAT_CLEAR), Some(cues::HUGE_CLEAR)][self as usize];
        cue.into_iter()
            .for_each(|cue| world.play(Effect { is_distant, delay: self.hold(), ..cue.into() }));
    }

    pub fn emit(self, world: &mut World, board: Camera, at: Vec2) {
        for burst in 0..self as u8 {
            let delay = self.hold() + 0.05 * f32::from(burst);
            Spray::TRAILS.emit(world, board, at, MARIGOLD.mix(BONE, 0.4), delay);
        }
        if self >= Self::Great {
            Spray::SMOKE.emit(world, board, at, LAVENDER.faded(0.3), self.hold());
        }
    }
}

/// A shot's landing, which the bubbles around it feel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub at: Vec2,
    pub time: f32,
    pub feat: Feat,
}

impl Impact {
    pub const NONE: Self = Self { at: Vec2::ZERO, time: -1000.0, feat: Feat::Plain };

    /// How long a bubble that it clears lingers, so that a pop ripples outward.
    pub fn delay(self, at: Vec2) -> f32 {
        self.feat.hold() + at.distance(self.at) * popping::RIPPLE
    }

    /// The wave's radius, and the share of its strength that is left.
    fn wave(self, time: f32) -> (f32, f32) {
        let radius = (time - self.time - self.feat.hold()).max(0.0) * WAVE_SPEED;
        (radius, 1.0 - share(radius, 0.0, 3.0 + 3.0 * self.feat.size()))
    }

    /// How far a hanging bubble is pushed: by the shot if it is near, and by the wave as that passes.
    pub fn push(self, centre: Vec2, time: f32) -> Vec2 {
        let (away, (radius, left)) = (centre - self.at, self.wave(time));
        let wobble = popping::wobble(away, time - self.time);
        if left == 0.0 || self.feat == Feat::Plain {
            return wobble;
        }
        let crest = hump(share(radius, away.length() - 1.0, 3.0));
        wobble + away.normalize_or_zero() * 0.15 * self.feat.size() * left * crest
    }

    pub fn draw(self, canvas: &mut Canvas, time: f32) {
        if self.feat == Feat::Plain {
            return;
        }
        let (pose, (radius, left)) = (Pose::at(self.at), self.wave(time));
        let flare = 1.0 - ease::out(share(time, self.time + self.feat.hold(), 0.3));
        if flare > 0.0 {
            let light = MARIGOLD.mix(BONE, 0.5).faded(0.3 * self.feat.size() * flare).glowing();
            canvas.picture(Art::GLOW, 1.0, pose.scaled(1.5 + self.feat.size()).tinted(light));
        }
        if left > 0.0 && radius > 0.0 {
            let light = BONE.mix(MARIGOLD, 1.0 - left);
            // In straight pieces, since a ring's picture would shade all that lies inside it.
            const PIECES: u8 = 56;
            let point = |step: u8| {
                self.at + Vec2::from_angle(f32::from(step) * TAU / f32::from(PIECES)) * radius
            };
            let thickness = (0.08 + 0.07 * self.feat.size()) * left;
            (0..PIECES)
                .for_each(|step| canvas.line(point(step), point(step + 1), thickness, light));
        }
    }
}
