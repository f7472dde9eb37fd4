//! The card that tells who a piece is, after a long press or a hover.

use engine::World;
use engine::kit::cast::draw_portrait;
use engine::kit::night;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, TURQUOISE};
use engine::ui::{Art, Message, gap, short_text, text};
use glam::vec2;
use rules::chess::{Campaign, Color, Condition, Content, Person, Square};

use super::layout::Layout;
use crate::faces::portrait;
use crate::{art, messages};

const PADDING: f32 = gap::LOOSE;
const HEADING: f32 = 58.0;

/// Whether the square holds anybody in particular.
pub fn exists(campaign: &Campaign, square: Square) -> bool {
    let board = campaign.game().board();
    board.colors(Color::White).has(square)
        || (square == board.king(Color::Black) && campaign.enemy_king().is_some())
}

/// Gives what it covers.
pub fn draw(
    canvas: &mut Canvas,
    world: &World,
    campaign: &Campaign,
    square: Square,
    layout: &Layout,
    time: f32,
) -> Rect {
    let (words, board) = (&world.words, campaign.game().board());
    let card = Card { world, square, layout, time };
    let (name, calling, past, art) = match campaign.person_on(square) {
        Some(person) => return draw_person(canvas, &card, campaign, person),
        None if board.colors(Color::White).has(square) => {
            ("shade", "shade-calling", "shade-past", art::SHADE_PORTRAIT)
        }
        None if exists(campaign, square) => {
            ("dead-king", "dead-king-calling", "dead-king-past", art::DEAD_KING_PORTRAIT)
        }
        None => return Rect::default(),
    };
    let paragraphs = [(&*words.get(past), TextStyle::new(text::SMALL, BONE))];
    card.draw(canvas, art, [&words.get(name), &words.get(calling)], &paragraphs)
}

fn draw_person(canvas: &mut Canvas, card: &Card, campaign: &Campaign, person: Person) -> Rect {
    let (words, cast) = (&card.world.words, &card.world.get::<Content>().cast);
    let (character, own_trait) = (cast.of(person), campaign.trait_of(person));
    let rule = match own_trait.when {
        _ if person == Person::KING => Message::new("when-king"),
        Condition::Always => Message::new("when-always"),
        Condition::Abroad => Message::new("when-abroad"),
        Condition::AtHome => Message::new("when-at-home"),
        Condition::TakenByGreater => Message::new("when-taken-by-greater"),
        Condition::FirstVisit => Message::new("when-first-visit"),
        Condition::LastVisit => Message::new("when-last-visit"),
        Condition::HasCaptured => Message::new("when-has-captured"),
        Condition::Alive(other) => Message::new("when-alive").name(&cast.of(other).name),
        Condition::Dead(other) => Message::new("when-dead").name(&cast.of(other).name),
    };
    let (name, rule) = (words.get(messages::trait_name(character)), words.get(rule));
    let own_trait = match own_trait.bonus {
        0 => short_text(format_args!("{name}: {rule}")),
        bonus => short_text(format_args!("{name}: {bonus:+} {rule}")),
    };
    let last_words =
        words.get(Message::new("last-words").name(&words.get(messages::last_words(character))));
    let paragraphs = [
        (&*words.get(messages::past(character)), TextStyle::new(text::SMALL, BONE)),
        (&*own_trait, TextStyle::new(text::SMALL, TURQUOISE)),
        (&*last_words, TextStyle::new(text::SMALL, LAVENDER)),
    ];
    card.draw(
        canvas,
        portrait(person),
        [&character.name, &words.get(messages::calling(character))],
        &paragraphs,
    )
}

struct Card<'a> {
    world: &'a World,
    square: Square,
    layout: &'a Layout,
    time: f32,
}

impl Card<'_> {
    fn draw(
        &self,
        canvas: &mut Canvas,
        art: Art,
        heading: [&str; 2],
        paragraphs: &[(&str, TextStyle)],
    ) -> Rect {
        let (safe, square) =
            (self.world.viewport.safe.grown(-gap::TIGHT), self.layout.area(self.square));
        let width = safe.width().min(330.0);
        let text_width = width - 2.0 * PADDING - 1.0;
        let heights = paragraphs.iter().map(|(text, style)| {
            canvas.measure(text, style.size, text_width).y + (gap::NARROW + 0.5)
        });
        let size = vec2(width, heights.sum::<f32>() + HEADING + 2.0 * PADDING + gap::TIGHT);
        // Beside the piece, on whichever side has more room, and clear of the finger.
        let away = match self.world.viewport.is_landscape() {
            true => vec2(1.0, 0.0),
            false => vec2(0.0, (safe.centre().y - square.centre().y).signum()),
        };
        let centre = square.centre() + away * ((size + square.size()) / 2.0 + gap::WIDE);
        let centre = centre.min(safe.max - size / 2.0).max(safe.min + size / 2.0 + vec2(0.0, 10.0));
        let card = Rect::around(centre, size);

        night::draw_card(canvas, card);
        let mut room = card.grown(-PADDING);
        room.cut_top(gap::TIGHT);
        let mut top = room.cut_top(HEADING);
        let face = top.cut_left(HEADING + gap::USUAL).cut_left(HEADING);
        draw_portrait(canvas, art, HEADING, Pose::at(face.centre()), self.time, 0.0);
        canvas.text(heading[0], top.cut_top(32.0), TextStyle::new(text::HEADING, MARIGOLD).left());
        canvas.text(heading[1], top.cut_top(20.0), TextStyle::new(text::SMALL, LAVENDER).left());
        for &(text, style) in paragraphs {
            room.cut_top(gap::NARROW);
            canvas.paragraph(text, &mut room, style.left());
        }
        card
    }
}
