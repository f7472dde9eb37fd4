//! All sixteen faces together, the living and the dead.

use engine::render::{Canvas, Pose, Rect};
use engine::ui::ease::{share, spring};
use glam::{Vec2, vec2};
use rules::chess::{Person, PersonSet};

use crate::dice::draw_lit_candle;
use crate::faces::draw_person;

/// In as many columns as suit `area`. Each of the dead has a candle.
pub(super) fn draw(canvas: &mut Canvas, alive: PersonSet, area: Rect, time: f32) {
    let pitch = |columns: usize| {
        (area.size() / vec2(columns as f32, Person::COUNT.div_ceil(columns) as f32)).min_element()
    };
    let columns = [4, 6, 8].into_iter().max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))).unwrap_or(4);
    let (pitch, rows) = (pitch(columns), Person::COUNT.div_ceil(columns));
    for (index, person) in Person::all().enumerate() {
        let (row, column) = (index / columns, index % columns);
        let in_row = (Person::COUNT - row * columns).min(columns);
        let place =
            vec2(column as f32, row as f32) - (vec2(in_row as f32, rows as f32) - Vec2::ONE) / 2.0;
        let entrance = spring(share(time, 0.2 + 0.06 * index as f32, 0.35));
        let pose = Pose::at(area.centre() + place * pitch).scaled(entrance);
        let is_alive = alive.has(person);
        draw_person(canvas, person, is_alive, (pitch - 3.0).floor(), pose, time);
        if !is_alive {
            let centre = pose.centre + vec2(0.3, 0.2) * pitch;
            draw_lit_candle(
                canvas,
                (pitch * 0.26).floor(),
                Pose { centre, ..pose },
                time + index as f32,
            );
        }
    }
}
