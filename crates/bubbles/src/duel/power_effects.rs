//! Powers as they go off: blasts, bolts and beams, and emblems on their way to where they act.

use engine::render::{Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::Art;
use engine::ui::ease::{self, hump, share};
use engine::ui::palette::{BONE, MAGENTA, YELLOW};
use glam::{Vec2, vec2};
use rules::duel::Seat;
use rules::field::{Shape, Timing};

use super::decor::{EffectKind, GEM_FLIGHT};
use super::effects::draw_flying_gem;
use super::scene::Scene;
use super::{PLAYER, tray};
use crate::art;
use crate::bubble::place;
use crate::powers::{Flash, emblem, style};

const EMBLEM_DP: f32 = 32.0;
/// In seconds.
const FLASH: f32 = 0.45;
const FLIGHT: f32 = 0.5;

/// In bubble widths.
pub(super) fn draw_on_board(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    canvas.clipped(scene.layout.well, |canvas| {
        for effect in scene.decor.effects.iter().filter(|effect| effect.seat == seat) {
            let spent = share(scene.time, effect.start, FLASH);
            match effect.kind {
                _ if spent >= 1.0 => {}
                EffectKind::Fired(power) => match style(power).flash {
                    Flash::Ring(colour) | Flash::Explosion(colour) => {
                        draw_blast(canvas, effect.at, colour, spent)
                    }
                    Flash::Pop | Flash::Bolt => {}
                },
                EffectKind::Bolt(zigzag) => draw_bolt(canvas, scene, effect.at, zigzag, spent),
                EffectKind::Beam => draw_beam(canvas, scene, effect.at, spent),
                _ => {}
            }
        }
    });
}

fn draw_blast(canvas: &mut Canvas, at: Vec2, colour: Rgba, spent: f32) {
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
fn draw_bolt(canvas: &mut Canvas, scene: &Scene, first: Vec2, zigzag: f32, spent: f32) {
    let joint = |row: u8| {
        let jitter = 0.22 * (f32::from(row) * 2.4 + first.x).sin();
        vec2(first.x + zigzag * f32::from(row % 2) + jitter, place(Shape::middle_of(row)).y)
    };
    let left = 1.0 - spent * spent;
    for row in 0..scene.balance.field.full_row {
        let (from, to) = (joint(row), joint(row + 1));
        let along = Pose::at(from.midpoint(to)).turned((to - from).to_angle());
        let halo =
            Pose { scale: vec2(2.0, 1.1), ..along }.tinted(YELLOW.faded(0.8 * left).glowing());
        canvas.picture(Art::GLOW, 1.0, halo);
        canvas.line(from, to, 0.2 * left, BONE);
    }
}

fn draw_beam(canvas: &mut Canvas, scene: &Scene, at: Vec2, spent: f32) {
    let (width, left) =
        (scene.layout.well.width() * ease::out(share(spent, 0.0, 0.25)), 1.0 - spent * spent);
    let glow = Panel::flat(MAGENTA.faded(left)).rounded(1.0).blurred(0.5);
    canvas.panel(Rect::around(at, vec2(width + 1.0, 0.7 * left)), glow);
    canvas.panel(Rect::around(at, vec2(width + 1.0, 0.26 * left)), Panel::flat(BONE).rounded(1.0));
}

/// What crosses the screen, in dp.
pub(super) fn draw_above(canvas: &mut Canvas, scene: &Scene) {
    for effect in scene.decor.effects.iter().filter(|it| scene.seats().any(|seat| seat == it.seat))
    {
        let (seat, age, layout) = (effect.seat, scene.time - effect.start, scene.layout);
        match effect.kind {
            EffectKind::Fired(power) if age < FLIGHT => {
                let from = scene.camera(seat).apply(effect.at);
                let to = match power.timing() {
                    Timing::AtOnce => from - Vec2::Y * 20.0,
                    Timing::NextShot => scene.camera(seat).apply(layout.muzzle),
                    Timing::OnRival => {
                        tray::destination(layout, scene.balance, seat.rival(), tray::Slot::Attacks)
                    }
                };
                let (spent, size) = (age / FLIGHT, if seat == PLAYER { 0.9 } else { 0.3 });
                let pose =
                    Pose::at(from.lerp(to, ease::in_out(spent))).scaled(0.8 + size * hump(spent));
                canvas.picture(emblem(power), EMBLEM_DP, pose.faded((1.0 - spent) * 6.0));
            }
            EffectKind::StolenGem if age < GEM_FLIGHT => {
                draw_flying_gem(
                    canvas,
                    scene,
                    layout.purse(seat),
                    layout.purse(seat.rival()),
                    age / GEM_FLIGHT,
                );
            }
            _ => {}
        }
    }
}
