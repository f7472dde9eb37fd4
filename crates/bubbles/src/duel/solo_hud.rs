//! What a solo game shows in the place of a rival's figures: the score, the level and the reprieves. In dp.

use engine::render::{Canvas, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{hump, share};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, VIOLET};
use engine::ui::{Art, Message, TARGET, short_text, text};
use glam::{Vec2, vec2};

use super::hud::draw_plate;
use super::scene::Scene;
use super::{PLAYER, RIVAL, notices};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    if scene.is_solo() {
        draw_score(canvas, scene);
        if notices::last_seconds(scene).is_none() {
            draw_level(canvas, scene);
        }
    }
}

fn draw_score(canvas: &mut Canvas, scene: &Scene) {
    let (area, score) = (scene.layout.counters[RIVAL], scene.side(PLAYER).score);
    let is_ahead = scene.decor.score_to_beat.is_some_and(|it| score > it);
    draw_plate(canvas, area, 0.0, if is_ahead { MARIGOLD } else { VIOLET });
    let glow = hump(share(scene.time, scene.decor.last[PLAYER].scored, 0.4));
    let style = TextStyle::new(text::HEADING, BONE.mix(MARIGOLD, glow)).zoomed(1.0 + 0.1 * glow);
    let figure = Rect::around(area.at(0.5, 0.37), area.grown(-8.0).size());
    canvas.counter_in(&short_text(format_args!("{score}")), figure, style);
    let (mut line, note) =
        (area.grown(-4.0).cut_bottom(18.0), TextStyle::new(text::NOTE, LAVENDER));
    match scene.decor.score_to_beat {
        Some(best) => {
            let crown = Pose::at(line.cut_left(28.0).centre() + Vec2::X * 4.0);
            canvas.picture(Art::CROWN_ICON, 15.0, crown.tinted(MARIGOLD));
            line.cut_right(line.width() * 0.15);
            canvas.counter_in(&short_text(format_args!("{}", best.max(score))), line, note);
        }
        None => canvas.text(&scene.words.get("points"), line, note),
    }
}

/// With a marigold for each reprieve, which goes dark when that is spent.
fn draw_level(canvas: &mut Canvas, scene: &Scene) {
    let (Some(level), Some(left), Some(config)) = (
        scene.state.level(scene.balance),
        scene.state.reprieves_left(scene.balance),
        scene.balance.solo,
    ) else {
        return;
    };
    let area = scene.layout.aside.at_most(vec2(scene.layout.aside.width(), TARGET));
    let swell = hump(share(scene.time, scene.decor.level_reached.0, 0.6));
    draw_plate(canvas, area, 0.0, VIOLET.mix(MARIGOLD, swell));
    let [mut line, flowers] = area.grown(-4.0).rows(0.0);
    let figure = TextStyle::new(text::LEAD, BONE).zoomed(1.0 + 0.4 * swell);
    canvas.counter(
        &short_text(format_args!("{level}")),
        line.cut_right(44.0).at(0.35, 0.5),
        figure,
    );
    canvas.text(&scene.words.get("solo-level"), line, TextStyle::new(text::NOTE, LAVENDER));
    let count = f32::from(config.reprieves);
    let mut row = Rect::around(flowers.centre(), vec2((24.0 * count).min(flowers.width()), 20.0));
    let pitch = row.width() / count;
    for index in 0..u32::from(config.reprieves) {
        let tint = if index < left { Rgba::WHITE } else { Rgba::hex(0x3A3A90) };
        canvas.picture(Art::MARIGOLD, 19.0, Pose::at(row.cut_left(pitch).centre()).tinted(tint));
    }
    canvas.describe(flowers, || scene.words.get(Message::new("reprieves-left").count(left)));
}
