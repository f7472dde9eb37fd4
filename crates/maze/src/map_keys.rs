//! The Fluent keys that a designer's map names. The map is read before the text is, so they wait here.

use common::{FileError, Invalid};
use engine::ui::{Language, Message, Words};
use rules::maze::{Map, Text};

use crate::messages;

#[derive(Debug, Default, PartialEq)]
pub struct MapKeys {
    file: String,
    /// Each with the place in the map that names it.
    messages: Vec<(String, Message)>,
}

impl MapKeys {
    pub fn of(map: &Map) -> Self {
        let name = match &map.level.name {
            Text::Key(key) => Some(("name-key".into(), messages::keyed_level_name(key))),
            Text::Inline(_) => None,
        };
        let signs = map
            .sign_keys
            .iter()
            .map(|(object, key)| (format!("{object}: text-key"), messages::sign(key)));
        Self { file: map.file.clone(), messages: name.into_iter().chain(signs).collect() }
    }

    /// Only English must have them, since it stands in for the other languages.
    pub fn check(&self, words: &Words) -> Result<(), FileError> {
        let is_unknown = |message| words.find(message, Language::ENGLISH).is_none();
        let unknown = self.messages.iter().find(|&&(_, message)| is_unknown(message));
        unknown.map_or(Ok(()), |(place, message)| {
            let cause = format!("locales/en/maze.ftl has no message {:?}", message.key());
            Err(FileError::new(&self.file, Invalid::new(place, cause)))
        })
    }
}
