//! Draws Purgatory's dice and its candles.

use engine::render::{Canvas, Pose, Rect};
use engine::ui::Art;
use engine::ui::ease::{out, wave};
use glam::{Vec2, vec2};
use rules::chess::Campaign;

use crate::art;
use crate::faces::PALLOR;

const FACES: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

/// Tumbles in from the side, and shows `pips` once `landed` has gone from 0 to 1.
pub(super) fn draw_die(canvas: &mut Canvas, art: Art, pips: u8, width: f32, at: Vec2, landed: f32) {
    let left = 1.0 - out(landed);
    let hop = (landed * 3.0 * std::f32::consts::PI).sin().abs() * (1.0 - landed).powi(2);
    let pose = Pose::at(at + vec2(left * 0.8, -hop * 0.7) * width).turned(left * 9.0);
    // Five faces on for each step, so that it does not seem to count.
    let face = usize::from(pips - 1) + 5 * (left.sqrt() * 9.0) as usize;
    for part in ["body", FACES[face % FACES.len()]] {
        canvas.part(art, part, width, pose.faded(landed * 12.0));
    }
}

/// One for each visit of a board, lit for those that are left.
pub(super) fn draw_candles(canvas: &mut Canvas, campaign: &Campaign, area: Rect, time: f32) {
    let count = campaign.balance.purgatory.visits;
    let pitch = (area.width() / f32::from(count)).min(area.height() * 0.62);
    for index in 0..count {
        let offset = (f32::from(index) - f32::from(count - 1) / 2.0) * pitch;
        let (pose, width) =
            (Pose::at(area.centre() + Vec2::X * offset), (area.height() / 2.0).floor());
        if index < campaign.visits_left() {
            draw_lit_candle(canvas, width, pose, time + f32::from(index));
        } else {
            canvas.part(art::CANDLE, "wax", width, pose.tinted(PALLOR));
        }
    }
}

pub(super) fn draw_lit_candle(canvas: &mut Canvas, width: f32, pose: Pose, time: f32) {
    let flame = pose.bent(
        Vec2::Y * -0.15 * width,
        0.14 * wave(time, 0.7),
        vec2(1.0, 1.0 + 0.08 * wave(time, 1.3)),
    );
    canvas.part(art::CANDLE, "wax", width, pose);
    canvas.part(art::CANDLE, "flame", width, flame);
}
