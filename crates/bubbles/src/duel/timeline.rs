//! The bar under a replay: how far it has played, and marks at its resets and big clears.

use std::ops::RangeInclusive;

use common::Ticks;
use engine::render::{Canvas, Panel, Pose, Rect};
use engine::ui::palette::{BONE, INK, MARIGOLD, VIOLET};
use glam::{Vec2, vec2};
use rules::play::{Mark, MarkKind};

use super::PLAYER;
use super::board::side_colour;
use crate::art;

const KNOB: f32 = 18.0;

pub(super) struct Timeline<'a> {
    /// Where it can be touched.
    pub area: Rect,
    pub span: RangeInclusive<Ticks>,
    pub marks: &'a [Mark],
}

impl Timeline<'_> {
    fn track(&self) -> Rect {
        self.area.at_most(vec2(self.area.width() - KNOB - 6.0, 8.0))
    }

    fn length(&self) -> f32 {
        (*self.span.end() - *self.span.start()).0.max(1) as f32
    }

    fn place_of(&self, tick: Ticks) -> Vec2 {
        self.track().at(((tick - *self.span.start()).0 as f32 / self.length()).min(1.0), 0.5)
    }

    pub fn tick_at(&self, x: f32) -> Ticks {
        let along = ((x - self.track().min.x) / self.track().width()).clamp(0.0, 1.0);
        *self.span.start() + Ticks((along * self.length()).round() as u32)
    }

    /// The rival's marks are above the track and the player's below it, as their boards are.
    pub fn draw(&self, canvas: &mut Canvas, now: Ticks) {
        let (track, knob) = (self.track(), self.place_of(now));
        canvas.panel(self.area, Panel::flat(INK.faded(0.9)).rounded(14.0));
        canvas.panel(track, Panel::flat(VIOLET.faded(0.6)).rounded(4.0));
        let played = Rect { max: track.max.with_x(knob.x), ..track };
        canvas.panel(played, Panel::flat(MARIGOLD).rounded(4.0));
        for kind in [MarkKind::BigClear, MarkKind::Reset] {
            for mark in self.marks.iter().filter(|mark| mark.kind == kind) {
                let at = self.place_of(mark.tick)
                    + Vec2::Y * if mark.side == PLAYER { 14.0 } else { -14.0 };
                let is_reset = kind == MarkKind::Reset;
                let dot = Rect::around(at, Vec2::splat(if is_reset { 17.0 } else { 7.0 }));
                canvas.panel(dot, Panel::flat(side_colour(mark.side)).rounded(9.0));
                canvas.picture(art::SKULL, 14.0, Pose::at(at).faded(is_reset.into()));
            }
        }
        canvas.panel(Rect::around(knob, Vec2::splat(KNOB)), Panel::flat(BONE).rounded(KNOB));
    }
}
