//! The Fluent keys that the data files call for, and the check that their text is there and fits.

use common::{FileError, fits};
use engine::Resources;
use engine::ui::{Language, Message, Words};
use rules::maze::{Level, Text};
use rules::play::maze::{Campaign, Chapter, Member};

pub(super) const ENDING: Message = Message::new("maze-ending");

pub(super) fn role(member: &Member) -> Message {
    Message::keyed(format_args!("band-role-{}", member.id))
}

pub(super) fn special(member: &Member) -> Message {
    Message::keyed(format_args!("band-special-{}", member.id))
}

pub(super) fn song_title(chapter: &Chapter) -> Message {
    Message::keyed(format_args!("song-title-{}", chapter.id))
}

pub(super) fn song_closing(chapter: &Chapter) -> Message {
    Message::keyed(format_args!("song-closing-{}", chapter.id))
}

pub(super) fn level_name(level: &Level, words: &Words) -> Message {
    match &level.name {
        Text::Key(key) if is_known(keyed_level_name(key), words) => keyed_level_name(key),
        Text::Key(key) => Message::verbatim(key),
        Text::Inline(phrase) => Message::verbatim(words.say(phrase)),
    }
}

fn is_known(message: Message, words: &Words) -> bool {
    words.find(message, Language::ENGLISH).is_some()
}

pub(super) fn keyed_level_name(key: &str) -> Message {
    Message::keyed(format_args!("level-name-{key}"))
}

pub(super) fn sign(key: &str) -> Message {
    Message::keyed(format_args!("sign-{key}"))
}

/// Each with the number of characters that its place on screen holds.
fn keys_of(level: &Level) -> impl Iterator<Item = (Message, usize)> {
    let name = match &level.name {
        Text::Key(key) => Some((keyed_level_name(key), Text::LONGEST_NAME)),
        Text::Inline(_) => None,
    };
    name.into_iter().chain(level.signs.iter().filter_map(|it| match &it.text {
        Text::Key(key) => Some((sign(key), Text::LONGEST_SIGN)),
        Text::Inline(_) => None,
    }))
}

pub(super) fn check(resources: &Resources, words: &Words) -> Result<(), FileError> {
    let campaign = resources.get::<Campaign>();
    // Each with the number of characters that its place on screen holds.
    let mut wanted = vec![(ENDING, 180)];
    wanted.extend(campaign.band.iter().flat_map(|it| [(role(it), 14), (special(it), 32)]));
    wanted.extend(
        campaign.chapters.iter().flat_map(|it| [(song_title(it), 26), (song_closing(it), 180)]),
    );
    let shipped = campaign.level_ids().chain([Campaign::TEST_ROOM]);
    wanted.extend(shipped.filter_map(|id| campaign.level(id)).flat_map(|it| keys_of(it)));
    // An unknown key in a designer's map gets only a warning.
    let designers = campaign.level(Campaign::DESIGNERS).into_iter().flat_map(|it| keys_of(it));
    wanted.extend(designers.filter(|&(message, _)| is_known(message, words)));
    // English comes first, so a fault in it is never blamed on a language that falls back to it.
    for language in Language::all() {
        for &(message, most) in &wanted {
            let text = words.find(message, language).unwrap_or_default();
            fits(message.key(), &text, most).map_err(|fault| {
                FileError::new(format_args!("locales/{}/maze.ftl", language.code()), fault)
            })?;
        }
    }
    Ok(())
}
