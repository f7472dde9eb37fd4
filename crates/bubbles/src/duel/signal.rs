//! What a network duel shows of its link: the ping, and the wait for a rival.

use engine::World;
use engine::kit::night;
use engine::render::{Canvas, Panel, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD, ORANGE, RED, TURQUOISE, VIOLET};
use engine::ui::{short_text, text};
use glam::{Vec2, vec2};

use crate::duel::RIVAL;
use crate::duel::layout::Layout;
use crate::online::Connection;

/// This end's and the other's, rounded up as a countdown shows them.
pub(super) fn seconds_left(connection: &Connection) -> [u32; 2] {
    connection.time_left().map(|left| left.as_secs_f32().ceil() as u32)
}

/// Three bars, in the corner of the rival's board.
pub(super) fn draw_ping(canvas: &mut Canvas, layout: &Layout, connection: &Connection) {
    let Some(ping) = connection.round.ping() else { return };
    let (lit, colour) = match ping {
        ..100 => (3, TURQUOISE),
        100..250 => (2, ORANGE),
        _ => (1, RED),
    };
    let corner = layout.board(RIVAL).at(0.5 - 0.5 * layout.cradle_side, 1.0)
        + vec2(layout.cradle_side * 24.0, -22.0);
    for bar in 0..3u8 {
        let height = 5.0 + 4.0 * f32::from(bar);
        let area = Rect::new(corner + vec2(6.0 * f32::from(bar) - 8.0, -height), vec2(4.0, height));
        canvas.panel(area, Panel::flat(if bar < lit { colour } else { VIOLET }).rounded(1.5));
    }
    canvas.counter(
        &short_text(format_args!("{ping}")),
        corner + Vec2::Y * 9.0,
        TextStyle::new(text::NOTE, BONE).outlined(INK),
    );
}

pub(super) fn draw_waiting(
    canvas: &mut Canvas,
    world: &World,
    layout: &Layout,
    connection: &Connection,
) {
    let card = layout.field().grown(-8.0).at_most(vec2(280.0, 140.0));
    let [text, seconds] = card.grown(-14.0).rows(0.0);
    canvas.veil(INK.faded(0.55));
    night::draw_card(canvas, card);
    let key = if connection.is_rival_paused() { "rival-paused" } else { "rival-awaited" };
    canvas.text(&world.words.get(key), text, TextStyle::new(text::LEAD, BONE));
    let left = seconds_left(connection)[1];
    canvas.counter(
        &short_text(format_args!("{left}")),
        seconds.centre(),
        TextStyle::new(text::HUGE, MARIGOLD),
    );
}
