//! The Fluent keys of the story and the cast, which are built from the ids in their TOML files.

use std::rc::Rc;

use engine::World;
use engine::ui::{Language, Message};
use rules::chess::{Chapter, DeadKing, Identity, Line, Lore};

pub fn chapter_title(chapter: Chapter) -> Message {
    Message::keyed(format_args!("story-chapter-{}", chapter.number()))
}

pub fn line(line: &Line) -> Message {
    Message::keyed(format_args!("story-line-{}", line.id))
}

pub fn choices(line: &Line) -> impl Iterator<Item = Message> {
    let numbers = 1..=line.choices.len();
    numbers.map(|number| Message::keyed(format_args!("story-choice-{}-{number}", line.id)))
}

pub fn ending_title(id: &str) -> Message {
    Message::keyed(format_args!("story-ending-{id}-title"))
}

pub fn ending_text(id: &str) -> Message {
    Message::keyed(format_args!("story-ending-{id}-text"))
}

pub fn calling(identity: &Identity) -> Message {
    Message::keyed(format_args!("cast-{}-calling", identity.id))
}

pub fn past(identity: &Identity) -> Message {
    Message::keyed(format_args!("cast-{}-past", identity.id))
}

pub fn last_words(identity: &Identity) -> Message {
    Message::keyed(format_args!("cast-{}-last-words", identity.id))
}

pub fn on_return(identity: &Identity) -> Message {
    Message::keyed(format_args!("cast-{}-on-return", identity.id))
}

pub fn trait_name(identity: &Identity) -> Message {
    Message::keyed(format_args!("cast-{}-trait", identity.id))
}

pub fn epitaph(king_id: &str) -> Message {
    Message::keyed(format_args!("cast-{king_id}-epitaph"))
}

/// `None` for a king who is not in the cast, whose own `epitaph` is all that there is to show.
pub fn translated_epitaph(king: &DeadKing, language: Language, world: &World) -> Option<Rc<str>> {
    world.words.find(epitaph(world.get::<Lore>().cast.king_id(king)?), language)
}
