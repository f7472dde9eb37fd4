//! The board in words, for a screen reader.

use engine::World;
use engine::render::Canvas;
use engine::ui::{Message, Words};
use rules::chess::{Color, Content, MoveDetails, Piece, Square};

use super::controls::MoveRequest;
use super::layout::Layout;
use super::view::View;

pub(super) fn describe(canvas: &mut Canvas, world: &World, view: &View, layout: &Layout) {
    for square in Square::ALL {
        canvas.summarise(layout.area(square), || square_words(world, view, square));
    }
    if let Some(MoveDetails { from, to, .. }) = view.hint.given() {
        let hint = || world.words.get(Message::new("hinted").name(&format!("{from}, {to}")));
        canvas.describe(layout.heading, hint);
    }
    if let Some(square) = view.controls.selected {
        canvas.describe(layout.heading, || {
            format!("{square}, {}", square_words(world, view, square))
        });
    } else if view.animations.refusal.is_some() {
        canvas.describe(layout.heading, || world.words.get("move-refused"));
    }
}

/// It comes before the rest, so that a check is announced after the move that gave it.
pub(super) fn describe_last_move(canvas: &mut Canvas, world: &World, view: &View, layout: &Layout) {
    if let Some(last) = view.active.game().last() {
        canvas.describe(layout.heading, || move_words(&world.words, view, last));
    }
}

fn piece_name(side: Color, piece: Piece) -> Message {
    let key = if side == Color::White { "piece-white" } else { "piece-black" };
    Message::new(key).name(&piece.to_string())
}

fn square_words(world: &World, view: &View, square: Square) -> String {
    let (board, selected) = (view.shown().game().board(), view.controls.selected);
    let piece = board.color_on(square).zip(board.piece_on(square));
    let person = view.shown().campaign().and_then(|campaign| campaign.person_on(square));
    let request = selected.map(|from| MoveRequest { from, to: square, was_dragged: false });
    let parts = [
        piece.map(|(side, piece)| piece_name(side, piece)),
        person.map(|it| Message::verbatim(&world.get::<Content>().cast.of(it).name)),
        (selected == Some(square)).then_some("square-selected".into()),
        request.and_then(|it| it.moves(board).next()).map(|_| "square-reachable".into()),
    ];
    Vec::from_iter(parts.into_iter().flatten().map(|part| world.words.get(part))).join(", ")
}

fn move_words(words: &Words, view: &View, last: MoveDetails) -> String {
    let mover =
        last.promotion.map(|_| Piece::Pawn).or(view.active.game().board().piece_on(last.to));
    let parts = [
        mover.map(|piece| piece_name(last.side, piece)),
        Some(Message::new("move-from").name(&last.from.to_string())),
        Some(Message::new("move-to").name(&last.to.to_string())),
        last.taken.map(|(piece, _)| {
            Message::new("move-takes").name(&words.get(piece_name(!last.side, piece)))
        }),
        last.rook.map(|_| "move-castles".into()),
        last.promotion.map(|piece| {
            Message::new("move-becomes").name(&words.get(piece_name(last.side, piece)))
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten().map(|part| words.get(part))).join(" ")
}
