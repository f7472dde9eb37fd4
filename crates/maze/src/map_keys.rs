//! The Fluent keys that a designer's map names. The map is read before the text is, so they wait here.

use common::{FileError, Invalid};
use engine::ui::{Language, Message, Words};
use rules::maze::{Map, Text};

use crate::messages;

#[derive(Debug, Default)]
pub struct MapKeys {
    file: String,
    /// Each with the place in the map that names it, and what happens if there is no such message.
    messages: Vec<(String, Message, &'static str)>,
}

impl MapKeys {
    pub fn of(map: &Map) -> Self {
        let name = match &map.level.name {
            Text::Key(key) => {
                Some(("name-key".into(), messages::keyed_level_name(key), "the key is shown"))
            }
            Text::Inline(_) => None,
        };
        let signs = map.sign_keys.iter().map(|(object, key)| {
            (format!("{object}: text-key"), messages::sign(key), "the sign is blank")
        });
        Self { file: map.file.clone(), messages: name.into_iter().chain(signs).collect() }
    }

    /// Only English must have them, since it stands in for the other languages.
    pub fn warn_of_unknown(&self, words: &Words) {
        for (place, message, instead) in &self.messages {
            if words.find(*message, Language::ENGLISH).is_none() {
                let cause =
                    format!("locales/en/maze.ftl has no message {:?}; {instead}", message.key());
                tracing::warn!("{}", FileError::new(&self.file, Invalid::new(place, cause)));
            }
        }
    }
}
