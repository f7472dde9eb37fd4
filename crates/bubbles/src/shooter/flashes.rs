//! Blasts, bolts and beams, in bubble widths. `spent` goes from 0 to 1 over [`FLASH`].

use engine::render::{Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::Art;
use engine::ui::ease::{self, share};
use engine::ui::palette::{BONE, MAGENTA, YELLOW};
use glam::{Vec2, vec2};
use rules::field::Shape;

use crate::art;
use crate::bubble::place;

/// In seconds.
pub const FLASH: f32 = 0.45;

pub fn draw_blast(canvas: &mut Canvas, at: Vec2, colour: Rgba, spent: f32) {
    let (reach, left) = (ease::out(spent), 1.0 - spent);
    canvas.picture(
        Art::GLOW,
        1.0,
        Pose::at(at)
            .scaled(2.4 + 1.6 * reach)
            .tinted(colour.mix(BONE, left * left).faded(1.5 * left)),
    );
    canvas.picture(
        art::RING,
        1.0,
        Pose::at(at).scaled(1.0 + 2.8 * reach).tinted(colour.faded(left)),
    );
}

/// From the first cell of a column to its last.
pub fn draw_bolt(canvas: &mut Canvas, first: Vec2, zigzag: f32, rows: u8, spent: f32) {
    let joint = |row: u8| {
        let jitter = 0.22 * (f32::from(row) * 2.4 + first.x).sin();
        vec2(first.x + zigzag * f32::from(row % 2) + jitter, place(Shape::middle_of(row)).y)
    };
    let left = 1.0 - spent * spent;
    for row in 0..rows {
        let (from, to) = (joint(row), joint(row + 1));
        let along = Pose::at(from.midpoint(to)).turned((to - from).to_angle());
        let halo =
            Pose { scale: vec2(2.0, 1.1), ..along }.tinted(YELLOW.faded(0.8 * left).glowing());
        canvas.picture(Art::GLOW, 1.0, halo);
        canvas.line(from, to, 0.2 * left, BONE);
    }
}

pub fn draw_beam(canvas: &mut Canvas, at: Vec2, width: f32, spent: f32) {
    let (width, left) = (width * ease::out(share(spent, 0.0, 0.25)), 1.0 - spent * spent);
    let glow = Panel::flat(MAGENTA.faded(left)).rounded(1.0).blurred(0.5);
    canvas.panel(Rect::around(at, vec2(width + 1.0, 0.7 * left)), glow);
    canvas.panel(Rect::around(at, vec2(width + 1.0, 0.26 * left)), Panel::flat(BONE).rounded(1.0));
}
