//! Players' names. They are put together from lists, so there is no text to moderate.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Stored numbers depend on the order and the length of both lists.
#[rustfmt::skip]
const NOUNS: [&str; 24] = [
    "Colibrí", "Coyote", "Jaguar", "Ajolote", "Búho", "Iguana", "Nopal", "Cometa",
    "Calaca", "Farol", "Quetzal", "Ocelote", "Grillo", "Monarca", "Maguey", "Lucero",
    "Volcán", "Trompo", "Sonaja", "Pinole", "Tamal", "Venado", "Tortuga", "Copal",
];
/// Each suits a noun of either gender.
#[rustfmt::skip]
const ADJECTIVES: [&str; 16] = [
    "Veloz", "Feliz", "Audaz", "Fuerte", "Alegre", "Azul", "Sagaz", "Tenaz",
    "Gentil", "Ágil", "Noble", "Fugaz", "Leal", "Solar", "Lunar", "Real",
];

/// Any number is one. Two players may have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(pub u16);

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = usize::from(self.0);
        let (noun, rest) = (NOUNS[number % NOUNS.len()], number / NOUNS.len());
        let adjective = ADJECTIVES[rest % ADJECTIVES.len()];
        write!(formatter, "{noun} {adjective} {}", rest / ADJECTIVES.len() % 9 + 1)
    }
}
