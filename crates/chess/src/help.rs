//! How to play Purgatory Chess. A unit of the pictures is about a square's width.

use engine::kit::cast::draw_portrait;
use engine::kit::help::{HelpPage, HelpScreen};
use engine::render::{Canvas, Panel, Pose, Rect};
use engine::ui::ease::{hump, in_out, share};
use engine::ui::palette::TURQUOISE;
use engine::ui::{Art, Message};
use glam::{Vec2, vec2};
use rules::chess::Content;

use crate::art;
use crate::dice::{draw_die, draw_lit_candle};
use crate::faces::{DARK, LIGHT, PALLOR};

const PAGES: &[HelpPage] = &[
    HelpPage::Illustrated {
        title: "help-move-title",
        text: |_| Message::new("help-move"),
        illustrate: show_move,
    },
    HelpPage::Illustrated {
        title: "help-purgatory-title",
        text: |world| {
            Message::new("help-purgatory").count(world.get::<Content>().balance.purgatory.visits)
        },
        illustrate: show_dice,
    },
    HelpPage::Illustrated {
        title: "help-people-title",
        text: |_| Message::new("help-people"),
        illustrate: show_people,
    },
    HelpPage::Illustrated {
        title: "dead-kings",
        text: |_| Message::new("help-kings"),
        illustrate: show_king,
    },
];

pub(super) fn all() -> HelpScreen {
    HelpScreen::new(PAGES)
}

/// For the first time that someone is taken.
pub(super) fn purgatory() -> HelpScreen {
    HelpScreen::new(&PAGES[1..2])
}

fn show_move(canvas: &mut Canvas, time: f32) {
    const WIDTH: f32 = 1.5;
    let centre = |file: u8, rank: u8| vec2(f32::from(file) - 1.5, 1.0 - f32::from(rank)) * WIDTH;
    for (file, rank) in (0..4).flat_map(|file| (0..3).map(move |rank| (file, rank))) {
        let colour = if (file + rank) % 2 == 0 { DARK } else { LIGHT };
        canvas.panel(Rect::around(centre(file, rank), Vec2::splat(WIDTH)), Panel::flat(colour));
    }
    let flight = share(time % 3.2, 1.5, 0.4);
    let marks = share(time % 3.2, 0.5, 0.1) * (1.0 - flight);
    for (file, rank) in [(0, 2), (2, 2), (3, 1)] {
        let dot = Rect::around(centre(file, rank), Vec2::splat(0.5));
        canvas.panel(dot, Panel::flat(TURQUOISE.faded(marks)).rounded(1.0));
    }
    canvas.picture(art::BLACK_PAWN, WIDTH, Pose::at(centre(2, 2)).faded(1.0 - flight));
    let at = centre(1, 0).lerp(centre(2, 2), in_out(flight));
    canvas.picture(art::WHITE_KNIGHT, WIDTH, Pose::at(at).scaled(1.0 + 0.2 * hump(flight)));
}

fn show_dice(canvas: &mut Canvas, time: f32) {
    let throws =
        [(art::PALOMA, art::DIE, [5, 3], -1.2), (Art::DEATH, art::DIE_OF_DEATH, [2, 4], 1.2)];
    for (turn, (face, die, pips, y)) in [0.0, 1.0].into_iter().zip(throws) {
        draw_portrait(canvas, face, 2.0, Pose::at(vec2(-2.0, y)), time, 0.0);
        for (pips, x) in pips.into_iter().zip([0.3, 2.0]) {
            draw_die(canvas, die, pips, 1.45, vec2(x, y), share(time % 5.0, turn + x * 0.05, 0.8));
        }
    }
}

fn show_people(canvas: &mut Canvas, time: f32) {
    let people = [(art::NICO, art::WHITE_PAWN, -2.2), (art::REMEDIOS, art::WHITE_QUEEN, 0.0)];
    for (face, piece, x) in people {
        draw_portrait(canvas, face, 2.0, Pose::at(vec2(x, -1.1)), time, 0.0);
        canvas.picture(piece, 1.9, Pose::at(vec2(x, 1.2)));
    }
    draw_portrait(canvas, art::BETO, 2.0, Pose::at(vec2(2.2, -1.1)).tinted(PALLOR), 0.0, 0.0);
    draw_lit_candle(canvas, 0.5, Pose::at(vec2(2.9, -0.6)), time);
    canvas.picture(art::SHADE_PAWN, 1.9, Pose::at(vec2(2.2, 1.2)));
}

fn show_king(canvas: &mut Canvas, time: f32) {
    canvas.picture(art::TOMB, 5.6, Pose::at(Vec2::ZERO));
    draw_portrait(canvas, art::DEAD_KING_PORTRAIT, 2.4, Pose::at(vec2(-0.8, 0.2)), time, 0.0);
    canvas.picture(art::DEAD_KING, 2.0, Pose::at(vec2(1.2, 0.2)));
}
