//! How a bubble looks, in a space where it is one unit wide.

use glam::{Vec2, vec2};

use crate::render::{Canvas, Pose, Rgba};
use crate::rules::field::{Bubble, Colour, DIAMETER, Gem, Kind, Point};
use crate::ui::Art;
use crate::ui::ease::{hump, pulse, share};
use crate::ui::palette::{BONE, MARIGOLD, TURQUOISE};

/// A point of the rules, in bubble widths.
pub fn place(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / DIAMETER as f32
}

pub fn hue(colour: Colour) -> Rgba {
    look(colour).1
}

fn look(colour: Colour) -> (Art, Rgba) {
    match colour {
        Colour::Red => (Art::RedBubble, Rgba::hex(0xFF3D5A)),
        Colour::Green => (Art::GreenBubble, Rgba::hex(0x3DD66B)),
        Colour::Blue => (Art::BlueBubble, Rgba::hex(0x2F8BFF)),
        Colour::Yellow => (Art::YellowBubble, Rgba::hex(0xFFC629)),
        Colour::Purple => (Art::PurpleBubble, Rgba::hex(0xB455FF)),
        Colour::Orange => (Art::OrangeBubble, Rgba::hex(0xFF7A1F)),
        Colour::Cyan => (Art::CyanBubble, Rgba::hex(0x22D3C5)),
        Colour::White => (Art::WhiteBubble, Rgba::hex(0xB9B2C4)),
    }
}

pub fn draw_plain(canvas: &mut Canvas, colour: Colour, pose: Pose) {
    canvas.picture(look(colour).0, 1.0, pose);
}

pub fn draw(canvas: &mut Canvas, bubble: Bubble, pose: Pose, time: f32) {
    match bubble.kind {
        Kind::Plain => draw_plain(canvas, bubble.colour, pose),
        Kind::Gem(gem) => draw_gem(canvas, bubble.colour, gem, pose, time),
        Kind::Twin(_) => draw_pearl(canvas, pose, time),
    }
}

/// The gem hides the bubble's symbol, so the symbol is drawn again on the gem's table.
fn draw_gem(canvas: &mut Canvas, colour: Colour, gem: Gem, pose: Pose, time: f32) {
    let (art, hue) = look(colour);
    let (stone, light) = match gem {
        Gem::Plain => (Art::Gem, BONE),
        Gem::Golden => (Art::GoldenGem, MARIGOLD),
    };
    let time = time + pose.centre.x * 0.31;
    let halo = light.faded(0.45 + 0.25 * pulse(time, 0.7)).glowing();
    canvas.picture(Art::Glow, 1.0, pose.scaled(2.4).tinted(halo.faded(pose.tint.opacity())));
    canvas.part(art, "glass", 1.0, pose);
    canvas.picture(stone, 1.0, pose);
    canvas.part(art, "symbol", 0.72, pose.tinted(hue.faded(pose.tint.opacity())));

    let glint = share(time.rem_euclid(1.9), 0.0, 0.6);
    let corner = Pose { centre: pose.centre + vec2(0.22, -0.24) * pose.scale, ..pose };
    canvas.picture(Art::Glint, 0.8, corner.scaled(hump(glint)).turned(glint));
}

pub fn draw_pearl(canvas: &mut Canvas, pose: Pose, time: f32) {
    let breath = pulse(time + pose.centre.x * 0.17, 0.8);
    let halo = BONE.mix(TURQUOISE, 0.35).faded((0.65 + 0.35 * breath) * pose.tint.opacity());
    canvas.picture(Art::Glow, 1.0, pose.scaled(2.7 + 0.4 * breath).tinted(halo.glowing()));
    canvas.picture(Art::Pearl, 1.15, pose);
}
