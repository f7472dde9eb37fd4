//! Three, two, one, before play starts or resumes.

use common::Ticks;
use glam::Vec2;

use crate::audio::Cue;
use crate::render::{Canvas, Panel, Rect, TextStyle};
use crate::ui::ease::{share, spring};
use crate::ui::palette::{BONE, INK, MARIGOLD};
use crate::ui::{short_text, text};
use crate::{World, seconds};

pub const LENGTH: Ticks = Ticks(90);
const BEATS: u32 = 3;

pub fn tick(left: &mut Ticks, world: &mut World) {
    sound(*left, world);
    left.count_down();
}

/// For the tick that begins with this much left.
pub fn sound(left: Ticks, world: &mut World) {
    if left.0.is_multiple_of(LENGTH.0 / BEATS) {
        world.play(Cue::COUNT);
    }
    if left == Ticks::ONE {
        world.play(Cue::GO);
    }
}

pub fn draw(canvas: &mut Canvas, at: Vec2, left: Ticks, blend: f32) {
    let left = seconds(left) - blend * seconds(Ticks::ONE);
    let beats_left = (left / seconds(LENGTH) * BEATS as f32).max(0.01);
    let zoom = spring(share(beats_left.ceil() - beats_left, 0.0, 0.5));
    let disc = Rect::around(at, Vec2::splat(104.0 * zoom));
    canvas.panel(disc, Panel::flat(INK.faded(0.85)).rounded(60.0));
    canvas.border(disc, 3.0, Panel::flat(MARIGOLD).rounded(disc.width() / 2.0));
    let style = TextStyle::new(text::COUNTDOWN, BONE).zoomed(zoom);
    canvas.counter(&short_text(format_args!("{}", beats_left.ceil())), at, style);
}
