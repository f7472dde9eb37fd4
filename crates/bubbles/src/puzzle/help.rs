//! How to play the puzzles.

use engine::Screen;
use engine::kit::help::{HelpPage, HelpScreen};
use engine::kit::page::draw_star;
use engine::render::{Canvas, Panel, Pose, Rect};
use engine::ui::ease::{self, share, wave};
use engine::ui::palette::{INK, RED, VIOLET};
use engine::ui::{Art, Message};
use glam::{Vec2, vec2};
use rules::field::{Bubble, Colour, Removal};
use rules::puzzle::SHOTS_PER_DESCENT;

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
];
const TOP: f32 = -1.6;

pub(super) fn open() -> Box<dyn Screen> {
    Box::new(HelpScreen::new(PAGES))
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
