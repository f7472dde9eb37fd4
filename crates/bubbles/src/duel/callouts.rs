//! Names each bonus under the shot that earned it. In dp.

use engine::render::{Canvas, Panel, Rect, Rgba, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, MARIGOLD, ORANGE, TURQUOISE, YELLOW};
use engine::ui::{short_text, text};
use glam::{Vec2, vec2};
use rules::field::Shape;

use super::bonus::Bonus;
use super::decor::EffectKind;
use super::effects::floating;
use super::scene::Scene;
use super::{PLAYER, board};
use crate::bubble::place;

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
            Self::Foiled => ("attack-foiled", TURQUOISE, None),
            Self::Missed => ("attack-missed", TURQUOISE, None),
            Self::Struck(power) => (power.name(), MAGENTA, None),
            Self::Sent(count) => ("bonus-sent", ORANGE, Some(count)),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    for effect in scene.decor.effects.iter().filter(|_| scene.state.outcome.is_none()) {
        if let EffectKind::Callout { bonus, line } = effect.kind {
            let at = scene.camera(PLAYER).apply(effect.at);
            draw_label(canvas, scene, bonus, line, at, scene.time - effect.start);
        }
    }
}

/// Between the stack and the line, where it hides nothing. Those that do not fit are left out.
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
    let first_empty = scene.decor.callout_row.max(scene.side(PLAYER).field.depth());
    let stack = place(Shape::middle_of(first_empty)).y;
    let [stack, limit] =
        [stack, board::limit_height(scene.balance)].map(|y| camera.apply(Vec2::Y * y).y);
    let lines =
        scene.decor.effects.iter().filter(|it| matches!(it.kind, EffectKind::Callout { .. }));
    let highest = (stack + (pitch - camera.scale * 0.7) / 2.0).max(safe.min.y + pitch);
    let top = (stack + 2.5 * pitch).min(limit - pitch * (lines.count() as f32 - 0.5));
    let (top, style) = floating(vec2(x, top), age, TextStyle::new(size, colour));
    let centre = top.with_y(top.y.max(highest) + pitch * f32::from(line));
    let style = style.faded(f32::from(centre.y <= limit));
    let mut area = Rect::around(centre, vec2(width, size));
    let plate = Panel::flat(INK.faded(0.8 * style.colour.opacity())).rounded(size);
    canvas.panel(Rect::around(centre, vec2(width + size, pitch - 1.0)), plate);
    let (figure, style) =
        (area.cut_right(figure_width).centre(), TextStyle { outline: None, ..style.zoomed(1.0) });
    canvas.text(&label, area, style);
    let digits = count.map(|it| short_text(format_args!("{it}"))).unwrap_or_default();
    canvas.counter(&digits, figure + Vec2::X * 2.0, style);
}
