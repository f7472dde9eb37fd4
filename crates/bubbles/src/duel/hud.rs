//! The strip between the boards (gems, clock, neutral gems), in dp.

use common::Ticks;
use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{self, hump, pulse, share};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, RED, TURQUOISE, VIOLET};
use engine::ui::{clock_text, short_text, text};
use glam::{Vec2, vec2};
use rules::duel::Seat;

use super::PLAYER;
use super::board::side_colour;
use super::effects::{GEM_WIDTH_DP, draw_flying_gem};
use super::scene::Scene;
use crate::art;

const CORNER: f32 = 14.0;
/// A solo game that ends within this shows the time that is left.
const LONGEST_COUNTED_DOWN: Ticks = Ticks(600 * Ticks::PER_SECOND);
const LIGHT_WIDTH: f32 = 15.0;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    draw_clock(canvas, scene);
    for seat in scene.balance.seats() {
        draw_counter(canvas, scene, seat);
    }
}

/// They go over Death, whose doing they are.
pub(super) fn draw_losses(canvas: &mut Canvas, scene: &Scene) {
    for seat in Seat::BOTH {
        draw_loss(canvas, scene, seat);
    }
}

pub(super) fn rehearse(canvas: &mut Canvas, scene: &Scene) {
    draw_lights(canvas, scene, 1);
    draw_gain(canvas, scene, PLAYER, 1, 1.0);
}

pub(super) fn draw_plate(canvas: &mut Canvas, area: Rect, alarm: f32, rim: Rgba) {
    let fill = Rgba::hex(0x170B2E).mix(Rgba::hex(0xC4102A), alarm);
    canvas.panel(area, Panel::shaded(fill.mix(VIOLET, 0.18), fill).rounded(CORNER));
    canvas.border(area, 1.5, Panel::flat(rim.mix(RED, alarm)).rounded(CORNER));
}

/// How far the `index`th of `count` lost gems has flown to the centre, during the freeze.
fn departure(frozen: f32, index: u16, count: u16) -> f32 {
    share(frozen, 0.35 + 0.25 * f32::from(index) / f32::from(count), 0.4)
}

fn draw_counter(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let (side, area) = (scene.side(seat), scene.layout.counters[seat]);
    let arrivals = || scene.decor.gem_arrivals(seat);
    let arriving = arrivals().filter(|&arrival| arrival > scene.time).count();
    let bump = arrivals().map(|at| hump(share(scene.time, at, 0.2))).fold(0.0, f32::max);
    let (alarm, departed) = match scene.frozen(seat) {
        Some(frozen) => {
            let count = side.gems_at_stake(scene.balance);
            let departed = (0..count).filter(|&index| departure(frozen, index, count) > 0.0);
            (ease::out(share(frozen, -0.1, 0.35)), departed.count())
        }
        None => (1.0 - share(scene.time, scene.decor.last[seat].lost_gems, 0.6), 0),
    };
    let shown = side.gems.saturating_sub((arriving + departed) as u16);

    draw_plate(canvas, area.grown(4.0 * alarm), alarm, side_colour(seat).faded(0.75));
    let name = scene.words.get(if seat == PLAYER { "you" } else { "rival" });
    let purse = scene.layout.purse(seat);
    let label = Rect::new(vec2(area.min.x + 9.0, purse.y - 9.0), vec2(40.0, 18.0));
    // The name gives way to a gain or a loss, and to the figure on a narrow plate.
    let name_end = label.min.x + canvas.measure(&name, text::NOTE, f32::INFINITY).x;
    let has_room =
        !scene.overlay.is_watched && name_end <= purse.x - if shown < 10 { 32.0 } else { 40.0 };
    let opacity = f32::from(has_room && loss(scene, seat).or(gain(scene, seat)).is_none());
    canvas.text(&name, label, TextStyle::new(text::NOTE, LAVENDER.faded(opacity)).left());
    if let Some((count, opacity)) = gain(scene, seat) {
        draw_gain(canvas, scene, seat, count, opacity);
    }
    let swell = 1.0 + 0.3 * bump + 0.45 * alarm;
    let figure = TextStyle::new(text::TITLE, BONE.mix(MARIGOLD, bump)).zoomed(swell);
    let figure_at = purse - Vec2::X * if shown < 10 { 23.0 } else { 27.0 };
    canvas.counter(&short_text(format_args!("{shown}")), figure_at, figure);
    let gem = Pose::at(purse).scaled(1.0 + 0.3 * bump);
    canvas.picture(art::GEM, GEM_WIDTH_DP, gem);
    canvas.picture(art::NO_GEMS, GEM_WIDTH_DP + 2.0, gem.faded(side.reset.is_penalised().into()));

    let mut track = Rect::around(area.at(0.5, 0.78), vec2(area.width() - 18.0, 6.0));
    if scene.is_solo() {
        let percent = scene.balance.multiplier_percent(shown);
        let factor = short_text(format_args!("×{}.{}", percent / 100, percent / 10 % 10));
        return canvas.counter(
            &factor,
            track.centre(),
            TextStyle::new(text::BODY, MARIGOLD).zoomed(swell),
        );
    }
    let goal = short_text(format_args!("{}", scene.balance.gems.to_win));
    canvas.counter(
        &goal,
        track.cut_right(21.0).centre() + Vec2::X * 2.0,
        TextStyle::new(text::NOTE, LAVENDER),
    );
    canvas.panel(track, Panel::flat(VIOLET.faded(0.45)).rounded(3.0));
    let progress = (f32::from(shown) / f32::from(scene.balance.gems.to_win)).min(1.0);
    let filled = Rect::new(track.min, track.size() * vec2(progress, 1.0));
    canvas.panel(filled, Panel::flat(side_colour(seat)).rounded(3.0));
}

/// What a shot has just collected, and the opacity to show it at.
fn gain(scene: &Scene, seat: Seat) -> Option<(u16, f32)> {
    let last = &scene.decor.last[seat];
    let opacity = 1.0 - share(scene.time - last.won_gems, 1.2, 0.3);
    (opacity > 0.0 && loss(scene, seat).is_none()).then_some((last.gems_won, opacity))
}

fn draw_gain(canvas: &mut Canvas, scene: &Scene, seat: Seat, count: u16, opacity: f32) {
    let swell = 1.0 + 0.4 * hump(share(scene.time, scene.decor.last[seat].won_gems, 0.3));
    let style = TextStyle::new(text::TITLE, MARIGOLD).zoomed(swell).faded(opacity);
    canvas.counter(&short_text(format_args!("+{count}")), change_place(scene, seat), style);
}

/// Where a gain or a loss is written.
fn change_place(scene: &Scene, seat: Seat) -> Vec2 {
    scene.layout.purse(seat).with_x(scene.layout.counters[seat].min.x + 22.0)
}

/// What a reset is costing or has just cost, and the opacity to show it at.
fn loss(scene: &Scene, seat: Seat) -> Option<(u16, f32)> {
    let last = &scene.decor.last[seat];
    let (count, opacity) = match scene.frozen(seat) {
        Some(_) => (scene.side(seat).gems_at_stake(scene.balance), 1.0),
        None => (last.gems_lost, 1.0 - share(scene.time - last.lost_gems, 1.2, 0.3)),
    };
    (count > 0 && opacity > 0.0).then_some((count, opacity))
}

/// The figure on the counter, and the gems on their way to the centre.
fn draw_loss(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let Some((count, opacity)) = loss(scene, seat) else { return };
    let flights = scene
        .frozen(seat)
        .into_iter()
        .flat_map(|it| (0..count).map(move |index| departure(it, index, count)));
    for spent in flights.filter(|&spent| spent > 0.0) {
        draw_flying_gem(canvas, scene, scene.layout.purse(seat), scene.layout.pool(), spent);
    }
    let style = TextStyle::new(27.0, RED).outlined(BONE).faded(opacity);
    canvas.counter(&short_text(format_args!("-{count}")), change_place(scene, seat), style);
}

fn draw_clock(canvas: &mut Canvas, scene: &Scene) {
    let area = scene.layout.clock;
    let is_deadly = scene.state.is_sudden_death(scene.balance);
    let alarm = f32::from(is_deadly) * (0.6 + 0.3 * pulse(scene.time, 1.0));
    draw_plate(canvas, area, alarm, VIOLET);
    let neutrals = scene.state.neutral_gems();
    let line = area.at(0.5, if neutrals > 0 { 0.33 } else { 0.5 });
    let end = scene.balance.clock.end;
    let time = match scene.overlay.lesson {
        Some([number, count]) => short_text(format_args!("{number}/{count}")),
        None if scene.is_solo() && end <= LONGEST_COUNTED_DOWN => {
            clock_text((end - scene.state.clock).seconds_up())
        }
        None => clock_text(scene.state.clock.0 / Ticks::PER_SECOND),
    };
    canvas.counter(
        &time,
        line + Vec2::X * 11.0 * f32::from(is_deadly),
        TextStyle::new(text::HEADING, BONE),
    );
    canvas.picture(art::SKULL, 24.0, Pose::at(line - Vec2::X * 26.0).faded(is_deadly.into()));

    draw_lights(canvas, scene, neutrals);
}

/// One for each neutral gem: in a row, or smaller in two.
fn draw_lights(canvas: &mut Canvas, scene: &Scene, count: u32) {
    const FULL_SIZED: u32 = 5;
    let (rows, scale) = if count > FULL_SIZED { (2, 0.68) } else { (1, 1.0) };
    let room = scene.layout.clock.width() - 14.0;
    let step = vec2((LIGHT_WIDTH * scale).min(room / count.div_ceil(rows) as f32), 9.0)
        / vec2(rows as f32, 1.0);
    for index in 0..count {
        let place = vec2(index as f32, (index % rows) as f32);
        let at = scene.layout.pool()
            + (place - vec2(count as f32 - 1.0, rows as f32 - 1.0) / 2.0) * step;
        if scene.is_lavish {
            let breath = pulse(scene.time - index as f32 * 0.15, 0.8);
            draw_glow(canvas, at, LIGHT_WIDTH * scale * 2.0, TURQUOISE.faded(0.2 + 0.4 * breath));
        }
        canvas.picture(art::PEARL, LIGHT_WIDTH, Pose::at(at).scaled(scale));
    }
}
