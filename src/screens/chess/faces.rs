//! Which drawing stands for each piece, person, host and chapter.

use crate::audio::Track;
use crate::play::chess::Sitting;
use crate::render::{Canvas, Pose, Rgba};
use crate::rules::chess::{Campaign, Chapter, Color, Host, Person, Piece, Skill};
use crate::screens::arena::Arena;
use crate::screens::cast::draw_portrait;
use crate::ui::Art::{self, *};

/// The squares.
pub const LIGHT: Rgba = Rgba::hex(0xB79BD6);
pub const DARK: Rgba = Rgba::hex(0x6B4A9E);

/// The tint of the dead.
pub(super) const PALLOR: Rgba = Rgba::hex(0x7484C4);

pub(super) fn piece_art(side: Color, piece: Piece) -> Art {
    let set = match side {
        Color::White => [WhitePawn, WhiteKnight, WhiteBishop, WhiteRook, WhiteQueen, WhiteKing],
        Color::Black => [BlackPawn, BlackKnight, BlackBishop, BlackRook, BlackQueen, BlackKing],
    };
    set[piece as usize]
}

pub(super) fn shade_art(piece: Piece) -> Art {
    [ShadePawn, ShadeKnight, ShadeBishop, ShadeRook, ShadeQueen, WhiteKing][piece as usize]
}

#[rustfmt::skip]
pub(super) fn portrait(person: Person) -> Art {
    [
        Baltasar, Ximena, Lucio, Remedios, Anselmo, Jacinta, Fito, Chayo,
        Lupe, Beto, Ines, Mateo, Paloma, Cruz, Tacho, Nico,
    ][person.index()]
}

/// The dead are pale, and do not stir.
pub(super) fn draw_person(
    canvas: &mut Canvas,
    person: Person,
    is_alive: bool,
    width: f32,
    pose: Pose,
    time: f32,
) {
    let (pose, time) = if is_alive { (pose, time) } else { (pose.tinted(PALLOR), 0.0) };
    draw_portrait(canvas, portrait(person), width, pose, time, 0.0);
}

/// With the key of their name.
pub(super) fn host_face(host: Host) -> (Art, &'static str) {
    match host {
        Host::Xolo => (Xolo, "xolo"),
        Host::Weeper => (Weeper, "weeper"),
        Host::Dandy => (Dandy, "dandy"),
        Host::Death => (Death, "death"),
    }
}

/// Who plays at that level in a free game.
pub(super) fn host_of(skill: Skill) -> Host {
    [Host::Xolo, Host::Weeper, Host::Dandy, Host::Death][skill as usize]
}

/// Each chapter has its host, however well they play, unless Death takes the board herself.
pub(super) fn campaign_host(campaign: &Campaign) -> Host {
    match campaign.opponent().0 {
        Skill::Death => Host::Death,
        _ => host_of(Skill::ALL[campaign.chapter.index()]),
    }
}

pub(super) fn setting(chapter: Chapter) -> Arena {
    let (track, art, colours) = [
        (Track::Reeds, Reeds, [0x0A1F3A, 0x1C5568, 0x071626]),
        (Track::Belfry, Belfry, [0x06182E, 0x17406E, 0x050F20]),
        (Track::Salon, Salon, [0x12061F, 0x4A1458, 0x14061F]),
    ][chapter.index()];
    Arena { track, art, colours }
}

pub fn host_at(sitting: &Sitting) -> Option<Host> {
    sitting.campaign().map(campaign_host).or(sitting.lineup().opponent.map(host_of))
}
