//! The languages that the app speaks.

use serde::{Deserialize, Serialize};

/// Each has a folder under `assets/locales/`. The first stands in for what another lacks.
const CODES: &[&str] = &["en", "es"];

/// Saved as its code.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "&str", from = "String")]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CODES.len()).map(Self)
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// The language of a locale such as `es-MX`, if the game speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % CODES.len())
    }

    pub fn index(self) -> usize {
        self.0
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

/// A save may name a language that only a later release has, and must still open.
impl From<String> for Language {
    fn from(code: String) -> Self {
        Self::of_locale(&code).unwrap_or_default()
    }
}
