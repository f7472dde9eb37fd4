//! The custom properties of a map, a layer, a tile or an object.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use common::{Invalid, Phrase, fits, within};

use super::warnings::Warnings;
use super::xml::{Element, quoted};
use crate::maze::Text;

/// Nothing is checked until it is asked for, so one that the game does not use cannot be at fault.
#[derive(Default)]
pub(super) struct Properties(BTreeMap<Name, Value>);

/// In lower case, to look it up by, and as it was written.
type Name = (String, String);

enum Value {
    /// A string or a number. A new property in Tiled is a string until its type is changed.
    Text(String),
    List(Vec<Value>),
    /// A colour, a file or an object that names none, as Tiled leaves a property that was never filled in.
    Unset,
    /// A bool, a class, a colour, a file or an object. The game has no property of these types.
    Other,
}

impl Properties {
    pub fn read(owner: &Element) -> Self {
        let properties = owner.all("properties").flat_map(|list| list.all("property"));
        let named = |property: &Element| {
            let name = property.attribute("name").unwrap_or_default();
            ((name.to_ascii_lowercase(), name.into()), Value::read(property))
        };
        Self(properties.map(named).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    fn find(&self, key: &str) -> Option<(&Name, &Value)> {
        self.0.range((key.to_string(), String::new())..).next().filter(|((name, _), _)| name == key)
    }
}

impl Value {
    fn read(element: &Element) -> Self {
        let value = element.attribute("value");
        match element.keyword("type").as_str() {
            "" | "string" | "int" | "float" => {
                // Tiled writes a string of several lines inside the element.
                let text = value.unwrap_or(&element.text);
                Self::Text(text.trim().replace("\r\n", "\n"))
            }
            "list" => Self::List(element.all("item").map(Self::read).collect()),
            "color" | "file" | "object" if matches!(value, None | Some("" | "0")) => Self::Unset,
            _ => Self::Other,
        }
    }

    fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

/// Reads the properties of one owner, and notes which were asked for, to report the rest.
pub(super) struct Reader<'a> {
    /// The owner's own come first, and then those that it inherits.
    sources: Vec<&'a Properties>,
    asked: Vec<&'static str>,
    /// In values that only change how the level looks, and that were replaced.
    faults: Vec<Invalid>,
}

impl<'a> Reader<'a> {
    pub fn new(sources: Vec<&'a Properties>) -> Self {
        Self { sources, asked: Vec::new(), faults: Vec::new() }
    }

    fn get(&mut self, key: &'static str) -> Option<&'a Value> {
        self.asked.push(key);
        self.sources.iter().find_map(|source| source.find(key)).map(|(_, value)| value)
    }

    /// `None` for an empty one too.
    pub fn text(&mut self, key: &'static str) -> Result<Option<&'a str>, Invalid> {
        let text =
            self.get(key).map(|it| it.text().ok_or(Invalid::new(key, "it must be a string")));
        Ok(text.transpose()?.filter(|text| !text.is_empty()))
    }

    /// From a list of strings, or from one string with commas or spaces.
    pub fn words(&mut self, key: &'static str) -> Result<Vec<String>, Invalid> {
        let texts = match self.get(key) {
            Some(Value::List(items)) => items.iter().map(Value::text).collect(),
            other => other.into_iter().map(Value::text).collect::<Option<Vec<_>>>(),
        };
        let texts = texts.ok_or(Invalid::new(key, "it must be a string or a list of strings"))?;
        let words = texts.iter().flat_map(|text| text.split(',')).flat_map(str::split_whitespace);
        Ok(words.map(String::from).collect())
    }

    pub fn number(
        &mut self,
        key: &'static str,
        usual: f32,
        range: RangeInclusive<f32>,
    ) -> Result<f32, Invalid> {
        let Some(value) = self.get(key) else { return Ok(usual) };
        let text = value.text().ok_or(Invalid::new(key, "it must be a number"))?;
        let fault = |_| Invalid::new(key, format_args!("{} is not a number", quoted(text)));
        let number = text.parse().map_err(fault)?;
        within(key, number, range).map(|()| number)
    }

    /// Inline text wins over a key, so that a designer can write over a copy of a shipped map.
    pub fn shown_text(&mut self, [en, es, key]: [&'static str; 3], most: usize) -> Option<Text> {
        let inline = self.phrase([en, es], most).map(Text::Inline);
        let stem = self.text(key).and_then(|stem| {
            stem.map(|stem| fits(key, stem, Text::LONGEST_KEY).map(|()| stem)).transpose()
        });
        let stem = self.forgive(stem, "it is ignored").flatten();
        inline.or_else(|| stem.map(|stem| Text::Key(stem.into())))
    }

    /// From an English key and a Spanish one. Either language stands in for the other.
    fn phrase(&mut self, keys: [&'static str; 2], most: usize) -> Option<Phrase> {
        let [en, es] = keys.map(|key| {
            let text = self.text(key);
            let text = self.forgive(text, "it is ignored")??;
            self.forgive(fits(key, text, most), "it is cut");
            Some(String::from_iter(text.chars().take(most)))
        });
        Some(Phrase { en: en.clone().or(es.clone())?, es: es.or(en)? })
    }

    /// Turns a fault that cannot affect play into a warning, which says what happens `instead`.
    pub fn forgive<T>(&mut self, result: Result<T, Invalid>, instead: &str) -> Option<T> {
        let note =
            |fault: Invalid| Invalid { cause: format!("{}; {instead}", fault.cause), ..fault };
        result.map_err(|fault| self.faults.push(note(fault))).ok()
    }

    /// Warns of what was forgiven, and of each property that may have been meant for the game.
    pub fn finish(self, owner: impl Display, warnings: &mut Warnings) {
        for fault in &self.faults {
            warnings.add(&owner, fault);
        }
        let known = match self.asked.join(", ") {
            keys if keys.is_empty() => "it has none that the game reads".into(),
            keys => format!("the game reads {keys}"),
        };
        for source in &self.sources {
            let used =
                Vec::from_iter(self.asked.iter().filter_map(|key| Some(source.find(key)?.0)));
            let unused = source.0.iter().filter(|(name, _)| !used.contains(name));
            for ((_, name), _) in unused.filter(|(_, value)| !matches!(value, Value::Unset)) {
                if warnings.is_full() {
                    return;
                }
                warnings.add(&owner, format_args!("property {} is ignored; {known}", quoted(name)));
            }
        }
    }
}
