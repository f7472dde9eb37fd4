//! The characters, animated by moving the parts of their drawings.

use glam::{Vec2, vec2};

use crate::render::{Canvas, Pose, Rect, Rgba};
use crate::ui::Art;
use crate::ui::ease::{hump, pulse, share, wave};
use crate::ui::palette::MAGENTA;

/// Glows are always baked at this width and stretched: they have no detail to lose.
const GLOW_WIDTH_DP: f32 = 48.0;
/// In seconds.
const BLINK_PERIOD: f32 = 4.3;

/// A soft light, in dp.
pub fn draw_glow(canvas: &mut Canvas, at: Vec2, width: f32, colour: Rgba) {
    let pose = Pose::at(at).scaled(width / GLOW_WIDTH_DP).tinted(colour.glowing());
    canvas.picture(Art::GLOW, GLOW_WIDTH_DP, pose);
}

/// Death herself, as large as fits in `area`.
pub fn draw_catrina(canvas: &mut Canvas, area: Rect, time: f32) {
    draw_catrina_with(canvas, area, None, time);
}

/// One of her faces, in the place of her usual smile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Gloating,
    Dismayed,
    Puzzled,
    Stern,
}

pub fn draw_catrina_with(canvas: &mut Canvas, area: Rect, face: Option<Face>, time: f32) {
    const SIZE: Vec2 = vec2(400.0, 440.0);
    let unit = (area.size() / SIZE).min_element();
    let joint = |x: f32, y: f32| (vec2(x, y) - SIZE / 2.0) * unit;
    let body = Pose::at(area.centre() + Vec2::Y * 3.0 * unit * wave(time, 0.2));
    let head = body.bent(joint(200.0, 290.0), 0.04 * wave(time, 0.15), Vec2::ONE);
    let eyes = head.bent(joint(200.0, 205.0), 0.0, blink(time));
    let hand = body.bent(joint(320.0, 410.0), 0.05 * wave(time, 0.3), Vec2::ONE);
    let bubble = Pose { centre: hand.centre - Vec2::Y * 5.0 * unit * pulse(time, 0.45), ..hand };

    draw_glow(canvas, area.centre(), SIZE.y * unit * 1.5, MAGENTA.faded(0.4));
    let parts =
        [("body", body), ("head", head), ("eyes", eyes), ("hand", hand), ("bubble", bubble)];
    for (part, pose) in parts {
        canvas.part(Art::CATRINA, part, SIZE.x * unit, pose);
        if let Some(face) = face.filter(|_| part == "eyes") {
            let part = ["gloating", "dismayed", "puzzled", "stern"][face as usize];
            canvas.part(Art::CATRINA_FACES, part, SIZE.x * unit, head);
        }
    }
}

/// A head in a medallion. `alarm`, from 0 to 1, makes it tremble.
pub fn draw_portrait(
    canvas: &mut Canvas,
    art: Art,
    width: f32,
    frame: Pose,
    time: f32,
    alarm: f32,
) {
    draw_portrait_with(canvas, art, width, frame, time, alarm, None);
}

/// `face` is a drawing, and the part of it that lies over the head.
pub fn draw_portrait_with(
    canvas: &mut Canvas,
    art: Art,
    width: f32,
    frame: Pose,
    time: f32,
    alarm: f32,
    face: Option<(Art, &'static str)>,
) {
    let tilt = 0.06 * wave(time + f32::from(art.sway) * 1.3, 0.25) + 0.05 * alarm * wave(time, 5.0);
    let head = frame.bent(Vec2::Y * width / 4.0, tilt, Vec2::ONE);
    let eyes = head.bent(Vec2::ZERO, 0.0, blink(time + 0.7));
    for (part, pose) in [("frame", frame), ("head", head), ("eyes", eyes)] {
        canvas.part(art, part, width, pose);
    }
    face.into_iter().for_each(|(art, part)| canvas.part(art, part, width, head));
}

/// Everyone blinks in the later half of each period.
pub fn may_blink(time: f32) -> bool {
    time % BLINK_PERIOD > BLINK_PERIOD / 2.0
}

/// The stretch of a pair of eyes.
pub fn blink(time: f32) -> Vec2 {
    vec2(1.0, 1.0 - 0.9 * hump(share(time % BLINK_PERIOD, 3.0, 0.22)))
}
