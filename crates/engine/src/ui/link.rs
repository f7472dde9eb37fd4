//! Links into the app, such as `reprieve://join/123456789`.

use std::fmt;

const SCHEME: &str = "reprieve://";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// In lower case.
    pub place: String,
    /// It may be empty.
    pub detail: String,
}

impl Link {
    pub fn new(place: &str, detail: &str) -> Self {
        Self { place: place.to_ascii_lowercase(), detail: detail.into() }
    }

    /// The first in a message, without the punctuation of the sentence around it.
    pub fn find_in(message: &str) -> Option<Self> {
        let start = message.to_ascii_lowercase().find(SCHEME)? + SCHEME.len();
        let is_part = |it: char| it.is_ascii_alphanumeric() || "/-.:%".contains(it);
        let path = message[start..].split(|it| !is_part(it)).next()?.replace("%20", " ");
        let mut parts = path.trim_end_matches(['.', ':']).split('/');
        Some(Self::new(parts.next()?, parts.next().unwrap_or_default()))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slash = if self.detail.is_empty() { "" } else { "/" };
        write!(formatter, "{SCHEME}{}{slash}{}", self.place, self.detail)
    }
}
