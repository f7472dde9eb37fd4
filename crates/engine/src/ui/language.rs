//! The languages that the app speaks.

use std::cmp::Reverse;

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

    /// The language of a locale such as `es-MX` or `es_MX.UTF-8`, if the game speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        nearest(CODES, locale).map(Self)
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % CODES.len())
    }

    pub fn index(self) -> usize {
        self.0
    }
}

/// The index of the code that starts with the most of the locale's parts. A code may have a region,
/// as `pt-BR` has. Of two that fit as well, the shorter is the more general.
fn nearest(codes: &[&str], locale: &str) -> Option<usize> {
    let shared = |code: &str| {
        let parts = code.split('-').zip(locale.split(['-', '_', '.', '@']));
        parts.take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count()
    };
    let fitting = (0..codes.len()).filter(|&index| shared(codes[index]) > 0);
    fitting.min_by_key(|&index| (Reverse(shared(codes[index])), codes[index].len()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_read_however_the_system_spells_it() {
        for locale in ["es", "ES", "es-419", "es_MX", "es.UTF-8", "es_ES.UTF-8@euro", "es@euro"] {
            assert_eq!(Language::of_locale(locale).map(Language::code), Some("es"), "{locale}");
        }
        assert_eq!(["", "C.UTF-8", "est", "fr-ES"].map(Language::of_locale), [None; 4]);
    }

    #[test]
    fn a_language_may_have_a_region_in_its_code() {
        let found = ["pt-BR", "pt_br.UTF-8", "pt-PT", "pt"].map(|it| nearest(&["pt-BR", "pt"], it));
        assert_eq!(found, [0, 0, 1, 1].map(Some));
        assert_eq!(nearest(&["en", "pt-BR"], "pt-PT"), Some(1));
    }
}
