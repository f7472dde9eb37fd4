//! What moves to the beat: lights, things that hang and dance behind the level, and the fans before it.

use std::f32::consts::PI;

use engine::render::{Canvas, Pose, Rgba};
use engine::ui::Art;
use engine::ui::ease::wave;
use engine::ui::palette::INK;
use glam::{Vec2, vec2};

use super::layout::LEAST_VIEW;
use super::scene::{Scene, TILE_PX};
use crate::art;

const HANGERS: [&str; 2] = ["hanger-1", "hanger-2"];
const DANCERS: [&str; 2] = ["dancer-1", "dancer-2"];
const CROWD: [&str; 4] = ["fan-1", "fan-2", "fan-3", "fan-4"];
const PROP: f32 = 4.0 * TILE_PX;
const FAN: f32 = 2.7 * TILE_PX;
const BEAM: Vec2 = vec2(2.6 * TILE_PX, 20.0 * TILE_PX);

/// 1 on each beat, and dying away before the next. No light follows it, or it would flash too often.
pub(super) fn thump(beat: f32) -> f32 {
    (1.0 - beat.rem_euclid(1.0)).powi(3)
}

/// The numbers and the places of a row of things, `gap` apart, that pass at a share of the level's speed.
fn row(scene: &Scene, gap: f32, speed: f32) -> impl Iterator<Item = (usize, f32)> + use<> {
    let shift = scene.view.min.x * (1.0 - speed);
    let [first, last] =
        [scene.view.min.x - PROP, scene.view.max.x + PROP].map(|x| (x - shift) / gap);
    let indices = first.ceil() as i32..=last.floor() as i32;
    indices.map(move |index| (index.rem_euclid(12) as usize, shift + gap * index as f32))
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    HANGERS
        .into_iter()
        .chain(DANCERS)
        .for_each(|part| _ = canvas.part_sprite(scene.skin.show, part, PROP));
    CROWD.into_iter().for_each(|part| _ = canvas.part_sprite(art::FANS, part, FAN));
    canvas.sprite(Art::GLOW, TILE_PX);
}

/// `horizon` is the height at which the skyline stands. The figures are stamps, so that the tiles cover them.
pub(super) fn draw_behind(
    canvas: &mut Canvas,
    scene: &Scene,
    horizon: f32,
    beat: f32,
    is_lavish: bool,
) {
    let (top, skin) = (scene.view.min.y, scene.skin);
    for (index, x) in row(scene, 11.0 * TILE_PX, 0.2).filter(|_| is_lavish) {
        let turn = 0.45 * wave(beat + 4.0 * index as f32, 1.0 / 8.0);
        let centre = vec2(x, horizon) + Vec2::from_angle(turn - PI / 2.0) * 0.35 * BEAM.y;
        let light = skin.light.faded(0.34 + 0.1 * wave(beat, 0.5)).glowing();
        let pose = Pose { scale: BEAM / TILE_PX, ..Pose::at(centre) };
        canvas.picture(Art::GLOW, TILE_PX, pose.turned(turn).tinted(light));
    }
    for (index, x) in row(scene, 9.0 * TILE_PX, 0.3) {
        let step = vec2(2.0 * wave(beat, 0.5), 3.0 * thump(beat) - 2.0 * TILE_PX - PROP / 2.0);
        let sprite = canvas.part_sprite(skin.show, DANCERS[index % 2], PROP);
        canvas.stamp(&sprite, vec2(x, horizon) + step, Rgba::WHITE);
    }
    for (index, x) in row(scene, 6.5 * TILE_PX, 0.4) {
        let length = (horizon - top) * [0.2, 0.42, 0.28][index % 3];
        let turn = 0.1 * wave(beat + 2.0 * index as f32, 0.25);
        let (hook, way) = (vec2(x, top), Vec2::from_angle(turn + PI / 2.0));
        canvas.line(hook, hook + way * length, 0.6, INK.faded(0.4));
        let sprite = canvas.part_sprite(skin.show, HANGERS[index % 2], PROP);
        canvas.stamp(&sprite, hook + way * length + Vec2::Y * (PROP / 2.0 - 1.0), Rgba::WHITE);
    }
}

/// Only in a view so tall that they hide nothing which a lesser one would show.
pub(super) fn draw_fans(canvas: &mut Canvas, scene: &Scene, beat: f32) {
    if scene.view.height() < (LEAST_VIEW.y + 8.0) * TILE_PX {
        return;
    }
    let foot = scene.view.max.y;
    for (index, x) in row(scene, 0.8 * FAN, 1.25) {
        let leap = 2.5 * wave(beat + (index % 2) as f32, 0.5).abs();
        let sprite = canvas.part_sprite(art::FANS, CROWD[index % 4], FAN);
        canvas.stamp(&sprite, vec2(x, foot + 3.0 - FAN / 2.0 - leap), Rgba::WHITE);
    }
}
