//! A level in small.

use engine::render::{Camera, Canvas, Panel, Pose, Rect};
use glam::{Vec2, vec2};
use rules::field::Field;
use rules::puzzle::{SHAPE, Sketch};

use crate::bubble::{self, hue, place};
use crate::shooter::PITCH;

/// In dp. A smaller plain bubble is only a dot.
const LEGIBLE: f32 = 14.0;

pub(super) fn draw(canvas: &mut Canvas, level: &Sketch, area: Rect, opacity: f32) {
    let (grid, last_row) =
        (Field::empty(SHAPE, false), level.bubbles().last().map_or(0, |(cell, _)| cell.row));
    let size = vec2(SHAPE.columns.into(), 1.0 + PITCH * f32::from(last_row));
    let scale = (area.size() / size).min_element().max(0.01);
    let camera = Camera { origin: area.centre() - Vec2::Y * size.y / 2.0 * scale, scale };
    canvas.through(camera, |canvas| {
        for (cell, bubble) in bubble::plain_first(|| level.bubbles()) {
            let centre = place(grid.centre(cell));
            if scale < LEGIBLE && bubble.is_plain() {
                canvas.panel(
                    Rect::around(centre, Vec2::splat(0.94)),
                    Panel::flat(hue(bubble.colour).faded(opacity)).rounded(1.0),
                );
            } else {
                bubble::draw_snug(canvas, bubble, Pose::at(centre).faded(opacity), 0.0);
            }
        }
    });
}
