//! The custom properties of a map or an object.

use std::ops::RangeInclusive;

use tiled::{Properties, PropertyValue};

use crate::rules::{Invalid, Phrase, within};

pub(super) struct Reader<'a>(&'a Properties);

impl<'a> Reader<'a> {
    pub fn new(properties: &'a Properties) -> Self {
        Self(properties)
    }

    fn get(&self, key: &str) -> Option<&'a PropertyValue> {
        let named = self.0.iter().filter(|(name, _)| name.eq_ignore_ascii_case(key));
        named.min_by_key(|&(name, _)| name).map(|(_, value)| value)
    }

    pub fn text(&self, key: &str) -> Result<Option<&'a str>, Invalid> {
        match self.get(key) {
            None => Ok(None),
            Some(PropertyValue::StringValue(text)) => Ok(Some(text.trim())),
            Some(_) => Err(Invalid::new(key, "it must be a string")),
        }
    }

    /// From `key` and `key-es`. The English stands in for a missing Spanish.
    pub fn phrase(&self, key: &str, most: usize) -> Result<Option<Phrase>, Invalid> {
        let Some(en) = self.text(key)? else { return Ok(None) };
        let phrase =
            Phrase { en: en.into(), es: self.text(&format!("{key}-es"))?.unwrap_or(en).into() };
        phrase.validate(most).map_err(|fault| fault.under(key)).map(|()| Some(phrase))
    }

    /// A new property in Tiled is a string until its type is changed, so that is read too.
    pub fn number(
        &self,
        key: &str,
        usual: f32,
        range: RangeInclusive<f32>,
    ) -> Result<f32, Invalid> {
        let number = match self.get(key) {
            None => Some(usual),
            Some(&PropertyValue::IntValue(number)) => Some(number as f32),
            Some(&PropertyValue::FloatValue(number)) => Some(number),
            Some(PropertyValue::StringValue(text)) => text.trim().parse().ok(),
            Some(_) => None,
        };
        let number = number.ok_or_else(|| Invalid::new(key, "it must be a number"))?;
        within(key, number, range).map(|()| number)
    }
}
