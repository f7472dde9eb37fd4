//! Powers as they go off: blasts, bolts and beams, and emblems on their way to where they act.

use engine::render::{Canvas, Pose};
use engine::ui::ease::{self, hump, share};
use glam::Vec2;
use rules::duel::Seat;
use rules::field::Timing;

use super::decor::{EffectKind, GEM_FLIGHT};
use super::effects::draw_flying_gem;
use super::scene::Scene;
use super::{PLAYER, tray};
use crate::powers::{Flash, emblem, style};
use crate::shooter::flashes::{FLASH, draw_beam, draw_blast, draw_bolt};

const EMBLEM_DP: f32 = 32.0;
/// In seconds.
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
                EffectKind::Bolt(zigzag) => {
                    draw_bolt(canvas, effect.at, zigzag, scene.balance.field.full_row, spent)
                }
                EffectKind::Beam => draw_beam(canvas, effect.at, scene.layout.well.width(), spent),
                _ => {}
            }
        }
    });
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
