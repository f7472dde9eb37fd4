//! All text, through Fluent.

use std::cell::RefCell;
use std::fmt::{self, Write};
use std::rc::Rc;

use arrayvec::ArrayString;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use crate::assets::{FileError, Source};
use crate::rules::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The language of a locale such as `es-MX`, if the game speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// A text that is yet to be put into a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    key: &'static str,
    argument: Option<Argument>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Argument {
    Count(u32),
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
        Self { key, argument: None }
    }

    /// Sets `$count`.
    pub fn count(self, count: impl Into<u32>) -> Self {
        Self { argument: Some(Argument::Count(count.into())), ..self }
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

pub struct Words {
    pub language: Language,
    /// In the order of [`Language::ALL`].
    bundles: Vec<FluentBundle<FluentResource>>,
    formatted: RefCell<FnvHashMap<(Language, Message), Rc<str>>>,
}

impl Words {
    pub fn load(source: &Source, language: Language) -> Result<Self, FileError> {
        let bundles = Language::ALL.map(|language| load_bundle(source, language));
        let bundles = bundles.into_iter().collect::<Result<_, _>>()?;
        Ok(Self { language, bundles, formatted: RefCell::default() })
    }

    /// Formats each message once. One that the language lacks shows as its key in brackets.
    pub fn get(&self, message: impl Into<Message>) -> Rc<str> {
        let message = message.into();
        let mut formatted = self.formatted.borrow_mut();
        Rc::clone(formatted.entry((self.language, message)).or_insert_with(|| self.format(message)))
    }

    pub fn say<'a>(&self, phrase: &'a Phrase) -> &'a str {
        match self.language {
            Language::English => &phrase.en,
            Language::Spanish => &phrase.es,
        }
    }

    fn format(&self, message: Message) -> Rc<str> {
        let bundle = &self.bundles[self.language as usize];
        let Some(pattern) = bundle.get_message(message.key).and_then(|it| it.value()) else {
            return format!("[{}]", message.key).into();
        };
        let mut arguments = FluentArgs::new();
        match message.argument {
            Some(Argument::Count(count)) => arguments.set("count", count),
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

fn load_bundle(
    source: &Source,
    language: Language,
) -> Result<FluentBundle<FluentResource>, FileError> {
    let file = source.asset(&format!("locales/{}.ftl", language.code()))?;
    let resource = FluentResource::try_new(file.text().into())
        .map_err(|(_, errors)| file.error_at(errors[0].pos.start, &errors[0]))?;
    let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
    // The font has no glyphs for the marks that isolate placeholders in right-to-left text.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).map_err(|errors| FileError::whole(&file.name, &errors[0]))?;
    Ok(bundle)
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
