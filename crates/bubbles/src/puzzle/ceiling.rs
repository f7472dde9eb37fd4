//! The ceiling that comes down, and the line that it pushes the bubbles towards. In bubble widths.

use engine::render::{Canvas, Panel, Pose, Rect};
use engine::ui::Art;
use engine::ui::ease::pulse;
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, RED, VIOLET};
use glam::{Vec2, vec2};
use rules::puzzle::{Puzzle, SAFE_ROWS, SHOTS_PER_DESCENT};

use super::layout::BEAM;
use crate::shooter::{PITCH, line_under};

/// A slab, a course for each descent. Its marigolds are the shots until the next.
pub(super) fn draw(canvas: &mut Canvas, puzzle: &Puzzle, well: Rect, underside: f32, alarm: f32) {
    let mut slab = Rect { max: well.max.with_y(underside), ..well };
    canvas.panel(slab, Panel::flat(INK).rounded(0.15));
    let beam = slab.cut_bottom(BEAM);
    for course in 0..puzzle.descents() {
        let row = Rect::new(
            vec2(well.min.x - f32::from(course % 2), slab.max.y - PITCH * f32::from(course + 1)),
            vec2(2.0, PITCH),
        );
        for stone in 0..5u8 {
            let stone = row.moved(Vec2::X * 2.0 * f32::from(stone)).grown(-0.04);
            canvas.panel(
                stone,
                Panel::shaded(VIOLET.mix(INK, 0.35), VIOLET.mix(INK, 0.6)).rounded(0.12),
            );
        }
    }
    canvas.panel(
        beam,
        Panel::shaded(VIOLET.mix(RED, 0.7 * alarm), VIOLET.mix(INK, 0.45)).rounded(0.15),
    );
    for flower in 0..SHOTS_PER_DESCENT {
        let pose = Pose::at(
            beam.at((f32::from(flower) + 0.7) / (f32::from(SHOTS_PER_DESCENT) + 0.4), 0.5),
        );
        let is_spent = flower >= puzzle.shots_to_descent();
        canvas.picture(
            Art::MARIGOLD,
            0.62,
            if is_spent {
                pose.scaled(0.6).tinted(INK.faded(0.7))
            } else {
                pose.scaled(1.0 + 0.2 * alarm)
            },
        );
    }
}

/// The dashed line that no bubble may cross.
pub(super) fn draw_limit(canvas: &mut Canvas, puzzle: &Puzzle, well: Rect, time: f32) {
    let y = line_under(SAFE_ROWS);
    let colour = match puzzle.rows_left() {
        0 => RED.mix(BONE, 0.4 * pulse(time, 1.5)),
        1 => MARIGOLD,
        _ => LAVENDER.faded(0.4),
    };
    for dash in 0..puzzle.field().shape().columns {
        let centre = vec2(well.min.x + 0.5 + f32::from(dash), y);
        canvas.panel(Rect::around(centre, vec2(0.56, 0.08)), Panel::flat(colour).rounded(1.0));
    }
}
