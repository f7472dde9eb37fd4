//! Names each bonus under the shot that earned it, and sends pressure across to the rival. In dp.

use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{self, hump, share};
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, MARIGOLD, ORANGE, TURQUOISE, YELLOW};
use engine::ui::{short_text, text};
use glam::{Vec2, vec2};
use rules::duel::Seat;
use rules::field::Shape;

use super::bonus::Bonus;
use super::decor::EffectKind;
use super::effects::floating;
use super::scene::Scene;
use super::{PLAYER, board, tray};
use crate::art;
use crate::bubble::place;

/// In seconds.
const FLIGHT: f32 = 0.5;

impl Bonus {
    /// The key of its name, its colour, and the figure that follows.
    fn label(self) -> (&'static str, Rgba, Option<u16>) {
        match self {
            Self::Streak(length) => ("bonus-streak", MARIGOLD, Some(length)),
            Self::StreakOver => ("bonus-streak-over", LAVENDER, None),
            Self::Bank => ("bonus-bank", BONE, None),
            Self::BigPop => ("bonus-big-pop", BONE, None),
            Self::BigDrop => ("bonus-big-drop", BONE, None),
            Self::Golden => ("bonus-golden", YELLOW, None),
            Self::ExtraGem => ("bonus-extra-gem", YELLOW, None),
            Self::Cancelled(count) => ("bonus-cancelled", TURQUOISE, Some(count)),
            Self::Weakened => ("bonus-weakened", TURQUOISE, None),
            Self::Landed(count) => ("pressure-landed", MAGENTA, Some(count)),
            Self::Sent(count) => ("bonus-sent", ORANGE, Some(count)),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    for effect in scene.decor.effects.iter().filter(|it| scene.seats().any(|seat| seat == it.seat))
    {
        let (at, age) = (scene.camera(effect.seat).apply(effect.at), scene.time - effect.start);
        match effect.kind {
            EffectKind::Callout { bonus, line } => draw_label(canvas, scene, bonus, line, at, age),
            EffectKind::Sent(count) if age < FLIGHT => {
                draw_sent(canvas, scene, effect.seat, count, at, age);
            }
            _ => {}
        }
    }
}

/// Under the stack, where it hides no bubble; or if there is no room there, over its lowest rows.
fn draw_label(canvas: &mut Canvas, scene: &Scene, bonus: Bonus, line: u8, at: Vec2, age: f32) {
    let ((key, colour, count), board) = (bonus.label(), scene.layout.board(PLAYER));
    let (camera, safe) = (scene.layout.boards[PLAYER], scene.viewport.safe);
    let size = (camera.scale * 0.56).round().max(text::NOTE);
    let (label, pitch) = (scene.words.get(key), size * 1.4);
    let figure_width = count.map_or(0.0, |count| size * if count < 10 { 0.9 } else { 1.5 });
    let width = canvas.measure(&label, size, f32::INFINITY).x + 1.0 + figure_width;
    let margin = width / 2.0 + size;
    // A label may be wider than the smallest board, but never leaves the screen.
    let inside = |x: f32, area: Rect| x.min(area.max.x - margin).max(area.min.x + margin);
    let x = inside(inside(at.x, board), safe);
    let stack = place(Shape::middle_of(scene.decor.callout_row)).y;
    let [stack, limit] = [stack, board::limit_height(scene)].map(|y| camera.apply(Vec2::Y * y).y);
    let lines =
        scene.decor.effects.iter().filter(|it| matches!(it.kind, EffectKind::Callout { .. }));
    let top = (stack + 2.5 * pitch).min(limit - pitch * (lines.count() as f32 - 0.5));
    let top = top.max(safe.min.y + 2.0 * pitch);
    let (centre, style) =
        floating(vec2(x, top + pitch * f32::from(line)), age, TextStyle::new(size, colour));
    let mut area = Rect::around(centre, vec2(width, size));
    let plate = Panel::flat(INK.faded(0.8 * style.colour.opacity())).rounded(size);
    canvas.panel(Rect::around(centre, vec2(width + size, pitch - 1.0)), plate);
    let (figure, style) =
        (area.cut_right(figure_width).centre(), TextStyle { outline: None, ..style.zoomed(1.0) });
    canvas.text(&label, area, style);
    let digits = count.map(|it| short_text(format_args!("{it}"))).unwrap_or_default();
    canvas.counter(&digits, figure + Vec2::X * 2.0, style);
}

/// A short train of them, longer for more.
fn draw_sent(canvas: &mut Canvas, scene: &Scene, seat: Seat, count: u16, from: Vec2, age: f32) {
    let to = tray::destination(scene, seat.rival(), tray::Slot::Pressure);
    for index in 0..count.div_ceil(3).min(5) {
        let spent = share(age, 0.04 * f32::from(index), FLIGHT - 0.16);
        let pose = Pose::at(from.lerp(to, ease::in_out(spent))).scaled(0.6 + 0.6 * hump(spent));
        canvas.picture(art::PRESSURE, 26.0, pose.faded(6.0 * hump(spent)));
    }
}
