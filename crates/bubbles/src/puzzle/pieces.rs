//! How a level's pieces are named, explained and shown off the board.

use engine::render::{Camera, Canvas, Pose};
use engine::ui::Message;
use glam::Vec2;
use rules::field::{Bubble, Colour};
use rules::puzzle::Piece;

use crate::bubble;

pub(super) fn name(piece: Piece) -> Message {
    Message::keyed(format_args!("puzzle-piece-{}", piece.name))
}

pub(super) fn description(piece: Piece) -> Message {
    Message::keyed(format_args!("puzzle-piece-{}-does", piece.name))
}

pub(super) fn colour_name(colour: Colour) -> Message {
    Message::keyed(format_args!("puzzle-colour-{}", colour as u8))
}

/// One to show.
pub(super) fn sample(piece: Piece) -> Bubble {
    Bubble::of(piece.kind, Colour::Blue)
}

/// In dp.
pub(super) fn draw(canvas: &mut Canvas, bubble: Bubble, centre: Vec2, width: f32, time: f32) {
    canvas.through(Camera { origin: centre, scale: width }, |canvas| {
        bubble::draw_snug(canvas, bubble, Pose::at(Vec2::ZERO), time);
    });
}
