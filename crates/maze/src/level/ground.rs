//! Draws the tiles, and the scenery behind them.

use engine::render::{Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::ease::{hump, share, wave};
use engine::ui::palette::INK;
use glam::{Vec2, vec2};
use rules::maze::{Level, Tile};

use super::scene::{Scene, TILE_PX, place};
use crate::art;

/// A tile's drawing has half a tile of room on every side.
const TILE_ART: f32 = 2.0 * TILE_PX;
const PROP: f32 = 4.0 * TILE_PX;
const PROPS: [&str; 4] = ["one", "two", "three", "four"];
/// The pillars far behind: how much of the camera's travel they keep up with, and their spacing.
const PARALLAX: f32 = 0.55;
const PILLAR_GAP: f32 = 13.0 * TILE_PX;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    draw_pillars(canvas, scene);
    let props = PROPS.map(|part| canvas.part_sprite(scene.skin.props, part, PROP));
    for &(variant, feet) in
        scene.level.props.iter().filter(|(_, feet)| scene.shows(place(*feet), PROP))
    {
        canvas.stamp(&props[usize::from(variant)], place(feet) - Vec2::Y * PROP / 2.0, Rgba::WHITE);
    }
    draw_tiles(canvas, scene);
}

fn draw_pillars(canvas: &mut Canvas, scene: &Scene) {
    let (sprite, shift) =
        (canvas.part_sprite(scene.skin.props, "far", PROP), scene.view.min * PARALLAX);
    let pitch = vec2(PILLAR_GAP, PROP);
    for (column, row) in cells(scene.view.moved(-shift), pitch) {
        canvas.stamp(&sprite, shift + middle(column, row, pitch), Rgba::WHITE.faded(0.55));
    }
}

fn cells(area: Rect, pitch: Vec2) -> impl Iterator<Item = (i32, i32)> + Clone {
    let [first, last] = [area.min, area.max].map(|corner| (corner / pitch).floor().as_ivec2());
    (first.y..=last.y).flat_map(move |row| (first.x..=last.x).map(move |column| (column, row)))
}

fn middle(column: i32, row: i32, pitch: Vec2) -> Vec2 {
    (vec2(column as f32, row as f32) + 0.5) * pitch
}

/// Rock goes on below the map and above it, though the rules have none there.
fn seen(level: &Level, column: i32, row: i32) -> Tile {
    match level.tile(column, row.clamp(0, level.height - 1)) {
        tile if (0..level.height).contains(&row) => tile,
        tile if tile.is_solid() => Tile::Solid,
        _ => Tile::Air,
    }
}

fn draw_tiles(canvas: &mut Canvas, scene: &Scene) {
    let (level, art, size) = (scene.level, scene.skin.tiles, Vec2::splat(TILE_PX));
    let parts =
        ["fill", "fill-2", "deep", "left", "right", "under", "top", "ledge", "spikes", "crumble"];
    let [fill, variant, deep, left, right, under, top, ledge, spikes, _] =
        parts.map(|part| canvas.part_sprite(art, part, TILE_ART));
    let [belt, _] = ["body", "arrow"].map(|part| canvas.part_sprite(art::BELT, part, TILE_ART));
    canvas.sprite(art::SPRING, TILE_ART);
    let is_rock = |column, row| matches!(seen(level, column, row), Tile::Solid | Tile::Belt(_));
    let cells = cells(scene.view.grown(TILE_PX / 2.0), size);
    for (column, row) in cells.clone() {
        let at = middle(column, row, size);
        let sprite = match seen(level, column, row) {
            Tile::Solid
                if (-2..=1)
                    .all(|down| (-1..=1).all(|aside| is_rock(column + aside, row + down))) =>
            {
                &deep
            }
            Tile::Solid if (column * 7 + row * 13 + column / 3).rem_euclid(4) == 0 => &variant,
            Tile::Solid => &fill,
            Tile::Belt(way) => {
                draw_arrow(canvas, scene, at, way.sign() as f32);
                &belt
            }
            Tile::Spring => {
                draw_spring(canvas, scene, at);
                continue;
            }
            Tile::Crumble => {
                draw_crumble(canvas, scene, column, row);
                continue;
            }
            Tile::Ledge => &ledge,
            Tile::Spikes => &spikes,
            Tile::Air => continue,
        };
        canvas.stamp(sprite, at, Rgba::WHITE);
    }
    // Edges overhang their neighbours, so they come after all of them.
    for (column, row) in cells.filter(|&(column, row)| seen(level, column, row) == Tile::Solid) {
        for (edge, aside, down) in [(&left, -1, 0), (&right, 1, 0), (&under, 0, 1), (&top, 0, -1)] {
            if !is_rock(column + aside, row + down) {
                canvas.stamp(edge, middle(column, row, size), Rgba::WHITE);
            }
        }
    }
}

fn draw_arrow(canvas: &mut Canvas, scene: &Scene, at: Vec2, way: f32) {
    let travel =
        scene.ticks() / 60.0 * f32::from(scene.run.context().balance.movement.belt_speed) % TILE_PX;
    canvas.clipped(Rect::around(at, Vec2::splat(TILE_PX)), |canvas| {
        for offset in [travel, travel - TILE_PX] {
            let pose = Pose { scale: vec2(way, 1.0), ..Pose::at(at + Vec2::X * way * offset) };
            canvas.part(art::BELT, "arrow", TILE_ART, pose);
        }
    });
}

/// It rings under a hero who has just left it.
fn draw_spring(canvas: &mut Canvas, scene: &Scene, at: Vec2) {
    let (hero, above) = (scene.state.hero, at - place(scene.state.hero.feet));
    let is_struck = hero.velocity.y < 0 && above.x.abs() < TILE_PX;
    let squash = if is_struck { 0.35 * hump(share(above.y, 0.0, 3.0 * TILE_PX)) } else { 0.0 };
    let pose =
        Pose::at(at).bent(Vec2::Y * TILE_PX / 2.0, 0.0, vec2(1.0 + squash / 2.0, 1.0 - squash));
    canvas.picture(art::SPRING, TILE_ART, pose);
}

fn draw_crumble(canvas: &mut Canvas, scene: &Scene, column: i32, row: i32) {
    let tuning = scene.run.context().balance.movement;
    let (stands, gone) = (tuning.crumbles_after.0 as f32, tuning.crumbled_for.0 as f32);
    let mut pose = Pose::at(middle(column, row, Vec2::splat(TILE_PX)));
    if let Some(tile) = scene.state.crumbling.iter().find(|it| (it.column, it.row) == (column, row))
    {
        let age = tile.age.0 as f32 - scene.lag();
        let (fall, back) = (share(age, stands, 24.0), share(age, stands + gone - 20.0, 20.0));
        pose = match fall {
            0.0 => pose.turned(
                0.16 * share(age, 0.0, stands) * wave(age / 60.0 + column as f32 * 0.3, 11.0),
            ),
            ..1.0 => {
                Pose::at(pose.centre + Vec2::Y * 30.0 * fall * fall).turned(fall).faded(1.0 - fall)
            }
            _ => pose.faded(0.15 + 0.3 * back),
        };
    }
    canvas.part(scene.skin.tiles, "crumble", TILE_ART, pose);
}

/// The dark that a pit falls into.
pub(super) fn draw_depths(canvas: &mut Canvas, scene: &Scene) {
    let bottom = scene.level.height as f32 * TILE_PX;
    let corner = scene.view.min.with_y(bottom - 1.5 * TILE_PX) - Vec2::X * TILE_PX;
    let size = vec2(scene.view.width() + 2.0 * TILE_PX, super::camera::OVERHANG + 2.5 * TILE_PX);
    canvas.panel(Rect::new(corner, size), Panel::shaded(Rgba::CLEAR, INK));
}
