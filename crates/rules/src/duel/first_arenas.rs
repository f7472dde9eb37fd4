//! The arena in which each power first appears: `powers.first_arenas` in a balance.

use std::collections::BTreeMap;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::field::Power;

/// The table must name this many of the first powers. Any later one is off unless it is named,
/// because replays and saves carry the balance that they were played with. This never rises.
const REQUIRED: usize = 9;

/// By power, and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstArenas([Option<u8>; Power::ALL.len()]);

impl FirstArenas {
    /// A power stays in every later arena.
    pub fn allows(&self, power: Power, arena: u8) -> bool {
        self.0[power as usize].is_some_and(|first| first <= arena)
    }
}

/// For a balance with no `[powers]`, in which no power bubble is ever due.
impl Default for FirstArenas {
    fn default() -> Self {
        Self(std::array::from_fn(|index| (index < REQUIRED).then_some(0)))
    }
}

/// As a struct and not a map, whose keys would change the fingerprint that two devices compare.
impl Serialize for FirstArenas {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut table =
            serializer.serialize_struct("FirstArenas", self.0.iter().flatten().count())?;
        for (power, first) in Power::ALL.into_iter().zip(self.0) {
            first.iter().try_for_each(|arena| table.serialize_field(power.name(), arena))?;
        }
        table.end()
    }
}

impl<'de> Deserialize<'de> for FirstArenas {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let named = BTreeMap::<Power, u8>::deserialize(deserializer)?;
        match Power::ALL.into_iter().take(REQUIRED).find(|power| !named.contains_key(power)) {
            Some(power) => Err(de::Error::missing_field(power.name())),
            None => Ok(Self(Power::ALL.map(|power| named.get(&power).copied()))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NINE: &str = r#"{"lightning":2,"bomb":1,"freeze":3,"laser":4,"rainbow":1,"triple":5,"chaos":3,"block":2,"steal":4}"#;

    #[test]
    fn a_table_of_the_first_nine_is_written_as_it_was_read_and_allows_no_other_power() {
        let table: FirstArenas = serde_json::from_str(NINE).unwrap();
        assert_eq!(serde_json::to_string(&table).unwrap(), NINE);
        let allowed = |arena| Power::ALL.into_iter().filter(|&it| table.allows(it, arena)).count();
        assert_eq!([1, 2, 3, 4, 5].map(allowed), [2, 4, 6, 8, 9]);
    }

    #[test]
    fn a_missing_or_misspelt_power_is_named() {
        for (wrong, named) in [("", "steal"), (r#","steel":4"#, "steel")] {
            let read = serde_json::from_str::<FirstArenas>(&NINE.replace(r#","steal":4"#, wrong));
            assert!(read.unwrap_err().to_string().contains(named));
        }
    }
}
