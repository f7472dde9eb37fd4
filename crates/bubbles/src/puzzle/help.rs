//! How to play the puzzles.

use engine::kit::help::{HelpPage, HelpScreen};
use engine::kit::page::draw_star;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::ease::{self, share, wave};
use engine::ui::palette::{BONE, INK, MARIGOLD, RED, VIOLET};
use engine::ui::{Art, Message, gap, text};
use engine::{Screen, World};
use glam::{Vec2, vec2};
use rules::field::{Bubble, Colour, Removal};
use rules::puzzle::{PIECES, Piece, SHOTS_PER_DESCENT};

use super::pieces;
use crate::bubble::draw_plain;
use crate::shooter::PITCH;
use crate::shooter::popping::Ghost;

const PAGES: &[HelpPage] = &[
    HelpPage::Illustrated {
        title: "help-clear-title",
        text: |_| Message::new("help-clear"),
        illustrate: show_drop,
    },
    HelpPage::Illustrated {
        title: "help-ceiling-title",
        text: |_| Message::new("help-ceiling").count(SHOTS_PER_DESCENT),
        illustrate: show_ceiling,
    },
    HelpPage::Illustrated {
        title: "help-stars-title",
        text: |_| Message::new("help-stars"),
        illustrate: show_stars,
    },
    HelpPage::Free(|canvas, world, area| {
        list(canvas, world, area, "help-goals-title", &PIECES[1..4])
    }),
    HelpPage::Free(|canvas, world, area| {
        list(canvas, world, area, "help-obstacles-title", &PIECES[4..7])
    }),
    HelpPage::Free(|canvas, world, area| {
        list(canvas, world, area, "help-blasts-title", &PIECES[7..9])
    }),
    HelpPage::Free(|canvas, world, area| {
        list(canvas, world, area, "help-charges-title", &PIECES[9..])
    }),
];
const TOP: f32 = -1.6;

pub(super) fn open() -> Box<dyn Screen> {
    Box::new(HelpScreen::new(PAGES))
}

fn list(canvas: &mut Canvas, world: &World, mut room: Rect, title: &'static str, all: &[Piece]) {
    let is_wide = room.width() > room.height();
    let title_style = TextStyle::new(text::TITLE, MARIGOLD);
    canvas.text(
        &world.words.get(title),
        room.cut_top(if is_wide { 30.0 } else { 40.0 }),
        title_style,
    );
    room.cut_bottom(if is_wide { 0.0 } else { gap::USUAL });
    let height = (room.height() / all.len() as f32).min(130.0);
    for &piece in all {
        let mut row = room.cut_top(height).at_most(vec2(f32::INFINITY, 104.0));
        pieces::draw(canvas, pieces::sample(piece), row.cut_left(56.0).at(0.42, 0.5), 38.0, 0.0);
        let name = if is_wide { row.cut_left(104.0) } else { row.cut_top(24.0) };
        let (head, body) =
            (TextStyle::new(text::LEAD, MARIGOLD), TextStyle::new(text::SMALL, BONE));
        canvas.text(&world.words.get(pieces::name(piece)), name, head.left());
        canvas.text(&world.words.get(pieces::description(piece)), row, body.left());
    }
}

/// Two red bubbles, and what hangs from them.
fn bunch() -> impl Iterator<Item = (Vec2, Colour)> {
    use Colour::{Blue, Green, Red, Yellow};
    let cells = [
        (-0.5, 0.0, Red),
        (0.5, 0.0, Red),
        (-1.0, 1.0, Blue),
        (0.0, 1.0, Yellow),
        (-1.5, 2.0, Green),
        (-0.5, 2.0, Blue),
    ];
    cells.into_iter().map(|(x, row, colour)| (vec2(x, TOP + 0.5 + row * PITCH), colour))
}

fn draw_beam(canvas: &mut Canvas, underside: f32) {
    canvas.panel(Rect { min: Vec2::splat(-9.0), max: vec2(9.0, underside) }, Panel::flat(VIOLET));
}

fn show_drop(canvas: &mut Canvas, time: f32) {
    const LANDING: f32 = 1.3;
    let time = time % 3.0;
    let shot = vec2(2.6, 3.4).lerp(vec2(1.0, TOP + 0.5 + PITCH), share(time, LANDING - 0.5, 0.5));
    draw_beam(canvas, TOP);
    for (at, colour) in bunch().chain([(shot, Colour::Red)]) {
        let how = if colour == Colour::Red { Removal::Popped } else { Removal::Dropped };
        Ghost { bubble: Bubble::plain(colour), how, at, start: LANDING }.draw(canvas, 4.0, time);
    }
}

fn show_ceiling(canvas: &mut Canvas, time: f32) {
    let time = time % 4.5;
    let descent = Vec2::Y * PITCH * ease::in_out(share(time, 3.0, 0.45));
    draw_beam(canvas, TOP + descent.y);
    bunch().for_each(|(at, colour)| {
        draw_plain(canvas, colour, Pose::at(at + descent + Vec2::X * 0.5))
    });
    for flower in 0..SHOTS_PER_DESCENT {
        let pose = Pose::at(vec2(0.7 * (f32::from(flower) - 4.0), TOP - 0.4) + descent);
        let is_spent = time > f32::from(SHOTS_PER_DESCENT - flower) / 3.0;
        canvas.picture(
            Art::MARIGOLD,
            0.62,
            if is_spent { pose.scaled(0.6).tinted(INK.faded(0.7)) } else { pose },
        );
        canvas.panel(
            Rect::around(vec2(f32::from(flower) - 4.0, 2.2), vec2(0.56, 0.08)),
            Panel::flat(RED).rounded(1.0),
        );
    }
}

fn show_stars(canvas: &mut Canvas, time: f32) {
    for x in [-1.0, 1.0, 0.0f32] {
        let pose = Pose::at(vec2(2.0 * x, 0.5 * x.abs() - 0.3 + 0.1 * wave(time + x, 0.6)));
        draw_star(canvas, 2.2, pose.turned(0.25 * x), true);
    }
}
