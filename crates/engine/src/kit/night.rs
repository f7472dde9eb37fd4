//! The town at night that stands behind the menus, and the cards that lie on it.

use common::Ticks;
use glam::{Vec2, vec2};

use super::cast;
use crate::render::{Canvas, Form, Panel, Particle, Pose, Rect, Tiling};
use crate::ui::palette::{
    BONE, CARD, INDIGO, INK, MAGENTA, MARIGOLD, ORANGE, PLUM, TURQUOISE, VIOLET,
};
use crate::ui::{Art, Viewport};
use crate::{World, seconds};

/// A menu that is left alone sheds petals for this long, and rests once the last has fallen.
const LIVELY_FOR: Ticks = Ticks(15 * Ticks::PER_SECOND);
const PETAL_INTERVAL: u32 = 24;

pub fn draw(canvas: &mut Canvas, viewport: &Viewport) {
    let mut whole = viewport.whole();
    canvas.sky(INDIGO, PLUM);
    canvas.scenery(Art::STARS, whole, Tiling::of_width(400.0));
    let town_width = (whole.height() * 0.85).max(520.0);
    let town = whole.cut_bottom(canvas.height_of(Art::TOWN, town_width));
    canvas.scenery(Art::TOWN, town, Tiling::of_width(town_width));
}

/// A string of paper flags along the top, each five of them `width` wide.
pub fn draw_banners(canvas: &mut Canvas, viewport: &Viewport, width: f32) {
    let top = (viewport.safe.min.y - 10.0).max(0.0);
    let area = Rect::new(Vec2::Y * top, vec2(viewport.whole().width(), 1.0));
    canvas.scenery(Art::BANNERS, area, Tiling { sway: 0.06, ..Tiling::of_width(width) });
}

/// Goes behind text that stands on the open sky, where a star would read as an accent.
pub fn draw_shade(canvas: &mut Canvas, area: Rect) {
    let shade = Panel::flat(INDIGO.mix(PLUM, 0.2).faded(0.95)).rounded(24.0).blurred(20.0);
    canvas.panel(area.grown(6.0), shade);
}

pub fn draw_card(canvas: &mut Canvas, area: Rect) {
    const RADIUS: f32 = 24.0;
    let shadow = Panel::flat(INK.faded(0.6)).rounded(RADIUS).blurred(24.0);
    canvas.border(area.moved(Vec2::Y * 6.0), RADIUS, shadow);
    canvas.panel(area, Panel::shaded(CARD[0], CARD[1]).rounded(RADIUS));
    canvas.border(area, 2.0, Panel::shaded(MARIGOLD, VIOLET).rounded(RADIUS));
    for (offset, scale) in [(-24.0, 0.65), (24.0, 0.65), (0.0, 1.0)] {
        let pose = Pose::at(area.at(0.5, 0.0) + Vec2::X * offset).scaled(scale);
        canvas.picture(Art::MARIGOLD, 34.0, pose);
    }
}

pub fn is_lively(world: &World) -> bool {
    world.undisturbed < LIVELY_FOR
}

/// Whether a menu's animation may stop here, with no petal in the air and no eye shut.
pub fn has_settled(age: Ticks, world: &World) -> bool {
    !is_lively(world) && world.particles.is_empty() && !cast::may_blink(seconds(age))
}

/// Now and then, one marigold petal starts to drift down the screen.
pub fn shed_petals(age: Ticks, world: &mut World) {
    if age.0 % PETAL_INTERVAL != 1 || !is_lively(world) || world.settings().reduced_motion {
        return;
    }
    let whole = world.viewport.whole();
    let petal = Particle {
        position: vec2(world.random(-40.0, whole.width()), -10.0),
        velocity: vec2(world.random(0.0, 200.0), 0.0),
        gravity: world.random(130.0, 240.0),
        delay: 0.0,
        life: whole.height() / 70.0,
        radius: world.random(4.0, 7.0),
        form: Form::Petal { spin: world.random(0.8, 2.4) },
        colour: MARIGOLD.mix(ORANGE, world.random(0.0, 1.0)).faded(0.75),
    };
    world.particles.emit(petal);
}

pub fn throw_confetti(world: &mut World, from: Vec2, pieces: usize) {
    for colour in [MARIGOLD, MAGENTA, TURQUOISE, BONE].into_iter().cycle().take(pieces) {
        let piece = Particle {
            position: from,
            velocity: Vec2::from_angle(world.random(-3.4, 0.3)) * world.random(150.0, 800.0),
            gravity: world.random(350.0, 600.0),
            delay: world.random(0.0, 0.1),
            life: world.random(1.6, 2.8),
            radius: world.random(4.0, 8.0),
            form: Form::Petal { spin: world.random(3.0, 9.0) },
            colour,
        };
        world.particles.emit(piece);
    }
}
