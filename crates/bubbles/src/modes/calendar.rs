//! A month, with a marigold on each day whose challenge was played. Its weeks begin on Monday.

use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, TURQUOISE};
use engine::ui::{Art, Message, short_text, text};
use engine::{Date, Datelike, World};
use glam::{Vec2, vec2};

use super::records::Records;

const WEEKS: u8 = 6;

/// The month of the day that is `chosen`.
pub(super) fn draw(canvas: &mut Canvas, world: &World, mut area: Rect, chosen: Date) {
    let (records, whole, today) = (world.saves.get::<Records>(), area, world.today());
    let initials = world.words.get("weekday-initials");
    for (initial, column) in initials.split(' ').zip(area.cut_top(18.0).columns::<7>(0.0)) {
        canvas.text(initial, column, TextStyle::new(text::NOTE, LAVENDER));
    }
    let pitch = area.size() / vec2(7.0, WEEKS.into());
    let month = || (1..=31).filter_map(|day| chosen.with_day(day));
    let blanks = month().next().map_or(0, |first| first.weekday().num_days_from_monday());
    for (place, date) in (blanks..).zip(month()) {
        let centre = area.min + pitch * (vec2((place % 7) as f32, (place / 7) as f32) + 0.5);
        let (width, is_played) = (pitch.min_element().min(44.0).floor(), records.has_played(date));
        if is_played {
            canvas.picture(Art::MARIGOLD, width, Pose::at(centre));
            canvas.panel(
                Rect::around(centre, Vec2::splat(width * 0.7)),
                Panel::flat(MARIGOLD).rounded(width),
            );
        }
        if date == chosen {
            canvas.border(
                Rect::around(centre, Vec2::splat(width + 2.0)),
                2.0,
                Panel::flat(TURQUOISE).rounded(width),
            );
        }
        let colour = match (is_played, date > today) {
            (true, _) => INK,
            (_, true) => LAVENDER.faded(0.75),
            _ => BONE,
        };
        canvas.counter(
            &short_text(format_args!("{}", date.day())),
            centre,
            TextStyle::new(text::NOTE, colour),
        );
    }
    canvas.summarise(whole, || {
        let played = month().filter(|&date| records.has_played(date)).count();
        world.words.get(Message::new("days-played").count(played as u32))
    });
}
