//! What a board shows while a power is holding back its rows.

use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::share;
use engine::ui::palette::INK;
use engine::ui::short_text;
use glam::{Vec2, vec2};
use rules::duel::Seat;
use rules::field::Power;

use super::scene::Scene;
use crate::powers::{ICE, emblem};

/// Ice along the ceiling, with the seconds that it has left. In bubble widths.
pub(super) fn draw_frost(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let left = scene.until(scene.side(seat).powers.rows_held_until);
    if left > 0.0 {
        draw_ice(canvas, scene, seat, left);
    }
}

fn draw_ice(canvas: &mut Canvas, scene: &Scene, seat: Seat, left: f32) {
    let (mut well, strength) = (scene.layout.well, share(left, 0.0, 0.5));
    canvas.panel(well.cut_top(0.9), Panel::shaded(ICE.faded(0.85 * strength), Rgba::CLEAR));
    let size = scene.dp(seat, 20.0).max(0.95);
    let at = Vec2::Y * size * 0.6;
    canvas.panel(
        Rect::around(at, vec2(2.3, 1.2) * size),
        Panel::flat(INK.faded(0.9 * strength)).rounded(size),
    );
    canvas.picture(
        emblem(Power::Freeze),
        size,
        Pose::at(at - Vec2::X * size * 0.5).turned(scene.time).faded(strength),
    );
    let style = TextStyle::new(size * 0.85, ICE.faded(strength));
    canvas.counter(
        &short_text(format_args!("{:.0}", left.ceil())),
        at + Vec2::X * size * 0.55,
        style,
    );
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    for seat in Seat::BOTH {
        canvas.through(scene.camera(seat), |canvas| draw_ice(canvas, scene, seat, 1.0));
    }
}
