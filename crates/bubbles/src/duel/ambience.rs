//! How an arena answers the match: candles and a light that grow with the streak, and its weather.

use common::Ticks;
use engine::World;
use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Form, Particle, Pose, Rgba};
use engine::ui::ease::{hump, share, wave};
use engine::ui::palette::{MARIGOLD, ORANGE, RED, TURQUOISE, YELLOW};
use glam::{Vec2, vec2};

use super::layout::Layout;
use super::scene::Scene;
use super::{PLAYER, status};
use crate::{art, bubble};

const CANDLE_WIDTH: f32 = 20.0;
/// From the middle of its drawing, in its widths.
const WICK: Vec2 = vec2(0.0, -0.2);

/// In dp and seconds.
struct Weather {
    interval: Ticks,
    form: Form,
    colour: Rgba,
    radius: f32,
    wind: Vec2,
    gravity: f32,
    life: f32,
}

/// By arena: petals, fireflies, rain, dust and embers.
const WEATHER: [Weather; 5] = [
    Weather {
        interval: Ticks(16),
        form: Form::Petal { spin: 2.0 },
        colour: MARIGOLD,
        radius: 4.5,
        wind: vec2(30.0, 0.0),
        gravity: 70.0,
        life: 2.4,
    },
    Weather {
        interval: Ticks(14),
        form: Form::Spark,
        colour: YELLOW,
        radius: 2.6,
        wind: vec2(-30.0, 0.0),
        gravity: -22.0,
        life: 2.6,
    },
    Weather {
        interval: Ticks(3),
        form: Form::Trail,
        colour: TURQUOISE,
        radius: 1.2,
        wind: vec2(-20.0, 170.0),
        gravity: 500.0,
        life: 0.35,
    },
    Weather {
        interval: Ticks(26),
        form: Form::Smoke,
        colour: Rgba::hex(0x6A3A2A),
        radius: 12.0,
        wind: vec2(60.0, 0.0),
        gravity: -8.0,
        life: 2.2,
    },
    Weather {
        interval: Ticks(8),
        form: Form::Spark,
        colour: ORANGE,
        radius: 2.2,
        wind: vec2(15.0, 0.0),
        gravity: -80.0,
        life: 1.8,
    },
];

/// Only over the stage, since it would get in the way of a field. `arena` is counted from 1.
pub(super) fn shed_weather(arena: u8, layout: &Layout, age: Ticks, world: &mut World) {
    let weather = &WEATHER[usize::from(arena).clamp(1, WEATHER.len()) - 1];
    let is_due = world.is_lavish() && age.0.is_multiple_of(weather.interval.0);
    let Some(stage) = layout.stage.filter(|_| is_due) else { return };
    let &Weather { form, colour, radius, wind, gravity, life, .. } = weather;
    let height = if gravity > 0.0 { world.random(0.0, 0.7) } else { world.random(0.4, 0.95) };
    let position = stage.at(world.random(0.12, 0.88), height);
    let (velocity, colour) = (wind * world.random(0.3, 1.0), colour.faded(0.7));
    world.particles.emit(Particle {
        position,
        velocity,
        gravity,
        delay: 0.0,
        life,
        radius,
        form,
        colour,
    });
}

/// From 0 to a little over 1. It leaps at each pop, and sinks back when the streak ends.
fn fervour(scene: &Scene) -> f32 {
    let streak = f32::from(scene.side(PLAYER).streak.length.min(6)) / 6.0;
    streak * (1.0 + 0.4 * hump(share(scene.time, scene.decor.last[PLAYER].scored, 0.5)))
}

/// In dp, behind the puppets.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (fervour, dread) = (fervour(scene), share(scene.since_sudden_death(), 0.0, 1.0));
    let light = MARIGOLD.mix(RED, dread);
    if scene.is_lavish {
        let (board, well) = (scene.layout.boards[PLAYER], scene.layout.well);
        bubble::hang_lamp(canvas, board.apply_to_rect(well), scene.is_calm, scene.time);
        // A warning has its own light.
        let strength = status::warning_colour(scene, PLAYER).map_or(0.14 + 0.5 * fervour, |_| 0.0);
        canvas.clipped(board.apply_to_rect(well), |canvas| {
            let at = board.apply(well.at(0.5, 1.0));
            draw_glow(canvas, at, 5.0 * board.scale, light.faded(strength));
        });
    }
    let Some(stage) = scene.layout.stage.filter(|_| scene.overlay.lesson.is_none()) else { return };
    for (across, size) in [(0.05, 1.0), (0.86, 0.8), (0.95, 1.1)] {
        let across = if scene.layout.cradle_side < 0.0 { across } else { 1.0 - across };
        let wax = Pose::at(stage.at(across, 1.0) - Vec2::Y * CANDLE_WIDTH * size).scaled(size);
        let flicker = f32::from(!scene.is_calm) * wave(scene.time + 7.0 * across, 1.9);
        let stretch = vec2(0.8 + 0.7 * fervour, 0.8 + 1.5 * fervour + 0.07 * flicker);
        let flame = wax.bent(WICK * CANDLE_WIDTH, 0.08 * flicker, stretch);
        if scene.is_lavish {
            let wick = wax.place(WICK * 2.0 * CANDLE_WIDTH);
            draw_glow(canvas, wick, 30.0 + 32.0 * fervour, light.faded(0.45 + 0.3 * fervour));
        }
        canvas.part(art::CANDLE, "wax", CANDLE_WIDTH, wax);
        canvas.part(
            art::CANDLE,
            "flame",
            CANDLE_WIDTH,
            flame.tinted(Rgba::WHITE.mix(RED, 0.6 * dread)),
        );
    }
}
