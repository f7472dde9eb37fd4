//! Death performs a reset: she sweeps in, plucks the gems from the counter, and fans the top rows away.
//!
//! She is placed by the state alone, so a screen that opens in mid-reset finds her there. She has gone
//! by the time that the side can fire again. In dp.

use engine::kit::cast::{blink, draw_glow};
use engine::render::{Canvas, Pose};
use engine::ui::ease::{self, hump, share, wave};
use engine::ui::palette::{MAGENTA, MARIGOLD};
use glam::{Vec2, vec2};
use rules::duel::{Reset, Seat};

use super::layout::Layout;
use super::scene::Scene;
use super::{PLAYER, RIVAL};
use crate::art;

// In the units of her drawing.
const SIZE: Vec2 = vec2(480.0, 360.0);
const WAIST: Vec2 = vec2(270.0, 230.0);
const FAN_SHOULDER: Vec2 = vec2(295.0, 190.0);
const NECK: Vec2 = vec2(325.0, 165.0);
const EYES: Vec2 = vec2(330.0, 120.0);
const SHOULDER: Vec2 = vec2(345.0, 195.0);
const FINGERTIPS: Vec2 = vec2(455.0, 190.0);

/// The way that she flies, which is towards the side's counter: -1 for left, and 1 for right.
pub(super) fn heading(layout: &Layout, seat: Seat) -> f32 {
    (layout.purse(seat).x - layout.board(seat).centre().x).signum()
}

/// There is one of her, so when both are spared she comes to the player.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    // The freeze is the first half of her visit, and the clearing the second.
    let visit = scene.seats().find_map(|seat| match (scene.frozen(seat), scene.side(seat).reset) {
        (Some(frozen), _) => Some((seat, frozen, 0.0)),
        (None, Reset::Clearing { left }) => {
            Some((seat, 1.0, scene.spent(left, scene.balance.reset.clearing)))
        }
        _ => None,
    });
    if let Some((seat, arriving, leaving)) = visit {
        draw_visit(canvas, scene, seat, arriving, leaving);
    }
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    scene.seats().for_each(|seat| draw_visit(canvas, scene, seat, 1.0, 0.0));
}

fn draw_visit(canvas: &mut Canvas, scene: &Scene, seat: Seat, arriving: f32, leaving: f32) {
    let (layout, board) = (scene.layout, scene.layout.board(seat));
    let (heading, width) = (heading(layout, seat), (board.width() * 0.86).max(190.0).round());
    let (unit, ahead) = (width / SIZE.x, Vec2::X * heading);
    let at_counter = layout.purse(seat) - (FINGERTIPS - SIZE / 2.0) * unit * vec2(heading, 1.0);
    // She stays on the screen, and out of another player's half.
    let top = if layout.is_half() { layout.own_side.min.y } else { scene.viewport.safe.min.y };
    let (bottom, reach) = (scene.viewport.whole().max.y, SIZE.y / 2.0 * unit);
    let in_view = |at: Vec2| at.with_y(at.y.min(bottom - 0.6 * reach).max(top + reach));
    let (at_counter, over_rows) = (in_view(at_counter), in_view(board.at(0.5, 0.14)));
    let (entered, swept) = (ease::out(share(arriving, 0.0, 0.45)), ease::in_out(leaving));
    let (centre, opacity) = if scene.is_calm {
        (board.at(0.5, 0.27), share(arriving, 0.0, 0.3) * (1.0 - share(leaving, 0.4, 0.6)))
    } else {
        let from = at_counter - ahead * width * 0.9 + Vec2::Y * width * 0.45;
        // A curve that leaves the counter, passes over the top rows, and goes on beyond the wall.
        let beyond = over_rows + ahead * board.width() * 0.75;
        let path = from
            .lerp(at_counter, entered)
            .lerp(over_rows, swept)
            .lerp(over_rows.lerp(beyond, swept), swept);
        (path, share(arriving, -0.05, 0.15) * (1.0 - share(leaving, 0.7, 0.3)))
    };
    // The player goes on after the rival's freeze, so by then she has risen clear of their field.
    let is_above_player = seat == RIVAL && !scene.viewport.is_landscape();
    let overlap = (centre.y + reach - layout.board(PLAYER).min.y).max(0.0);
    let centre =
        centre - Vec2::Y * overlap * share(arriving, 0.75, 0.25) * f32::from(is_above_player);
    let motion = f32::from(!scene.is_calm);
    let joint = |at: Vec2| (at - SIZE / 2.0) * unit;
    let bend = |pose: Pose, at: Vec2, angle: f32| {
        pose.bent(joint(at), angle * heading * motion, Vec2::ONE)
    };
    let lean = -0.35 * (1.0 - entered) + 0.15 * hump(leaving);
    let body = Pose { scale: vec2(heading, 1.0), ..Pose::at(centre) }
        .turned(lean * heading * motion)
        .faded(opacity);
    let head = bend(body, NECK, 0.12 * hump(share(arriving, 0.4, 0.6)) - 0.1 * swept);
    let pluck = 0.3 * hump(share(arriving, 0.4, 0.45))
        - 0.9 * ease::out(share(arriving, 0.8, 0.2)) * (1.0 - swept);

    if scene.is_lavish {
        draw_glow(canvas, centre, width * 1.25, MAGENTA.mix(MARIGOLD, 0.4).faded(0.55 * opacity));
    }
    for (part, pose) in [
        ("train", bend(body, WAIST, 0.09 * wave(arriving + leaving, 1.4))),
        (
            "fan-arm",
            bend(
                body,
                FAN_SHOULDER,
                0.9 * hump(share(leaving, 0.0, 0.6)) - 0.3 * arriving * (1.0 - swept),
            ),
        ),
        ("body", body),
        ("head", head),
        ("eyes", head.bent(joint(EYES), 0.0, blink(2.9 + 0.5 * share(arriving, 0.5, 0.5)))),
        ("reach-arm", bend(body, SHOULDER, pluck)),
    ] {
        canvas.part(art::FLYING_CATRINA, part, width, pose);
    }
}
