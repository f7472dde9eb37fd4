//! What a board shows of its danger and its second chance: warnings, the shield and the penalty.
//! Lengths are in bubble widths.

use std::f32::consts::PI;

use common::Ticks;
use engine::render::{Camera, Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::seconds;
use engine::ui::ease::{self, pulse, share, spring, wave};
use engine::ui::palette::{BONE, INK, ORANGE, RED, TURQUOISE, YELLOW};
use engine::ui::{Art, Message, short_text, text};
use glam::{Vec2, vec2};
use rules::duel::{Reset, Seat};
use rules::field::Shape;

use super::PLAYER;
use super::layout::{CORNER, limit_height};
use super::scene::Scene;
use crate::art;
use crate::bubble::place;
use crate::shooter::FRAME;

/// By rows left, from 1: the border's colour, and how many times a second it pulses.
const WARNINGS: [(Rgba, f32); 3] = [(RED, 2.0), (ORANGE, 1.4), (YELLOW, 1.0)];

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    if let Some(rows_left) = rows_left(scene, seat) {
        draw_warning(canvas, scene, seat, rows_left);
    }
    if let Some(shield) = shield(scene, seat) {
        draw_shield(canvas, scene, seat, shield);
    }
    if let Reset::Recovering { penalty, .. } = scene.side(seat).reset
        && !penalty.is_zero()
    {
        draw_penalty(canvas, scene, seat, penalty);
    }
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    (1..=WARNINGS.len() as u8).for_each(|rows_left| draw_warning(canvas, scene, seat, rows_left));
}

fn rows_left(scene: &Scene, seat: Seat) -> Option<u8> {
    scene.side(seat).warning(scene.balance).filter(|_| scene.state.outcome.is_none())
}

pub(super) fn warning_colour(scene: &Scene, seat: Seat) -> Option<Rgba> {
    rows_left(scene, seat).map(|rows_left| WARNINGS[usize::from(rows_left - 1)].0)
}

/// The light of the alarm and of the shield. It rises from the floor, and has faded to nothing
/// where the bubbles begin.
pub(super) fn draw_light(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let well = scene.layout.well;
    let mut glow = |top: f32, light: Rgba| {
        canvas.panel(Rect { min: well.min.with_y(top), ..well }, Panel::shaded(Rgba::CLEAR, light));
    };
    if rows_left(scene, seat) == Some(1) {
        let throb = pulse(scene.time, WARNINGS[0].1);
        glow(limit_height(scene.balance), RED.faded(0.7 * throb));
    }
    if let Some(Shield { strength, beat, .. }) = shield(scene, seat) {
        glow(under_stack(scene, seat), TURQUOISE.faded(strength * (0.4 + 0.3 * beat)));
    }
}

fn under_stack(scene: &Scene, seat: Seat) -> f32 {
    place(Shape::middle_of(scene.side(seat).field.depth())).y - 0.3
}

#[derive(Clone, Copy)]
struct Shield {
    /// In seconds.
    age: f32,
    strength: f32,
    beat: f32,
}

fn shield(scene: &Scene, seat: Seat) -> Option<Shield> {
    let Reset::Recovering { immunity: left, .. } = scene.side(seat).reset else { return None };
    let length = scene.balance.reset.immunity;
    let age = scene.spent(left, length) * seconds(length);
    let strength =
        (0.4 + 0.6 * share(age, 0.0, 0.15)) * (0.3 + 0.7 * share(seconds(left), 0.0, 0.3));
    let is_up = !left.is_zero() && scene.state.outcome.is_none();
    is_up.then(|| Shield { age, strength, beat: pulse(age, 1.2) })
}

fn shake(scene: &Scene, seat: Seat) -> Vec2 {
    let strength = match rows_left(scene, seat) {
        _ if scene.state.is_frozen() || scene.is_calm => 0.0,
        Some(2) => 0.035,
        Some(1) => 0.05,
        _ => 0.0,
    };
    vec2(wave(scene.time, 7.0), 0.4 * wave(scene.time, 5.3)) * strength
}

fn draw_warning(canvas: &mut Canvas, scene: &Scene, seat: Seat, rows_left: u8) {
    let (colour, hertz) = WARNINGS[usize::from(rows_left - 1)];
    let (beat, frame) = (pulse(scene.time, hertz), scene.layout.well.grown(FRAME));
    let glow = Panel::flat(colour.faded(0.2 + 0.5 * beat).glowing()).rounded(CORNER).blurred(0.45);
    canvas.border(frame.grown(0.06), FRAME + 0.2, glow);
    let line = Panel::flat(colour.mix(INK, 0.25 * (1.0 - beat))).rounded(CORNER);
    // The top edge is left to the row timer.
    let below_timer = Rect { min: frame.min.with_y(-FRAME / 4.0), ..frame.grown(1.0) };
    canvas.clipped(below_timer, |canvas| canvas.border(frame, FRAME, line));

    let smallest = scene.dp(seat, text::NOTE);
    let has_label = seat == PLAYER && smallest < 0.53;
    let centre = scene.layout.muzzle
        + vec2(-4.1 * scene.layout.cradle_side, if has_label { -0.5 } else { -0.1 });
    let size = smallest.max(1.05);
    let siren = if rows_left == 1 { 1.0 + 0.3 * beat } else { 1.0 };
    let mut sign = Pose::at(centre - Vec2::X * 0.55 * size).scaled(siren).tinted(colour);
    if rows_left == 1 {
        sign.tint = BONE;
        let light = sign.scaled(3.4 * size).tinted(RED.faded(beat).glowing());
        canvas.picture(Art::GLOW, 1.0, light);
        let ripple = (scene.time * hertz / 2.0).fract();
        canvas.picture(
            art::RING,
            1.0,
            sign.scaled(size * (1.0 + 1.4 * ripple)).faded(1.0 - ripple),
        );
    }
    canvas.picture(Art::ALARM, size, sign);
    let figure = TextStyle::new(size * 1.1, BONE).outlined(INK);
    canvas.counter(
        &short_text(format_args!("{rows_left}")),
        centre + Vec2::X * 0.55 * size,
        figure,
    );
    if has_label {
        let label = scene.words.get(Message::new("rows-left").count(rows_left));
        let area = Rect::around(centre + Vec2::Y * 1.0, vec2(2.75, smallest));
        canvas.text(&label, area, TextStyle::new(smallest, BONE).outlined(INK));
    }
}

/// A dome over the whole side, which shows only where there are no bubbles.
fn draw_shield(
    canvas: &mut Canvas,
    scene: &Scene,
    seat: Seat,
    Shield { age, strength, beat }: Shield,
) {
    let (well, frame) = (scene.layout.well, scene.layout.well.grown(FRAME));
    let (foot, risen) = (well.at(0.5, 1.0), ease::out(share(age, 0.0, 0.35)));
    canvas.clipped(Rect { min: well.min.with_y(under_stack(scene, seat)), ..well }, |canvas| {
        for rib in 1..=4_u8 {
            let reach = vec2(2.2 + 1.1 * f32::from(rib), 3.4 * f32::from(rib)) * risen;
            let point = |step: u8| foot - Vec2::from_angle(f32::from(step) * PI / 20.0) * reach;
            let light = strength * (0.3 + 0.5 * pulse(age - 0.15 * f32::from(rib), 1.2));
            // Opaque, or the joints of its pieces would show.
            let colour = scene.arena.well_colour().mix(TURQUOISE.mix(BONE, 0.3), 0.2 + light);
            (0..20).for_each(|step| canvas.line(point(step), point(step + 1), 0.09, colour));
        }
    });
    let rim = TURQUOISE.mix(BONE, 0.4 * beat).faded(strength);
    canvas.border(
        frame.grown(0.1),
        0.4,
        Panel::flat(rim.glowing().faded(0.6)).rounded(CORNER).blurred(0.6),
    );
    canvas.border(frame, FRAME, Panel::flat(rim).rounded(CORNER));
    // It stands in the rows that the reset has just emptied.
    let emblem = Pose::at(scene.layout.muzzle - Vec2::Y * 3.1)
        .scaled((0.6 + 0.4 * spring(share(age, 0.0, 0.3))) * (1.0 + 0.05 * beat));
    let clearance = share(emblem.centre.y - under_stack(scene, seat), 0.6, 0.6);
    canvas.picture(art::SHIELD, 2.3, emblem.faded(0.75 * strength * clearance));
}

/// A blinking sign beside the launcher, over the seconds that it has left.
fn draw_penalty(canvas: &mut Canvas, scene: &Scene, seat: Seat, left: Ticks) {
    let length = scene.balance.reset.penalty;
    let spent = scene.spent(left, length);
    let blink = if (spent * seconds(length) * 2.0).fract() < 0.6 { 1.0 } else { 0.3 };
    let size = scene.dp(seat, 22.0).max(1.45);
    let centre = vec2(
        (scene.layout.well.max.x - 1.3) * scene.layout.cradle_side,
        scene.layout.muzzle.y + 0.6 - size / 2.0,
    );
    canvas.picture(art::NO_GEMS, size, Pose::at(centre).faded(blink));
    let bar = Rect::around(centre + Vec2::Y * (size / 2.0 + 0.2), vec2(size * (1.0 - spent), 0.14));
    canvas.panel(bar, Panel::flat(RED).rounded(1.0));
}

impl Scene<'_> {
    /// From a board's bubble widths to dp, with its shake.
    pub fn camera(&self, seat: Seat) -> Camera {
        self.layout.boards[seat].then(Camera { origin: shake(self, seat), scale: 1.0 })
    }
}
