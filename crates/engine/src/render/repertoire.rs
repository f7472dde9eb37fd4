//! Which characters the font has, for names that come from outside the game.

use arrayvec::ArrayString;
use swash::{Charmap, FontRef};

pub struct Repertoire(Option<Charmap<'static>>);

impl Repertoire {
    pub fn of(font: &'static [u8]) -> Self {
        Self(FontRef::from_index(font, 0).map(|face| face.charmap()))
    }

    pub fn has(&self, character: char) -> bool {
        self.0.is_some_and(|charmap| charmap.map(character) != 0)
    }

    /// Without the symbols that the font lacks, and with `?` for a stray letter. `None` if too little
    /// of it would be left to read.
    pub fn legible(&self, name: &str) -> Option<ArrayString<120>> {
        let (mut legible, mut letters, mut lost) = (ArrayString::<120>::new(), 0, 0);
        for character in name.chars() {
            let (is_drawn, is_letter) = (self.has(character), character.is_alphabetic());
            letters += usize::from(is_letter);
            lost += usize::from(is_letter && !is_drawn);
            if is_drawn || is_letter {
                _ = legible.try_push(if is_drawn { character } else { '?' });
            }
        }
        let legible = ArrayString::from(legible.trim()).ok()?;
        (!legible.is_empty() && 4 * lost <= letters).then_some(legible)
    }
}
