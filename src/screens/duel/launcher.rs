//! A side's launcher, its shots in flight and the player's aim guide, in bubble widths.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::PLAYER;
use super::board;
use super::scene::Scene;
use crate::render::{Canvas, Panel, Pose, Rect, Rgba};
use crate::rules::duel::Seat;
use crate::rules::field::{Aim, Field, Point, Power, Shape};
use crate::screens::bubbles::{self, hue, place};
use crate::ui::Art;
use crate::ui::ease::{self, hump, pulse, share};
use crate::ui::palette::{BONE, INK, LAVENDER, MAGENTA, RED};

const NEXT_SCALE: f32 = 0.78;
const DOT_SPACING: f32 = 0.62;
// In seconds.
const RECOIL: f32 = 0.22;
const RELOAD: f32 = 0.2;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let aiming = scene.overlay.aiming.filter(|_| seat == PLAYER);
    // The player's own aim is shown as it is now, not as the last tick saw it.
    let angle = match aiming {
        Some(aiming) => tilt(aiming.aim),
        None => {
            let [before, now] = [scene.previous, scene.state].map(|it| it.sides[seat].launcher.aim);
            tilt(before) + (tilt(now) - tilt(before)) * scene.blend
        }
    };
    let is_waiting = scene.state.is_frozen() || scene.side(seat).reset.suspends_play();
    if let Some(aiming) = aiming.filter(|aiming| aiming.shows_guide && !is_waiting) {
        let charge = scene.side(PLAYER).powers.charges.first().copied();
        scene
            .balance
            .fan(aiming.aim, charge)
            .for_each(|aim| draw_guide(canvas, scene, aim, charge));
    }
    let tint =
        if scene.side(seat).reset.suspends_play() { Rgba::hex(0x8A80A0) } else { Rgba::WHITE };
    draw_launcher(canvas, scene, seat, angle, tint);
    draw_shots(canvas, scene, seat);

    if seat == PLAYER {
        let swap = scene.layout.cradle() + vec2(-0.72 * scene.layout.cradle_side, -0.82);
        canvas.picture(Art::SwapIcon, 0.5, Pose::at(swap).tinted(LAVENDER.faded(0.8)));
        let shown = f32::from(aiming.is_some_and(|aiming| aiming.is_cancelling));
        let socket = Rect::around(scene.layout.muzzle, Vec2::splat(1.1));
        canvas.panel(socket, Panel::flat(INK.faded(0.85 * shown)).rounded(1.0));
        canvas.picture(Art::CancelIcon, 0.7, Pose::at(socket.centre()).tinted(RED.faded(shown)));
    }
}

/// Radians clockwise from straight up.
fn tilt(aim: Aim) -> f32 {
    FRAC_PI_2 - (f32::from(aim.0) / f32::from(Aim::PER_DEGREE)).to_radians()
}

fn draw_launcher(canvas: &mut Canvas, scene: &Scene, seat: Seat, angle: f32, tint: Rgba) {
    let (launcher, lately) = (scene.side(seat).launcher, &scene.decor.lately[seat]);
    let (muzzle, cradle) = (scene.layout.muzzle, scene.layout.cradle());
    let at = |centre: Vec2| Pose::at(centre).tinted(tint);
    let kick = hump(share(scene.time, lately.fired, RECOIL).sqrt());
    let back = Vec2::Y.rotate(Vec2::from_angle(angle)) * kick;
    canvas.picture(Art::Cradle, 1.15, at(cradle));
    canvas.part(Art::Launcher, "base", 3.3, at(muzzle + back * 0.1).turned(angle * 0.3));
    canvas.part(Art::Launcher, "barrel", 3.3, at(muzzle + back * 0.28).turned(angle));

    // After a shot or a swap, the next bubble hops over into the launcher.
    let hop = ease::out(share(scene.time, lately.fired.max(lately.swapped), RELOAD));
    let arc = Vec2::Y * 0.55 * hump(hop);
    let next = if lately.swapped > lately.fired {
        at(muzzle.lerp(cradle, hop) + arc * 0.6).scaled(1.0 + (NEXT_SCALE - 1.0) * hop)
    } else {
        at(cradle).scaled(NEXT_SCALE * ease::spring(share(scene.time, lately.fired + 0.08, RELOAD)))
    };
    let charge = |index: usize| scene.side(seat).powers.charges.get(index).copied();
    bubbles::draw_shot(canvas, launcher.next, charge(1), next, scene.time);
    let loaded = at(cradle.lerp(muzzle, hop) - arc).scaled(NEXT_SCALE + (1.0 - NEXT_SCALE) * hop);
    bubbles::draw_shot(canvas, launcher.loaded, charge(0), loaded, scene.time);
}

fn draw_shots(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    for shot in &scene.side(seat).shots {
        // The shots of a triple share their tick, and each is nearest to where it was itself.
        let (to, before) = (place(shot.flight.position), scene.previous.sides[seat].shots.iter());
        let before = before.filter(|it| it.fired == shot.fired).map(|it| place(it.flight.position));
        let from = before.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)));
        let at = from.unwrap_or(scene.layout.muzzle).lerp(to, scene.blend);
        let step = place(shot.flight.velocity);
        let trail = Pose { scale: vec2(2.8, 1.5), ..Pose::at(at - step * 0.9) };
        let light = hue(shot.colour).glowing();
        canvas.picture(Art::Glow, 1.0, trail.turned(step.to_angle()).tinted(light));
        bubbles::draw_shot(canvas, shot.colour, shot.charge, Pose::at(at), scene.time);
    }
}

/// Marching dots along the path that the rules would give a shot now, and a ring in its cell.
fn draw_guide(canvas: &mut Canvas, scene: &Scene, aim: Aim, charge: Option<Power>) {
    let side = scene.side(PLAYER);
    let colour = hue(side.launcher.loaded).mix(BONE, 0.3);
    let mut from = scene.layout.muzzle;
    let mut to_next_dot = 1.2 + DOT_SPACING * (scene.time * 1.6).fract();
    let mut dots_to = |point: Point| {
        let (direction, length) = (place(point) - from).normalize_and_length();
        while to_next_dot < length {
            let dot = Rect::around(from + direction * to_next_dot, Vec2::splat(0.2));
            canvas.panel(dot, Panel::flat(colour).rounded(1.0));
            to_next_dot += DOT_SPACING;
        }
        (from, to_next_dot) = (place(point), to_next_dot - length);
    };
    let stop = scene.balance.ballistics().trace(&side.field, aim, &mut dots_to);
    dots_to(stop);
    if let Some(cell) = side.field.landing_cell(stop) {
        let pose = Pose::at(place(side.field.centre(cell)) + board::travel(scene, PLAYER));
        if charge == Some(Power::Laser) {
            let row = place(Shape::middle_of(Field::row_pierced(cell)));
            let band = Rect::around(row, vec2(scene.layout.well.width(), 0.16));
            canvas.panel(band, Panel::flat(MAGENTA.mix(BONE, 0.4)).rounded(1.0));
        }
        bubbles::draw_shot(
            canvas,
            side.launcher.loaded,
            charge,
            pose.scaled(0.8).faded(0.4),
            scene.time,
        );
        let breath = 0.94 + 0.08 * pulse(scene.time, 1.5);
        canvas.picture(Art::Ring, 1.0, pose.scaled(breath).tinted(colour));
    }
}
