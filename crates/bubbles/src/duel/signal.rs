//! What a network duel shows of its link: the ping, and the wait for a rival.

use engine::World;
use engine::kit::night;
use engine::render::{Canvas, Panel, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD, ORANGE, RED, TURQUOISE, VIOLET};
use engine::ui::{short_text, text};
use glam::{Vec2, vec2};

use super::RIVAL;
use super::layout::Layout;

/// In dp. On a narrower board, a figure would lift the bars into the gauge of pressure.
const LEAST_WIDTH_FOR_FIGURE: f32 = 220.0;

/// Three bars, in the corner of the rival's board that its warning leaves free.
pub(super) fn draw_ping(canvas: &mut Canvas, layout: &Layout, round_trip_ms: Option<u32>) {
    let Some(ping) = round_trip_ms else { return };
    let (lit, colour) = match ping {
        ..100 => (3, TURQUOISE),
        100..250 => (2, ORANGE),
        _ => (1, RED),
    };
    let board = layout.board(RIVAL);
    let has_figure = board.width() >= LEAST_WIDTH_FOR_FIGURE;
    let corner = board.at(0.5 + 0.5 * layout.cradle_side, 1.0)
        - vec2(layout.cradle_side * 18.0, if has_figure { 22.0 } else { 6.0 });
    for bar in 0..3u8 {
        let height = 5.0 + 4.0 * f32::from(bar);
        let area = Rect::new(corner + vec2(6.0 * f32::from(bar) - 8.0, -height), vec2(4.0, height));
        canvas.panel(area, Panel::flat(if bar < lit { colour } else { VIOLET }).rounded(1.5));
    }
    if has_figure {
        let style = TextStyle::new(text::NOTE, BONE).outlined(INK);
        canvas.counter(&short_text(format_args!("{ping}")), corner + Vec2::Y * 9.0, style);
    }
}

pub(super) fn draw_waiting(
    canvas: &mut Canvas,
    world: &World,
    layout: &Layout,
    key: &'static str,
    seconds_left: Option<u32>,
) {
    let card = layout.field().grown(-8.0).at_most(vec2(280.0, 140.0));
    let mut room = card.grown(-14.0);
    let seconds = seconds_left.map(|left| (left, room.cut_bottom(46.0)));
    canvas.veil(INK.faded(0.55));
    night::draw_card(canvas, card);
    canvas.text(&world.words.get(key), room, TextStyle::new(text::LEAD, BONE));
    let Some((left, seconds)) = seconds else { return };
    canvas.counter(
        &short_text(format_args!("{left}")),
        seconds.centre(),
        TextStyle::new(text::HUGE, MARIGOLD),
    );
}
