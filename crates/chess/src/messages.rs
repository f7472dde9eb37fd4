//! The Fluent keys of the story and the cast, which are built from the ids in their TOML files.

use std::rc::Rc;

use engine::World;
use engine::ui::{Language, Message};
use rules::chess::{Chapter, Character, Content, DeadKing, Line};

pub(super) fn chapter_title(chapter: Chapter) -> Message {
    Message::keyed(format_args!("story-chapter-{}", chapter.number()))
}

pub(super) fn line(line: &Line) -> Message {
    Message::keyed(format_args!("story-line-{}", line.id))
}

pub(super) fn choices(line: &Line) -> impl Iterator<Item = Message> {
    let numbers = 1..=line.choices.len();
    numbers.map(|number| Message::keyed(format_args!("story-choice-{}-{number}", line.id)))
}

pub(super) fn ending_title(id: &str) -> Message {
    Message::keyed(format_args!("story-ending-{id}-title"))
}

pub(super) fn ending_text(id: &str) -> Message {
    Message::keyed(format_args!("story-ending-{id}-text"))
}

pub(super) fn calling(character: &Character) -> Message {
    Message::keyed(format_args!("cast-{}-calling", character.id))
}

pub(super) fn past(character: &Character) -> Message {
    Message::keyed(format_args!("cast-{}-past", character.id))
}

pub(super) fn last_words(character: &Character) -> Message {
    Message::keyed(format_args!("cast-{}-last-words", character.id))
}

pub(super) fn on_return(character: &Character) -> Message {
    Message::keyed(format_args!("cast-{}-on-return", character.id))
}

pub(super) fn trait_name(character: &Character) -> Message {
    Message::keyed(format_args!("cast-{}-trait", character.id))
}

pub(super) fn epitaph(king_id: &str) -> Message {
    Message::keyed(format_args!("cast-{king_id}-epitaph"))
}

/// `None` for a king who is not in the cast, whose own `epitaph` is all that there is to show.
pub(super) fn translated_epitaph(
    king: &DeadKing,
    language: Language,
    world: &World,
) -> Option<Rc<str>> {
    world.words.find(epitaph(world.get::<Content>().cast.king_id(king)?), language)
}
