//! The bars and the words over a level, in dp.

use engine::World;
use engine::kit::cast::draw_portrait;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{self, pulse, share, spring};
use engine::ui::palette::{BONE, INK, MAGENTA, MARIGOLD, RED, TURQUOISE, VIOLET};
use engine::ui::{Words, short_text, text};
use glam::{Vec2, vec2};
use rules::maze::{FoeKind, Sign, Text};

use super::layout::Layout;
use super::scene::{Scene, TILE_PX, place};
use crate::rig::portrait;
use crate::{art, messages};

/// A sign is read from this near, in the level's pixels.
const READING_DISTANCE: f32 = 7.0 * TILE_PX;
/// It stays up for this much further, for those who read on the run.
const LINGERS: f32 = 14.0 * TILE_PX;
const SIGN: TextStyle = TextStyle::new(text::BODY, BONE);
/// In percent of full health.
const LOW_HEALTH: u32 = 25;

pub(super) fn rehearse(canvas: &mut Canvas, world: &World, layout: &Layout, scene: &Scene) {
    for sign in &scene.level.signs {
        draw_sign(canvas, &world.words, sign, layout.notices, 1.0);
    }
    for spawn in scene.level.spawns.iter().filter(|spawn| spawn.kind.is_boss()) {
        draw_boss_bar(canvas, world, spawn.kind, 1.0, { layout.notices }.cut_top(40.0));
        draw_entrance(canvas, world, layout, spawn.kind, 1.0);
    }
}

pub(super) fn draw(canvas: &mut Canvas, world: &World, layout: &Layout, scene: &Scene) {
    let (state, mut notices) = (scene.state, layout.notices);
    draw_bars(canvas, scene, layout.bars);
    if let Some(boss) = state.boss() {
        let health =
            f32::from(boss.health) / f32::from(scene.run.context().balance.of(boss.kind).health);
        draw_boss_bar(canvas, world, boss.kind, health, notices.cut_top(40.0));
    }
    let nearness = |sign: &Sign| {
        let way = place(state.hero.feet - sign.feet);
        READING_DISTANCE - way.distance(Vec2::X * way.x.clamp(0.0, LINGERS))
    };
    let legible = scene.level.signs.iter().filter(|sign| nearness(sign) > 0.0);
    if let Some(sign) = legible.min_by_key(|sign| (sign.feet - state.hero.feet).length())
        && state.outcome.is_none()
        && state.siege.is_none()
    {
        draw_sign(canvas, &world.words, sign, notices, share(nearness(sign), 0.0, TILE_PX));
    }
    let entrance = scene.ticks() / 60.0;
    if entrance < 2.2 {
        notices.cut_top(80.0);
        let style = TextStyle::new(text::SCORE, MARIGOLD)
            .outlined(INK)
            .zoomed(0.6 + 0.4 * spring(share(entrance, 0.0, 0.4)));
        canvas.text(
            &world.words.get(messages::level_name(scene.level, &world.words)),
            notices.cut_top(40.0),
            style.faded(1.0 - share(entrance, 1.8, 0.4)),
        );
    }
}

/// A boss's name sweeps in on a band, high enough to hide none of the fight. `age` is in seconds.
pub(super) fn draw_entrance(
    canvas: &mut Canvas,
    world: &World,
    layout: &Layout,
    kind: FoeKind,
    age: f32,
) {
    let (come, left) = (ease::out(share(age, 0.0, 0.3)), 1.0 - share(age, 1.5, 0.3));
    if left > 0.0 {
        let mut room = layout.notices;
        room.cut_top(44.0);
        let name = room.cut_top(52.0);
        let band = Rect::around(name.centre(), vec2(name.width() * come, name.height()));
        canvas.panel(
            band,
            Panel::shaded(RED.mix(INK, 0.4).faded(0.9 * left), INK.faded(0.9 * left)).rounded(12.0),
        );
        let style = TextStyle::new(text::SCORE, MARIGOLD).outlined(INK).faded(come * left);
        let zoom = if world.settings().reduced_motion { 1.0 } else { 1.8 - 0.8 * come };
        canvas.text(&world.words.get(kind.name()), name.grown(-6.0), style.zoomed(zoom));
    }
}

fn draw_bar(canvas: &mut Canvas, mut area: Rect, fill: f32, colour: Rgba) {
    canvas.panel(area.grown(2.0), Panel::flat(INK.faded(0.9)).rounded(area.height()));
    canvas.panel(area, Panel::flat(VIOLET.faded(0.3)).rounded(area.height()));
    let (whole, look) = (area, Panel::shaded(colour.mix(BONE, 0.3), colour).rounded(area.height()));
    canvas.clipped(area.cut_left(area.width() * fill), |canvas| canvas.panel(whole, look));
}

fn draw_bars(canvas: &mut Canvas, scene: &Scene, mut room: Rect) {
    let (hero, most) = (scene.state.hero, scene.run.context().stats.health);
    let is_low = u32::from(hero.health) * 100 <= u32::from(most) * LOW_HEALTH;
    let face = Pose::at(room.cut_left(room.height()).centre());
    let alarm = f32::from(is_low || !hero.invulnerable.is_zero());
    draw_portrait(
        canvas,
        portrait(scene.campaign, scene.run.member),
        46.0,
        face,
        scene.time,
        alarm,
    );
    canvas.picture(art::PICK, 26.0, Pose::at(face.centre + 15.0).faded(f32::from(hero.has_pick)));

    let [mut health, mut special] = room.grown(-2.0).rows(0.0);
    let (beat, is_full) = (pulse(scene.time, 2.0), hero.charge >= 100);
    let mut icon = |art, row: &mut Rect, colour, throbs: bool| {
        let pose = Pose::at(row.cut_left(24.0).at(0.42, 0.5))
            .scaled(1.0 + 0.25 * beat * f32::from(throbs));
        canvas.picture(art, 17.0, pose.tinted(colour));
    };
    let (life, light) =
        (if is_low { RED } else { TURQUOISE }, if is_full { MARIGOLD } else { MAGENTA });
    icon(art::HEART_ICON, &mut health, life, is_low);
    icon(art::HORNS_ICON, &mut special, light, is_full);
    let health = health.at_most(vec2(f32::INFINITY, 15.0));
    draw_bar(canvas, health, f32::from(hero.health) / f32::from(most), life);
    canvas.counter(
        &short_text(format_args!("{}", hero.health)),
        health.centre(),
        TextStyle::new(text::NOTE, BONE).outlined(INK),
    );
    let light = light.mix(BONE, 0.5 * beat * f32::from(is_full));
    draw_bar(
        canvas,
        special.at_most(vec2(f32::INFINITY, 9.0)),
        f32::from(hero.charge) / 100.0,
        light,
    );
}

fn draw_boss_bar(canvas: &mut Canvas, world: &World, kind: FoeKind, health: f32, area: Rect) {
    let mut room = area.at_most(vec2(300.0, f32::INFINITY));
    canvas.text(
        &world.words.get(kind.name()),
        room.cut_top(24.0),
        TextStyle::new(text::LABEL, BONE).outlined(INK),
    );
    let bar = room.cut_top(11.0);
    draw_bar(canvas, bar, health, RED);
    // Where its second phase begins.
    canvas.panel(Rect::around(bar.centre(), vec2(2.0, bar.height())), Panel::flat(INK));
}

fn draw_sign(canvas: &mut Canvas, words: &Words, sign: &Sign, mut room: Rect, opacity: f32) {
    let translated;
    let text = match &sign.text {
        Text::Inline(phrase) => words.say(phrase),
        Text::Key(key) => {
            // A resumed level may have a sign whose text has since been dropped.
            let Some(found) = words.find(messages::sign(key), words.language) else { return };
            translated = found;
            &translated
        }
    };
    let size = canvas.measure(text, SIGN.size, room.width() - 26.0) + vec2(25.0, 16.0);
    let plate = room.cut_top(size.y).at_most(size);
    canvas.panel(plate, Panel::flat(INK.faded(0.88 * opacity)).rounded(12.0));
    canvas.border(plate, 1.5, Panel::flat(TURQUOISE.faded(opacity)).rounded(12.0));
    canvas.text(text, plate.at_most(size - Vec2::X * 24.0), SIGN.faded(opacity));
}
