//! Draws the way down: the arenas as strata, the stops with their rivals' faces, and the paths between.

use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::ease::pulse;
use engine::ui::palette::{BONE, INK, MAGENTA, MARIGOLD, TURQUOISE, VIOLET};
use engine::ui::{Art, CARD_RADIUS, TARGET};
use glam::{Vec2, vec2};
use rules::play::descent::{FLOORS, LANES, Map, Run};

use crate::arenas;
use crate::rival::Rival;

/// Of a stop that can no longer be reached.
const SHADOW: Rgba = Rgba::hex(0x4A4060);

fn centre(area: Rect, floor: usize, lane: usize) -> Vec2 {
    let inside = area.grown(-4.0).at_most(vec2(330.0, area.height()));
    inside.at((lane as f32 + 0.5) / LANES as f32, (floor as f32 + 0.5) / FLOORS as f32)
}

/// The way on that a touch means, if any.
pub(super) fn lane_at(run: &Run, area: Rect, at: Vec2) -> Option<usize> {
    let reach = vec2(1.6 * TARGET, TARGET);
    run.ways().find(|&lane| Rect::around(centre(area, run.floor(), lane), reach).contains(at))
}

pub(super) fn draw(canvas: &mut Canvas, run: &Run, chosen: usize, area: Rect, time: f32) {
    draw_strata(canvas, area);
    // The lanes of each floor that have been taken, or still can be.
    let mut open = [[false; LANES]; FLOORS];
    for floor in 0..FLOORS {
        for lane in run.map.ways(floor, None) {
            let leads_here = |from: usize| {
                open[floor - 1][from] && run.map.ways(floor, Some(from)).any(|it| it == lane)
            };
            open[floor][lane] = run
                .path
                .get(floor)
                .map_or_else(|| floor == 0 || (0..LANES).any(leads_here), |&it| it == lane);
        }
    }
    for (floor, from) in
        (1..FLOORS).flat_map(|floor| run.map.ways(floor - 1, None).map(move |from| (floor, from)))
    {
        for to in run.map.ways(floor, Some(from)) {
            let is_open = open[floor - 1][from] && open[floor][to];
            let is_trodden =
                is_open && (floor < run.floor() || floor == run.floor() && to == chosen);
            let (width, colour) = match (is_trodden, is_open) {
                (true, _) => (4.0, MARIGOLD),
                (_, true) => (2.0, VIOLET.mix(BONE, 0.3)),
                _ => (2.0, SHADOW.faded(0.5)),
            };
            canvas.line(centre(area, floor - 1, from), centre(area, floor, to), width, colour);
        }
    }
    let width = (area.height() / FLOORS as f32 - 1.0).min(52.0).floor();
    for (floor, stops) in run.map.0.iter().enumerate() {
        for (lane, stop) in
            stops.iter().enumerate().filter_map(|(lane, stop)| Some((lane, (*stop)?)))
        {
            let (at, is_chosen) =
                (centre(area, floor, lane), (floor, lane) == (run.floor(), chosen));
            let zoom = if is_chosen { 1.3 } else { 1.0 };
            let tint = if open[floor][lane] { Rgba::WHITE } else { SHADOW };
            if is_chosen {
                draw_glow(canvas, at, 3.0 * width, TURQUOISE.faded(0.5 + 0.3 * pulse(time, 0.7)));
            }
            Rival::of(stop.rival).draw(
                canvas,
                width,
                Pose::at(at).scaled(zoom).tinted(tint),
                0.0,
                0.0,
            );
            let badge = Pose::at(at + Vec2::X * (0.5 * width * zoom + 9.0));
            if open[floor][lane] && floor < run.floor() {
                canvas.picture(Art::TICK_ICON, 16.0, badge.tinted(MARIGOLD));
            } else if stop.is_elite {
                canvas.picture(Art::CROWN_ICON, 16.0, badge.tinted(MAGENTA.under(tint)));
            }
        }
    }
}

fn draw_strata(canvas: &mut Canvas, area: Rect) {
    for floor in (0..FLOORS).step_by(2) {
        let [top, bottom] =
            [floor, floor + 2].map(|it| area.at(0.0, (it as f32 / FLOORS as f32).min(1.0)).y);
        let colour = Rgba::hex(arenas::numbered(Map::arena(floor)).colours[1]).mix(INK, 0.5);
        let band = Rect { min: area.min.with_y(top), max: area.max.with_y(bottom) };
        canvas.clipped(band, |canvas| canvas.panel(area, Panel::flat(colour).rounded(CARD_RADIUS)));
    }
    canvas.border(area, 1.5, Panel::flat(VIOLET).rounded(CARD_RADIUS));
}
