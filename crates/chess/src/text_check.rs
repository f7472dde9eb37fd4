//! Refuses a story or a cast whose text is missing, or too long for its place on screen.

use common::{FileError, fits};
use engine::Resources;
use engine::ui::{Language, Message, Words};
use rules::chess::{Chapter, Content, Inscription, Person};

use crate::messages;

/// English comes first, so a fault in a message that another language borrows names English's file.
pub(super) fn check_text(resources: &Resources, words: &Words) -> Result<(), FileError> {
    let limits = limits(resources.get());
    for language in Language::all() {
        for &(message, most) in &limits {
            let text = words.find(message, language).unwrap_or_default();
            fits(message.key(), &text, most).map_err(|fault| {
                FileError::new(format_args!("locales/{}/chess.ftl", language.code()), fault)
            })?;
        }
    }
    Ok(())
}

/// Each message that the files call for, with how many characters its place holds.
fn limits(Content { cast, story, .. }: &Content) -> Vec<(Message, usize)> {
    let mut limits = Vec::from(Chapter::ALL.map(|it| (messages::chapter_title(it), 22)));
    for line in story.lines() {
        limits.push((messages::line(line), 170));
        limits.extend(messages::choices(line).map(|choice| (choice, 44)));
    }
    for id in story.endings() {
        limits.extend([(messages::ending_title(id), 26), (messages::ending_text(id), 200)]);
    }
    for person in Person::all() {
        let character = cast.of(person);
        limits.extend([
            (messages::calling(character), 24),
            (messages::past(character), 130),
            (messages::last_words(character), 80),
            (messages::trait_name(character), 14),
        ]);
        // The king is never taken, so he never returns.
        limits.extend((person != Person::KING).then(|| (messages::on_return(character), 80)));
    }
    let epitaphs = cast.king_ids().iter().map(|id| messages::epitaph(id));
    limits.extend(epitaphs.map(|epitaph| (epitaph, Inscription::LONGEST_EPITAPH)));
    limits
}
