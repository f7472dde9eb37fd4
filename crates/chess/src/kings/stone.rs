//! Draws a king's headstone, and the statistics of a run.

use engine::World;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD};
use engine::ui::{draw_plate, short_text, text};
use glam::vec2;
use rules::chess::RunStats;

use crate::art;

/// The drawing, and its blank face.
const SIZE: glam::Vec2 = vec2(300.0, 260.0);
const FACE: Rect = Rect { min: vec2(40.0, 70.0), max: vec2(260.0, 215.0) };

/// As large as fits in `area`.
pub fn draw_stone(canvas: &mut Canvas, area: Rect, name: &str, epitaph: &str) {
    let unit = (area.size() / SIZE).min_element().min(1.15);
    canvas.picture(art::TOMB, (SIZE.x * unit).floor(), Pose::at(area.centre()));
    let corner = area.centre() - SIZE / 2.0 * unit;
    let mut face = Rect::new(corner + FACE.min * unit, FACE.size() * unit).grown(-6.0);
    canvas.text(
        name,
        face.cut_top(face.height() * 0.36),
        TextStyle::new(text::PAGE_TITLE, MARIGOLD).breaking_words(),
    );
    canvas.text(epitaph, face, TextStyle::new(text::LEAD, BONE).breaking_words());
}

/// In one row, or in two if `area` is narrow.
pub fn draw_stats(canvas: &mut Canvas, world: &World, stats: RunStats, area: Rect) {
    draw_plate(canvas, area);
    let room = area.grown(-3.0).moved(vec2(0.0, 2.0));
    let cells = match room.width() > 280.0 {
        true => room.columns::<4>(0.0),
        false => {
            let [[first, second], [third, fourth]] =
                room.rows(0.0).map(|row: Rect| row.columns(0.0));
            [first, second, third, fourth]
        }
    };
    let counts = [
        ("figure-moves", stats.moves),
        ("figure-captures", stats.captures),
        ("figure-rolls-won", stats.rolls_won),
        ("figure-rolls-lost", stats.rolls_lost),
    ];
    for ((key, count), cell) in counts.into_iter().zip(cells) {
        let mut cell = cell.at_most(vec2(cell.width() - 8.0, 62.0));
        let label = cell.cut_bottom(35.5);
        canvas.text(&world.words.get(key), label, TextStyle::new(text::NOTE, LAVENDER));
        canvas.counter_in(
            &short_text(format_args!("{count}")),
            cell,
            TextStyle::new(text::SUBHEADING, BONE),
        );
    }
}
