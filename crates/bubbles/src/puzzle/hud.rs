//! The plate over a level: its shots, its goals, and the stars that can still be had.

use engine::World;
use engine::kit::page::draw_stars;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, ORANGE, TURQUOISE};
use engine::ui::{Art, Message, draw_plate, short_text, text};
use rules::play::puzzle::{Attempt, Level};
use rules::puzzle::{GOALS, Puzzle, stars};

use super::pieces;

/// In dp.
const LABEL: f32 = 18.0;
const FEW_SHOTS: u8 = 3;

pub(super) fn draw(
    canvas: &mut Canvas,
    world: &World,
    area: Rect,
    level: &Level,
    attempt: &Attempt,
) {
    let (puzzle, words, mut room) = (&attempt.puzzle, &world.words, area.grown(-3.0));
    let (note, shots) = (
        TextStyle::new(text::NOTE, LAVENDER),
        puzzle.shots() + u8::from(puzzle.flying().is_some()),
    );
    draw_plate(canvas, area);

    let width = room.width() * if puzzle.has_goals() { 0.34 } else { 0.5 };
    let (mut figures, mut row) = (room.cut_left(width), room.cut_right(width));
    let (label, count, colour) = match puzzle.shots_left() {
        Some(left) => ("shots-left", left, if left <= FEW_SHOTS { ORANGE } else { BONE }),
        None => ("shots", shots, BONE),
    };
    canvas.text(&words.get(label), figures.cut_top(LABEL), note);
    let count = short_text(format_args!("{count}"));
    canvas.counter_in(&count, figures, TextStyle::new(text::SUBHEADING, colour));

    if let Some(par) = level.par() {
        canvas.text(&words.get(Message::new("par").count(par)), row.cut_top(LABEL), note);
    }
    let within_reach = stars(shots + u8::from(puzzle.is_ready()), level.par(), attempt.is_helped);
    draw_stars(canvas, words, row.centre(), (width / 3.1).min(24.0).floor(), within_reach);
    draw_goals(canvas, world, room, level, puzzle);
}

/// Each kind that the level began with, over how many of it are left.
fn draw_goals(canvas: &mut Canvas, world: &World, mut room: Rect, level: &Level, puzzle: &Puzzle) {
    let goals = GOALS.into_iter().filter(|goal| level.board.has(goal.kind));
    let width = room.width() / goals.clone().count() as f32;
    for goal in goals {
        let (area, left) =
            (room.cut_left(width), puzzle.field().holding(|it| it == goal.kind).len());
        let size = (0.85 * width).min(20.0).floor();
        pieces::draw(canvas, pieces::sample(goal), area.at(0.5, 0.28), size, 0.0);
        let at = area.at(0.5, 0.78);
        match left {
            0 => canvas.picture(Art::TICK_ICON, 16.0, Pose::at(at).tinted(TURQUOISE)),
            _ => canvas.counter(
                &short_text(format_args!("{left}")),
                at,
                TextStyle::new(text::BODY, BONE),
            ),
        }
        let words = Message::keyed(format_args!("puzzle-left-{}", goal.name)).count(left);
        canvas.summarise(area, || world.words.get(words));
    }
}
