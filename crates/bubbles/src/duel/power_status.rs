//! What a board shows of the powers that are at work on it: held rows, and attacks to come.

use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::seconds;
use engine::ui::ease::{pulse, share, spring};
use engine::ui::palette::{BONE, INK, RED};
use engine::ui::{Message, short_text, text};
use glam::{Vec2, vec2};
use rules::duel::{Seat, Threat};
use rules::field::Power;

use super::PLAYER;
use super::scene::Scene;
use crate::powers::{ICE, emblem};

pub(super) const EMBLEM_DP: f32 = 32.0;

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

/// In dp.
pub(super) fn draw_threats(canvas: &mut Canvas, scene: &Scene) {
    for seat in scene.seats().filter(|_| scene.state.outcome.is_none()) {
        draw_banner(canvas, scene, seat, &scene.side(seat).powers.threats);
    }
}

/// Each attack's emblem, and a fuse for the soonest. The player is also told how to stop it.
fn draw_banner(canvas: &mut Canvas, scene: &Scene, seat: Seat, threats: &[Threat]) {
    let Some(threat) = threats.first() else { return };
    let (config, style) = (&scene.balance.powers, TextStyle::new(text::SMALL, BONE));
    let left = (scene.until(threat.due) / seconds(config.notice).max(0.01)).clamp(0.0, 1.0);
    let advice = scene.words.get(Message::new("attack-advice").count(config.foiled_by_popped));
    let emblems = EMBLEM_DP * (0.4 + 0.6 * threats.len() as f32);
    let most = scene.layout.board(seat).width() - emblems - 28.0;
    let width =
        if seat == PLAYER { canvas.measure(&advice, style.size, most).x + 9.0 } else { 0.0 };
    let plate = Rect::around(scene.layout.threats(seat), vec2(width + emblems + 16.0, 46.0));
    canvas.panel(plate, Panel::flat(INK.faded(0.94)).rounded(14.0));
    canvas.border(
        plate,
        2.5,
        Panel::flat(RED.mix(BONE, 0.5 * pulse(scene.time, 2.0))).rounded(14.0),
    );
    let mut room = plate.grown(-8.0).moved(Vec2::Y * -2.0);
    let fuse = Rect::around(plate.at(0.5, 1.0) - Vec2::Y * 6.0, vec2(room.width() * left, 3.0));
    canvas.panel(fuse, Panel::flat(RED).rounded(2.0));
    let (first, entered) =
        (room.cut_left(emblems).cut_left(EMBLEM_DP).centre(), spring(share(1.0 - left, 0.0, 0.15)));
    for (index, threat) in threats.iter().enumerate().rev() {
        let pose = Pose::at(first + Vec2::X * EMBLEM_DP * 0.6 * index as f32);
        canvas.picture(emblem(threat.power), EMBLEM_DP, pose.scaled(0.4 + 0.6 * entered));
    }
    if seat == PLAYER {
        canvas.text(&advice, Rect::around(room.centre(), vec2(room.width(), 40.0)), style);
    }
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    draw_banner(canvas, scene, PLAYER, &[Threat { power: Power::Steal, due: scene.state.clock }]);
    for seat in Seat::BOTH {
        canvas.through(scene.camera(seat), |canvas| draw_ice(canvas, scene, seat, 1.0));
    }
}
