//! Draws the decoration: bubbles as they go, and gems and pearls in flight.

use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Pose};
use engine::ui::ease::{self, hump, share, spring};
use engine::ui::palette::TURQUOISE;
use glam::Vec2;
use rules::duel::Seat;
use rules::field::Twin;

use super::board;
use super::decor::{Effect, EffectKind, GEM_FLIGHT, PEARL_FLIGHT};
use super::scene::Scene;
use crate::art;
use crate::bubble::{self, place};
use crate::shooter::popping::Ghost;

pub(super) const GEM_WIDTH_DP: f32 = 24.0;

/// What stays inside a board, in bubble widths.
pub(super) fn draw_on_board(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    canvas.clipped(scene.layout.well, |canvas| {
        for effect in scene.decor.effects.iter().filter(|effect| effect.seat == seat) {
            let age = (scene.time - effect.start).max(0.0);
            match effect.kind {
                EffectKind::Ghost(bubble, how) => {
                    Ghost { bubble, how, at: effect.at, start: effect.start }.draw(
                        canvas,
                        scene.layout.well.max.y,
                        scene.time,
                    );
                }
                EffectKind::Ring => {
                    let spent = ease::out(share(age, 0.0, 0.6));
                    let pose = Pose::at(effect.at + board::travel(scene, seat));
                    canvas.picture(
                        art::RING,
                        1.0,
                        pose.scaled(0.8 + 1.6 * spent).faded(1.0 - spent),
                    );
                }
                EffectKind::Blocked => draw_blocked(canvas, scene, seat, effect.at, age),
                _ => {}
            }
        }
        if scene.is_lavish {
            scene.decor.last[seat].impact.draw(canvas, scene.time);
        }
    });
}

/// Marks the cell of a gem that paid nothing, for as long as no bubble is there.
fn draw_blocked(canvas: &mut Canvas, scene: &Scene, seat: Seat, at: Vec2, age: f32) {
    let field = &scene.side(seat).field;
    let is_empty = field.bubbles().all(|(cell, _)| place(field.centre(cell)).distance(at) > 0.9);
    let pose = Pose::at(at).scaled(0.5 + 0.5 * spring(share(age, 0.0, 0.2)));
    let opacity = f32::from(is_empty) * (1.0 - share(age, 1.0, 0.3));
    canvas.picture(art::NO_GEMS, 1.0, pose.faded(opacity));
}

/// What crosses the screen or must not be hidden, in dp.
pub(super) fn draw_above(canvas: &mut Canvas, scene: &Scene) {
    let is_shown =
        |it: &&Effect| scene.time >= it.start && scene.seats().any(|seat| seat == it.seat);
    for effect in scene.decor.effects.iter().filter(is_shown) {
        let (seat, age) = (effect.seat, scene.time - effect.start);
        let at = scene.camera(seat).apply(effect.at);
        match effect.kind {
            EffectKind::FlyingGem if age < GEM_FLIGHT => {
                draw_flying_gem(canvas, scene, at, scene.layout.purse(seat), age / GEM_FLIGHT);
            }
            EffectKind::FlyingPearl(twin) if age < PEARL_FLIGHT => {
                draw_flying_pearl(canvas, scene, seat, twin, age / PEARL_FLIGHT);
            }
            _ => {}
        }
    }
}

/// A gem on an arc, `spent` of the way along it.
pub(super) fn draw_flying_gem(
    canvas: &mut Canvas,
    scene: &Scene,
    from: Vec2,
    to: Vec2,
    spent: f32,
) {
    let along = ease::in_out(spent);
    let bow = (to - from).perp().normalize_or_zero() * 34.0;
    let at = from.lerp(to, along) + bow * bow.y.signum() * hump(along);
    if scene.is_lavish {
        draw_glow(canvas, at, GEM_WIDTH_DP * 2.6, TURQUOISE.faded(0.7));
    }
    canvas.picture(art::GEM, GEM_WIDTH_DP, Pose::at(at).scaled(1.0 + 0.35 * hump(spent)));
}

fn draw_flying_pearl(canvas: &mut Canvas, scene: &Scene, seat: Seat, twin: Twin, spent: f32) {
    let (field, camera) = (&scene.side(seat).field, scene.camera(seat));
    let Some((cell, _)) = field.bubbles().find(|(_, it)| it.twin() == Some(twin)) else { return };
    let to = place(field.centre(cell)) + board::travel(scene, seat);
    let at = camera.invert(scene.layout.pool()).lerp(to, spring(ease::in_out(spent)));
    let pose = Pose::at(at).scaled(0.4 + 0.6 * ease::out(spent) + 0.5 * hump(spent));
    canvas.through(camera, |canvas| bubble::draw_pearl(canvas, pose, scene.time));
}
