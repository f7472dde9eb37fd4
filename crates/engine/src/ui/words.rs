//! All text, through Fluent.

use std::cell::RefCell;
use std::fmt::{self, Write};
use std::rc::Rc;

use arrayvec::ArrayString;
use chrono::Datelike;
use common::{Assets, FileError, Phrase};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
use fnv::FnvHashMap;

use super::Language;
use crate::{Date, Source};

/// A text that is yet to be put into a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    key: Key,
    argument: Option<Argument>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Key {
    Fixed(&'static str),
    Built(ArrayString<64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Argument {
    Count(u32),
    Date(Date),
    Name(ArrayString<120>),
    Place {
        level: u32,
        line: u32,
    },
    /// In seconds.
    Span {
        from: u32,
        to: u32,
    },
}

impl Message {
    pub const fn new(key: &'static str) -> Self {
        Self { key: Key::Fixed(key), argument: None }
    }

    /// With a key that is put together from the ids in a data file.
    pub fn keyed(key: fmt::Arguments) -> Self {
        Self { key: Key::Built(short_text(key)), argument: None }
    }

    pub fn key(&self) -> &str {
        match &self.key {
            Key::Fixed(key) => key,
            Key::Built(key) => key,
        }
    }

    /// Sets `$count`.
    pub fn count(self, count: impl Into<u32>) -> Self {
        Self { argument: Some(Argument::Count(count.into())), ..self }
    }

    /// Sets `$year`, `$month` and `$day`, each counted from 1.
    pub fn date(self, date: Date) -> Self {
        Self { argument: Some(Argument::Date(date)), ..self }
    }

    /// Sets `$name`, which stays text whatever it holds. What does not fit is cut off.
    pub fn name(self, name: &str) -> Self {
        let mut kept = ArrayString::new();
        _ = name.chars().try_for_each(|character| kept.try_push(character));
        Self { argument: Some(Argument::Name(kept)), ..self }
    }

    /// A text from a data file, which needs no translation.
    pub fn verbatim(text: &str) -> Self {
        Self::new("verbatim").name(text)
    }

    /// Sets `$level` and `$line`.
    pub fn place(self, level: u32, line: u32) -> Self {
        Self { argument: Some(Argument::Place { level, line }), ..self }
    }

    /// Sets `$from` and `$to`, as times on a clock.
    pub fn span(self, from: u32, to: u32) -> Self {
        Self { argument: Some(Argument::Span { from, to }), ..self }
    }
}

impl From<&'static str> for Message {
    fn from(key: &'static str) -> Self {
        Self::new(key)
    }
}

/// One language's messages.
struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each formatted with no arguments, ahead of the frame that first shows it.
    plain: FnvHashMap<Box<str>, Rc<str>>,
}

pub struct Words {
    pub language: Language,
    /// In the order of [`Language::all`].
    catalogues: Vec<Catalogue>,
    formatted: RefCell<FnvHashMap<(Language, Message), Rc<str>>>,
}

impl Words {
    /// `files` are the names of the Fluent files in a language's folder, without their ending.
    pub fn load(source: &Source, files: &[&str], language: Language) -> Result<Self, FileError> {
        let catalogues = Language::all().map(|language| Catalogue::load(source, files, language));
        let catalogues = catalogues.collect::<Result<_, _>>()?;
        Ok(Self { language, catalogues, formatted: RefCell::default() })
    }

    /// In English if the language lacks it, and as its key in brackets if English does too.
    pub fn get(&self, message: impl Into<Message>) -> Rc<str> {
        let message = message.into();
        self.find(message, self.language).unwrap_or_else(|| format!("[{}]", message.key()).into())
    }

    /// In that language, or else in English.
    pub fn find(&self, message: Message, language: Language) -> Option<Rc<str>> {
        let (catalogue, plain) =
            [language, Language::ENGLISH].into_iter().find_map(|language| {
                let catalogue = &self.catalogues[language.index()];
                Some((catalogue, catalogue.plain.get(message.key())?))
            })?;
        if message.argument.is_none() {
            return Some(Rc::clone(plain));
        }
        let mut formatted = self.formatted.borrow_mut();
        let text =
            formatted.entry((language, message)).or_insert_with(|| catalogue.format(message));
        Some(Rc::clone(text))
    }

    /// Those that `language` has of its own.
    pub fn keys(&self, language: Language) -> impl Iterator<Item = &str> {
        self.catalogues[language.index()].plain.keys().map(|key| &**key)
    }

    /// For text that is not the game's own, such as a name in a designer's map.
    pub fn say<'a>(&self, phrase: &'a Phrase) -> &'a str {
        if self.language.code() == "es" { &phrase.es } else { &phrase.en }
    }
}

impl Catalogue {
    /// Only English must have every file.
    fn load(source: &Source, files: &[&str], language: Language) -> Result<Self, FileError> {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // The font has no glyphs for the marks that isolate placeholders in right-to-left text.
        bundle.set_use_isolating(false);
        let single = format!("locales/{}.ftl", language.code());
        if source.has(&single) {
            let cause = format_args!(
                "it would not be read; move its messages into locales/{}/",
                language.code()
            );
            return Err(FileError::whole(source.asset(&single)?.name, cause));
        }
        let mut keys = Vec::new();
        for name in files.iter().map(|file| format!("locales/{}/{file}.ftl", language.code())) {
            if language != Language::ENGLISH && !source.has(&name) {
                continue;
            }
            let file = source.asset(&name)?;
            let resource = FluentResource::try_new(file.text().into())
                .map_err(|(_, errors)| file.error_at(errors[0].pos.start, &errors[0]))?;
            keys.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(Box::<str>::from(message.id.name)),
                _ => None,
            }));
            bundle
                .add_resource(resource)
                .map_err(|errors| FileError::whole(&file.name, &errors[0]))?;
        }
        let format = |key: Box<str>| {
            let pattern = bundle.get_message(&key)?.value()?;
            let text = bundle.format_pattern(pattern, None, &mut Vec::new()).into();
            Some((key, text))
        };
        Ok(Self { plain: keys.into_iter().filter_map(format).collect(), bundle })
    }

    fn format(&self, message: Message) -> Rc<str> {
        let bundle = &self.bundle;
        let Some(pattern) = bundle.get_message(message.key()).and_then(|it| it.value()) else {
            return Rc::default();
        };
        let mut arguments = FluentArgs::new();
        match message.argument {
            Some(Argument::Count(count)) => arguments.set("count", count),
            Some(Argument::Date(date)) => {
                arguments.set("year", date.year());
                arguments.set("month", date.month());
                arguments.set("day", date.day());
            }
            Some(Argument::Name(name)) => arguments.set("name", name.to_string()),
            Some(Argument::Place { level, line }) => {
                arguments.set("level", level);
                arguments.set("line", line);
            }
            Some(Argument::Span { from, to }) => {
                arguments.set("from", clock_text(from).to_string());
                arguments.set("to", clock_text(to).to_string());
            }
            None => {}
        }
        // Fluent writes a faulty placeholder into the text, where it is plain to see.
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }
}

/// Formats figures without allocating. What does not fit is cut off.
pub fn short_text(text: fmt::Arguments) -> ArrayString<64> {
    let mut short = ArrayString::new();
    _ = short.write_fmt(text);
    short
}

/// Minutes and seconds, as in `2:30`.
pub fn clock_text(seconds: u32) -> ArrayString<64> {
    short_text(format_args!("{}:{:02}", seconds / 60, seconds % 60))
}
