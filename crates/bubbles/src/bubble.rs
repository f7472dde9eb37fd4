//! How a bubble looks, in a space where it is one unit wide.

use engine::render::{Canvas, Pose, Rect, Rgba, Sprite};
use engine::ui::Art;
use engine::ui::ease::{hump, pulse, share, wave};
use engine::ui::palette::{BONE, INK, MARIGOLD, TURQUOISE};
use glam::{Vec2, vec2};
use rules::field::{Bubble, Cell, Charge, Colour, DIAMETER, Gem, Kind, Point, Power};

use crate::art;
use crate::powers::emblem;

/// With its setting.
const GEM_WIDTH: f32 = 1.6;

/// A point of the rules, in bubble widths.
pub fn place(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / DIAMETER as f32
}

pub fn hue(colour: Colour) -> Rgba {
    look(colour).1
}

fn look(colour: Colour) -> (Art, Rgba) {
    match colour {
        Colour::Red => (art::RED_BUBBLE, Rgba::hex(0xFF3D5A)),
        Colour::Green => (art::GREEN_BUBBLE, Rgba::hex(0x3DD66B)),
        Colour::Blue => (art::BLUE_BUBBLE, Rgba::hex(0x2F8BFF)),
        Colour::Yellow => (art::YELLOW_BUBBLE, Rgba::hex(0xFFC629)),
        Colour::Purple => (art::PURPLE_BUBBLE, Rgba::hex(0xB455FF)),
        Colour::Orange => (art::ORANGE_BUBBLE, Rgba::hex(0xFF7A1F)),
        Colour::Cyan => (art::CYAN_BUBBLE, Rgba::hex(0x22D3C5)),
        Colour::White => (art::WHITE_BUBBLE, Rgba::hex(0xB9B2C4)),
    }
}

/// For stamping, by colour. Only those that are `wanted` are baked.
pub fn sprites(
    canvas: &mut Canvas,
    wanted: impl Iterator<Item = Colour>,
) -> [Sprite; Colour::ALL.len()] {
    let mut sprites = [None; Colour::ALL.len()];
    for colour in wanted {
        sprites[colour as usize].get_or_insert_with(|| canvas.sprite(look(colour).0, 1.0));
    }
    sprites.map(Option::unwrap_or_default)
}

pub fn draw_plain(canvas: &mut Canvas, colour: Colour, pose: Pose) {
    canvas.picture(look(colour).0, 1.0, pose);
}

pub fn draw(canvas: &mut Canvas, bubble: Bubble, pose: Pose, time: f32) {
    match bubble.kind {
        Kind::Plain => draw_plain(canvas, bubble.colour, pose),
        Kind::Gem(gem) => draw_gem(canvas, bubble.colour, gem, GEM_WIDTH, pose, time),
        Kind::Twin(_) => draw_pearl(canvas, pose, time),
        Kind::Power(power) => {
            draw_rim(canvas, pose, MARIGOLD, pulse(time, 1.0));
            draw_charged(canvas, bubble.colour, power, pose, time);
        }
        Kind::Stone => canvas.picture(art::STONE_BUBBLE, 1.0, pose),
        Kind::Soul => {
            let centre =
                pose.centre + Vec2::Y * 0.04 * wave(time + pose.centre.x, 0.6) * pose.scale;
            draw_halo(canvas, pose, TURQUOISE, time);
            canvas.part(art::CAGED_SOUL, "soul", 1.06, Pose { centre, ..pose });
            canvas.part(art::CAGED_SOUL, "cage", 1.06, pose);
        }
        Kind::Key => {
            draw_halo(canvas, pose, MARIGOLD, time);
            canvas.picture(art::KEY, 1.04, pose.turned(0.15 * wave(time, 0.4)));
        }
        Kind::Ice => {
            draw_plain(canvas, bubble.colour, pose.scaled(0.92));
            canvas.picture(art::ICE, 1.06, pose);
        }
        Kind::Cactus => canvas.picture(art::CACTUS, 1.12, pose),
    }
}

/// The same with a gem's setting drawn in, for a puzzle, where every neighbour must be seen.
pub fn draw_snug(canvas: &mut Canvas, bubble: Bubble, pose: Pose, time: f32) {
    match bubble.kind {
        Kind::Gem(gem) => draw_gem(canvas, bubble.colour, gem, 1.4, pose.scaled(0.84), time),
        _ => draw(canvas, bubble, pose, time),
    }
}

/// The order to draw them in, since gems and halos spill over their neighbours.
pub fn plain_first<I>(all: impl Fn() -> I) -> impl Iterator<Item = (Cell, Bubble)>
where
    I: Iterator<Item = (Cell, Bubble)>,
{
    all().filter(|(_, it)| it.is_plain()).chain(all().filter(|(_, it)| !it.is_plain()))
}

/// Hangs the light of shots, gems and powers over a `well`. It swings unless the player wants calm.
pub fn hang_lamp(canvas: &mut Canvas, well: Rect, is_calm: bool, time: f32) {
    canvas.lamp(well.at(0.5 + 0.7 * wave(time, 0.2) * f32::from(!is_calm), 0.4));
}

/// A bubble in the launcher or in flight.
pub fn draw_shot(
    canvas: &mut Canvas,
    colour: Colour,
    charge: Option<Power>,
    pose: Pose,
    time: f32,
) {
    match charge {
        None => canvas.lit(|canvas| draw_plain(canvas, colour, pose)),
        Some(power) if power.charge() == Some(Charge::AnyColour) => {
            canvas.lit(|canvas| canvas.picture(art::RAINBOW_BUBBLE, 1.0, pose.turned(time * 2.0)))
        }
        Some(power) => draw_charged(canvas, colour, power, pose, time),
    }
}

fn draw_charged(canvas: &mut Canvas, colour: Colour, power: Power, pose: Pose, time: f32) {
    canvas.lit(|canvas| {
        canvas.part(look(colour).0, "glass", 1.0, pose);
        canvas.picture(emblem(power), 0.82, pose.scaled(0.96 + 0.06 * pulse(time, 1.0)));
    });
    let corner = pose.centre + Vec2::splat(0.28) * pose.scale;
    canvas.picture(look(colour).0, 0.5, Pose { centre: corner, ..pose });
}

/// The gem takes the place of the bubble's symbol, which moves to a badge at its corner.
fn draw_gem(canvas: &mut Canvas, colour: Colour, gem: Gem, setting: f32, pose: Pose, time: f32) {
    let stone = match gem {
        Gem::Plain => art::SET_GEM,
        Gem::Golden => art::SET_GOLDEN_GEM,
    };
    let time = time + pose.centre.x * 0.31;
    let beside = |offset: Vec2| Pose { centre: pose.centre + offset * pose.scale, ..pose };
    let breath = pulse(time, 0.7);
    canvas.picture(Art::GLOW, 1.0, pose.scaled(1.8).tinted(INK.under(pose.tint)));
    // No bubble is spiked, or black and white, so the setting stands out among any of them.
    let rays = pose.scaled(0.97 + 0.05 * breath).turned(0.25 * time);
    canvas.part(stone, "setting", setting, rays);
    canvas.lit(|canvas| canvas.part(look(colour).0, "glass", 1.0, pose.scaled(1.02)));
    canvas.part(stone, "stone", GEM_WIDTH, pose.turned(0.12 * wave(time, 0.4)));
    canvas.picture(look(colour).0, 0.52, beside(vec2(0.36, 0.4)));
    let glint = share(time.rem_euclid(1.9), 0.0, 0.6);
    canvas.picture(art::GLINT, 1.2, beside(vec2(-0.2, -0.24)).scaled(hump(glint)).turned(glint));
}

pub fn draw_pearl(canvas: &mut Canvas, pose: Pose, time: f32) {
    let breath = pulse(time + pose.centre.x * 0.17, 0.8);
    draw_rim(canvas, pose, BONE.mix(TURQUOISE, 0.6), breath);
    let halo = TURQUOISE.mix(BONE, 0.3).faded((0.5 + 0.5 * breath) * pose.tint.opacity());
    canvas.picture(Art::GLOW, 1.0, pose.scaled(1.8).tinted(halo.glowing()));
    canvas.picture(art::PEARL, 1.15, pose);
}

fn draw_halo(canvas: &mut Canvas, pose: Pose, colour: Rgba, time: f32) {
    let strength = (0.5 + 0.3 * pulse(time, 0.7)) * pose.tint.opacity();
    canvas.picture(Art::GLOW, 1.0, pose.scaled(1.8).tinted(colour.faded(strength).glowing()));
}

/// Goes under a pearl. Light alone would be lost among the bubbles, and wash out their hues.
pub fn draw_shadow(canvas: &mut Canvas, pose: Pose) {
    canvas.picture(Art::GLOW, 1.0, pose.scaled(1.65).tinted(INK));
}

fn draw_rim(canvas: &mut Canvas, pose: Pose, rim: Rgba, breath: f32) {
    canvas.picture(art::RING, 1.0, pose.scaled(1.1 + 0.05 * breath).tinted(rim.under(pose.tint)));
}
