//! Which drawing stands for each piece, person, rival and chapter.

use engine::kit::arena::Arena;
use engine::kit::cast::{Face, draw_catrina_with, draw_portrait, draw_portrait_with};
use engine::render::{Canvas, Pose, Rect, Rgba};
use engine::ui::Art;
use glam::Vec2;
use rules::chess::{Campaign, Chapter, Color, Mood, Person, Piece, Rival, Skill, Speaker};
use rules::play::chess::ActiveGame;

use crate::{art, tracks};

/// The squares.
pub(super) const LIGHT: Rgba = Rgba::hex(0xB79BD6);
pub(super) const DARK: Rgba = Rgba::hex(0x6B4A9E);

/// The tint of the dead.
pub(super) const PALLOR: Rgba = Rgba::hex(0x7484C4);

pub(super) fn piece_art(side: Color, piece: Piece) -> Art {
    let set = match side {
        Color::White => [
            art::WHITE_PAWN,
            art::WHITE_KNIGHT,
            art::WHITE_BISHOP,
            art::WHITE_ROOK,
            art::WHITE_QUEEN,
            art::WHITE_KING,
        ],
        Color::Black => [
            art::BLACK_PAWN,
            art::BLACK_KNIGHT,
            art::BLACK_BISHOP,
            art::BLACK_ROOK,
            art::BLACK_QUEEN,
            art::BLACK_KING,
        ],
    };
    set[piece as usize]
}

pub(super) fn shade_art(piece: Piece) -> Art {
    [
        art::SHADE_PAWN,
        art::SHADE_KNIGHT,
        art::SHADE_BISHOP,
        art::SHADE_ROOK,
        art::SHADE_QUEEN,
        art::WHITE_KING,
    ][piece as usize]
}

#[rustfmt::skip]
pub(super) fn portrait(person: Person) -> Art {
    [
        art::BALTASAR, art::XIMENA, art::LUCIO, art::REMEDIOS, art::ANSELMO, art::JACINTA, art::FITO, art::CHAYO,
        art::LUPE, art::BETO, art::INES, art::MATEO, art::PALOMA, art::CRUZ, art::TACHO, art::NICO,
    ][person.index()]
}

#[rustfmt::skip]
fn moods(person: Person) -> Art {
    [
        art::BALTASAR_MOODS, art::XIMENA_MOODS, art::LUCIO_MOODS, art::REMEDIOS_MOODS,
        art::ANSELMO_MOODS, art::JACINTA_MOODS, art::FITO_MOODS, art::CHAYO_MOODS,
        art::LUPE_MOODS, art::BETO_MOODS, art::INES_MOODS, art::MATEO_MOODS,
        art::PALOMA_MOODS, art::CRUZ_MOODS, art::TACHO_MOODS, art::NICO_MOODS,
    ][person.index()]
}

/// Death has no medallion, and the narrator no face.
pub(super) fn draw_speaking(
    canvas: &mut Canvas,
    speaker: Speaker,
    mood: Option<Mood>,
    width: f32,
    pose: Pose,
    time: f32,
) {
    let (art, moods) = match speaker {
        Speaker::Narrator => return canvas.picture(art::CHESS_EMBLEM, (0.8 * width).floor(), pose),
        Speaker::Rival(Rival::Death) => {
            let faces = [Face::Gloating, Face::Dismayed, Face::Stern, Face::Puzzled];
            let area = Rect::around(pose.centre, Vec2::splat(1.15 * width));
            return draw_catrina_with(canvas, area, mood.map(|it| faces[it as usize]), time);
        }
        Speaker::Rival(Rival::Xolo) => (Art::XOLO, art::XOLO_MOODS),
        Speaker::Rival(Rival::Weeper) => (Art::WEEPER, art::WEEPER_MOODS),
        Speaker::Rival(Rival::Dandy) => (Art::DANDY, art::DANDY_MOODS),
        Speaker::Person(person) => (portrait(person), moods(person)),
    };
    let face = mood.map(|it| (moods, ["glad", "sad", "angry", "startled"][it as usize]));
    draw_portrait_with(canvas, art, width, pose, time, 0.0, face);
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
pub(super) fn rival_face(rival: Rival) -> (Art, &'static str) {
    match rival {
        Rival::Xolo => (Art::XOLO, "xolo"),
        Rival::Weeper => (Art::WEEPER, "weeper"),
        Rival::Dandy => (Art::DANDY, "dandy"),
        Rival::Death => (Art::DEATH, "death"),
    }
}

/// Who plays at that level in a free game.
pub(super) fn rival_of(skill: Skill) -> Rival {
    [Rival::Xolo, Rival::Weeper, Rival::Dandy, Rival::Death][skill as usize]
}

/// Each chapter has its rival, however well they play, unless Death takes the board herself.
pub(super) fn campaign_rival(campaign: &Campaign) -> Rival {
    match campaign.opponent().0 {
        Skill::Death => Rival::Death,
        _ => rival_of(Skill::ALL[campaign.chapter.index()]),
    }
}

pub(super) fn setting(chapter: Chapter) -> Arena {
    let (track, art, colours) = [
        (tracks::REEDS, art::REEDS, [0x0A1F3A, 0x1C5568, 0x071626]),
        (tracks::BELFRY, art::BELFRY, [0x06182E, 0x17406E, 0x050F20]),
        (tracks::SALON, art::SALON, [0x12061F, 0x4A1458, 0x14061F]),
    ][chapter.index()];
    Arena { track, art, far: None, colours }
}

pub(super) fn rival_at(active: &ActiveGame) -> Option<Rival> {
    active.campaign().map(campaign_rival).or(active.lineup().opponent.map(rival_of))
}
