//! Sets a board up from the people who are still alive.

use std::cmp::Reverse;

use cozy_chess::{Board, BoardBuilder, Color, Piece};

use super::people::piece_value;
use super::{Person, PersonSet};

/// Shades stand in for dead pawns, so only officers leave gaps. For each gap the enemy gives up the
/// piece opposite, but for those that keep its lead within `lead_percent` of White's material.
pub(super) fn set_up_board(alive: PersonSet, lead_percent: u8) -> Board {
    let soldiers = Person::all().filter(|&person| person != Person::KING);
    let (mut gaps, present): (Vec<_>, Vec<_>) =
        soldiers.partition(|&person| person.piece() != Piece::Pawn && !alive.has(person));
    let material: u32 = present.iter().map(|person| piece_value(person.piece())).sum();
    let mut lead_left = material * u32::from(lead_percent) / 100;
    gaps.sort_by_key(|person| Reverse(piece_value(person.piece())));

    let mut setup = BoardBuilder::startpos();
    for person in gaps {
        dismiss(&mut setup, person, Color::White);
        match lead_left.checked_sub(piece_value(person.piece())) {
            Some(rest) => lead_left = rest,
            None => dismiss(&mut setup, person, Color::Black),
        }
    }
    // Taking officers from behind two full rows of pawns cannot make a board illegal.
    setup.build().unwrap_or_default()
}

fn dismiss(setup: &mut BoardBuilder, person: Person, side: Color) {
    let square = person.home().relative_to(side);
    *setup.square_mut(square) = None;
    let rights = setup.castle_rights_mut(side);
    for rook in [&mut rights.short, &mut rights.long] {
        rook.take_if(|file| *file == square.file());
    }
}
