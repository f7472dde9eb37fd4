//! The player's streak and score, in the corners beside the launcher. A penalty or a warning has
//! first claim on its corner. In dp.

use engine::render::{Canvas, Pose, TextStyle};
use engine::ui::ease::{hump, share, wave};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD};
use engine::ui::{short_text, text};
use glam::{Vec2, vec2};

use super::PLAYER;
use super::scene::Scene;
use crate::art;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let side = scene.side(PLAYER);
    if side.streak.length > 1 && !side.reset.is_penalised() {
        draw_streak(canvas, scene, side.streak.length);
    }
    let is_free =
        side.warning(scene.balance).is_none() && scene.overlay.lesson.is_none() && !scene.is_solo();
    if scene.balance.score.is_some() && is_free {
        draw_score(canvas, scene, side.score);
    }
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    draw_streak(canvas, scene, 2);
    draw_score(canvas, scene, 0);
}

/// `across` is in bubble widths, towards the next bubble.
fn corner(scene: &Scene, across: f32) -> Vec2 {
    let layout = scene.layout;
    layout.boards[PLAYER].apply(layout.muzzle + vec2(across * layout.cradle_side, 0.3))
}

fn size(scene: &Scene, bubbles: f32) -> f32 {
    (scene.layout.boards[PLAYER].scale * bubbles).round().max(text::NOTE)
}

/// It burns brighter once the streak makes pressure.
fn draw_streak(canvas: &mut Canvas, scene: &Scene, length: u16) {
    let is_pressing = scene.balance.pressure.is_some_and(|config| length > config.free_streak);
    let (at, size) = (corner(scene, 4.0), size(scene, 0.85));
    let swell = 1.0 + 0.35 * hump(share(scene.time, scene.decor.last[PLAYER].scored, 0.25));
    let flicker = f32::from(is_pressing && !scene.is_calm) * 0.1 * wave(scene.time, 2.5);
    let flame = Pose::at(at - Vec2::X * size * 0.6).turned(flicker);
    canvas.picture(
        art::STREAK,
        size * 1.3,
        flame.scaled(swell * if is_pressing { 1.0 } else { 0.75 }),
    );
    let style = TextStyle::new(size, if is_pressing { MARIGOLD } else { BONE });
    let figure = short_text(format_args!("{length}"));
    canvas.counter(&figure, at + Vec2::X * size * 0.65, style.outlined(INK).zoomed(swell));
}

fn draw_score(canvas: &mut Canvas, scene: &Scene, score: u32) {
    let glow = hump(share(scene.time, scene.decor.last[PLAYER].scored, 0.4));
    let style = TextStyle::new(size(scene, 0.6), LAVENDER.mix(MARIGOLD, glow)).outlined(INK);
    canvas.counter(&short_text(format_args!("{score}")), corner(scene, -4.1), style);
}
