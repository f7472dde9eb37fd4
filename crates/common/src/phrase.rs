//! A text that a data file gives in every language.

use serde::{Deserialize, Serialize};

use crate::Invalid;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub en: String,
    pub es: String,
}

impl Phrase {
    /// What a player wrote, which nobody translates.
    pub fn verbatim(text: &str) -> Self {
        Self { en: text.into(), es: text.into() }
    }

    /// `most` is how many characters its place on screen holds.
    pub fn validate(&self, most: usize) -> Result<(), Invalid> {
        fits("en", &self.en, most).and(fits("es", &self.es, most))
    }
}

pub fn fits(place: &str, text: &str, most: usize) -> Result<(), Invalid> {
    match text.chars().count() {
        _ if text.trim().is_empty() => Err(Invalid::new(place, "the text is missing")),
        count if count > most => {
            Err(Invalid::new(place, format_args!("{count} characters is over the limit of {most}")))
        }
        _ => Ok(()),
    }
}
