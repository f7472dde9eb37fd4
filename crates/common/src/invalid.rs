//! Why a piece of data cannot be used, and where in it the fault lies.

use std::fmt::Display;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Invalid {
    /// A key path such as `sides[0].field[2]`, or a line.
    pub place: String,
    pub cause: String,
}

impl Invalid {
    pub fn new(place: impl Display, cause: impl Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }

    /// The same fault, seen from the value that holds this one under `key`.
    pub fn under(self, key: impl Display) -> Self {
        let dot = if self.place.is_empty() || self.place.starts_with('[') { "" } else { "." };
        Self { place: format!("{key}{dot}{}", self.place), ..self }
    }
}

pub fn within<T: PartialOrd + Display>(
    place: impl Display,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Invalid> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(Invalid::new(place, format_args!("{value} is out of range; use {least} to {most}")))
}
