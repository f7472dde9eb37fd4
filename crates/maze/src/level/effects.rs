//! Draws the decoration: sparks, the fallen and the four specials. And hitboxes, when asked.

use std::f32::consts::TAU;

use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Panel, Pose, Rgba, TextStyle};
use engine::ui::ease::{self, share, wave};
use engine::ui::palette::{BONE, INK, RED, TURQUOISE, YELLOW};
use engine::ui::short_text;
use engine::{World, seconds};
use glam::{Vec2, vec2};
use rules::maze::{Foe, Point, TILE, Zone};
use rules::play::maze::{Campaign, SpecialEffect};

use super::foes::{FoePose, WAVE};
use super::scene::{Scene, area, place};
use super::vfx::{Effect, Vfx};
use crate::art;

const SPARK: f32 = 16.0;
const CYMBAL: f32 = 14.0;
/// In the level's pixels, so it is not on the scale of `ui::text`.
const DAMAGE_NUMBER: TextStyle = TextStyle::new(8.0, BONE).outlined(INK);

pub(super) fn rehearse(canvas: &mut Canvas) {
    canvas.sprite(art::SPARK, SPARK);
    canvas.sprite(art::CYMBAL, CYMBAL);
    canvas.counter("0", Vec2::ZERO, DAMAGE_NUMBER);
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, vfx: &Vfx, world: &World) {
    let Some(member) = world.get::<Campaign>().band.get(scene.run.member) else { return };
    let (colour, context) = (Rgba::hex(member.colour), scene.run.context());
    for &(effect, at, made) in &vfx.effects {
        let age = scene.time - seconds(made);
        let spent = |length: f32| Some(age / length).filter(|&spent| spent < 1.0);
        match effect {
            Effect::Spark => spent(0.2).into_iter().for_each(|spent| {
                let pose = Pose::at(at).scaled(0.6 + ease::out(spent)).turned(made.0 as f32);
                canvas.picture(
                    art::SPARK,
                    SPARK,
                    pose.tinted(BONE.mix(YELLOW, spent)).faded(2.0 - 2.0 * spent),
                );
            }),
            Effect::Damage(damage) => spent(0.7).into_iter().for_each(|spent| {
                // Quick blows fan out, so that their numbers can be read.
                let aside = 8.0 * wave(seconds(made), 1.3);
                let at = at + vec2(aside, -10.0) * (0.6 + 1.4 * ease::out(spent));
                canvas.counter(
                    &short_text(format_args!("{damage}")),
                    at,
                    DAMAGE_NUMBER.faded(3.0 - 3.0 * spent),
                );
            }),
            Effect::Corpse(foe) => draw_corpse(canvas, scene, &foe, age),
            Effect::Shock => spent(0.25).into_iter().for_each(|spent| {
                draw_waves(
                    canvas,
                    at,
                    f32::from(context.balance.combat.dive_radius),
                    1.0,
                    spent,
                    colour,
                );
            }),
            Effect::Ring(reach, colour) => {
                let length = 0.2 + reach / 300.0;
                for spent in spent(length).into_iter().filter(|_| world.is_lavish()) {
                    let radius = reach * ease::out(spent);
                    let point =
                        |step: u8| at + Vec2::from_angle(TAU * f32::from(step) / 28.0) * radius;
                    let thickness = (0.8 + reach / 40.0) * (1.0 - spent);
                    draw_path(canvas, 28, thickness, BONE.mix(colour, spent), point);
                }
            }
            Effect::Special => spent(0.65).into_iter().for_each(|spent| {
                draw_special(
                    canvas,
                    member.effect,
                    at,
                    f32::from(context.stats.special_radius),
                    spent,
                    colour,
                );
            }),
        }
    }
}

/// A boss shudders and sinks. Anything less is sent flying.
fn draw_corpse(canvas: &mut Canvas, scene: &Scene, foe: &Foe, age: f32) {
    let way = foe.facing.sign() as f32;
    let mut it = FoePose::new(foe.kind, place(foe.feet), way);
    let spent = if foe.kind.is_boss() {
        let spent = share(age, 1.0, 0.8);
        it.feet.x += wave(age, 12.0);
        (it.arm, it.stretch) = (-1.6, vec2(1.0 + 0.3 * spent, 1.0 - 0.8 * spent));
        draw_glow(
            canvas,
            place(foe.body().centre()),
            60.0 + 40.0 * age,
            YELLOW.faded(0.6 * (1.0 - spent)),
        );
        spent
    } else {
        it.feet += vec2(-70.0 * way * age, 300.0 * age * age - 110.0 * age);
        it.lean = -7.0 * age;
        share(age, 0.2, 0.25)
    };
    FoePose { tint: Rgba::WHITE.faded(1.0 - spent), ..it }.draw(canvas, scene.skin);
}

/// One each way along the floor.
fn draw_waves(canvas: &mut Canvas, floor: Vec2, reach: f32, size: f32, spent: f32, colour: Rgba) {
    for way in [-1.0, 1.0] {
        let at = floor + vec2(way * reach * ease::out(spent), -size * WAVE / 2.0);
        let pose = Pose::at(at).tinted(colour).faded(2.5 - 2.5 * spent);
        canvas.picture(art::WAVE, WAVE, Pose { scale: vec2(way, 1.0) * size, ..pose });
    }
}

fn draw_path(
    canvas: &mut Canvas,
    segments: u8,
    thickness: f32,
    colour: Rgba,
    point: impl Fn(u8) -> Vec2,
) {
    (0..segments).for_each(|index| canvas.line(point(index), point(index + 1), thickness, colour));
}

/// Each goes out as far as the special hurts.
fn draw_special(
    canvas: &mut Canvas,
    effect: SpecialEffect,
    centre: Vec2,
    radius: f32,
    spent: f32,
    colour: Rgba,
) {
    let around = |index: u8, count: u8| Vec2::from_angle(TAU * f32::from(index) / f32::from(count));
    let echoes = [0.0, 0.15, 0.3]
        .map(|delay| share(spent, delay, 0.7))
        .into_iter()
        .filter(|it| (0.01..1.0).contains(it));
    draw_glow(canvas, centre, radius * 1.2, colour.faded(0.8 * (1.0 - spent)));
    match effect {
        SpecialEffect::Scream => echoes.for_each(|spent| {
            let jag = |index: u8| {
                centre
                    + around(index, 40)
                        * radius
                        * ease::out(spent)
                        * (0.88 + 0.12 * f32::from(index % 2))
            };
            draw_path(canvas, 40, 4.0 * (1.0 - spent), colour.mix(BONE, 0.5 - spent), jag);
        }),
        SpecialEffect::ShockWave => echoes.for_each(|spent| {
            let ring = |index: u8| centre + around(index, 36) * radius * ease::out(spent);
            draw_path(canvas, 36, 6.0 * (1.0 - spent), colour, ring);
            draw_waves(
                canvas,
                centre + Vec2::Y * 7.0,
                radius,
                1.0 + 1.4 * spent,
                spent,
                colour.mix(BONE, 0.4),
            );
        }),
        SpecialEffect::Lightning => {
            for (bolt, across) in (0u8..).zip([0.0, -0.35, 0.35, -0.65, 0.65, -0.9, 0.9]) {
                let life = share(spent, f32::from(bolt) * 0.06, 0.6);
                let kink = |index: u8| {
                    let aside = 7.0
                        * wave(f32::from(index * index + 5 * bolt), 0.37)
                        * f32::from(index > 0);
                    centre + vec2(across * radius + aside, 7.0 - 15.0 * f32::from(index))
                };
                for (thickness, colour) in
                    [(4.5, colour), (1.8, BONE)].into_iter().filter(|_| (0.01..1.0).contains(&life))
                {
                    draw_path(canvas, 10, thickness * (1.0 - life), colour, kink);
                }
            }
        }
        SpecialEffect::Cymbals => {
            for (spent, index) in echoes.flat_map(|spent| (0..7).map(move |index| (spent, index))) {
                let at = centre
                    + around(index, 7).rotate(Vec2::from_angle(1.6 * spent))
                        * radius
                        * ease::out(spent);
                canvas.picture(
                    art::CYMBAL,
                    CYMBAL,
                    Pose::at(at).turned(14.0 * spent).faded(4.0 - 4.0 * spent),
                );
            }
        }
    }
}

/// Turquoise can be hurt, red hurts the hero, and yellow is the hero's blow.
pub(super) fn draw_hitboxes(canvas: &mut Canvas, scene: &Scene) {
    let (state, context) = (scene.state, scene.run.context());
    let region = Zone::around(state.hero.feet + Point::new(0, -TILE), 44 * TILE);
    let bodies =
        state.foes.iter().filter(|foe| foe.is_present()).map(Foe::body).chain([state.hero.body()]);
    let dangers = state
        .dangers(context, region)
        .filter(|danger| danger.damage > 0)
        .map(|danger| (danger.zone, RED));
    let boxes = bodies
        .map(|zone| (zone, TURQUOISE))
        .chain(dangers)
        .chain(state.blade(context).map(|zone| (zone, YELLOW)));
    for (zone, colour) in boxes {
        canvas.panel(area(zone), Panel::flat(colour.faded(0.25)));
        canvas.border(area(zone), 0.5, Panel::flat(colour));
    }
}
