//! Fields as text, a string for each row: `R G B* - - R** Y+bomb S N`.

use common::Invalid;

use super::{Bubble, Cell, Colour, Field, Gem, Kind, Power, Shape};

/// In the order of [`Colour::ALL`].
const LETTERS: [&str; 8] = ["R", "G", "B", "Y", "P", "O", "C", "W"];

impl Colour {
    /// Reads a letter, in either case, of one of the first `in_play` colours.
    pub fn parse(letter: &str, in_play: u8) -> Result<Self, Invalid> {
        let known = &LETTERS[..usize::from(in_play)];
        match known.iter().position(|known| known.eq_ignore_ascii_case(letter.trim())) {
            Some(index) => Ok(Self::ALL[index]),
            None => {
                let cause = format!("{letter:?} is not a colour; use one of {}", known.join(" "));
                Err(Invalid::new("", cause))
            }
        }
    }
}

impl Field {
    /// Reads rows from the ceiling down. The first may be wide or narrow.
    pub fn parse(rows: &[impl AsRef<str>], shape: Shape, colours: u8) -> Result<Self, Invalid> {
        if rows.len() > usize::from(shape.rows) {
            let cause = format!("{} rows are too many; a field has {}", rows.len(), shape.rows);
            return Err(Invalid::new("", cause));
        }
        let top_width = rows.first().map(|row| row.as_ref().split_whitespace().count());
        let mut field = Self::empty(shape, top_width == Some(usize::from(shape.columns - 1)));
        for (row, text) in (0..).zip(rows) {
            field
                .parse_row(row, text.as_ref(), colours)
                .map_err(|fault| fault.under(format_args!("[{row}]")))?;
        }
        field.check_nothing_floats()?;
        Ok(field)
    }

    fn parse_row(&mut self, row: u8, text: &str, colours: u8) -> Result<(), Invalid> {
        let (found, width) = (text.split_whitespace().count(), self.row_width(row));
        if found != usize::from(width) {
            let (wide, narrow) = (self.shape().columns, self.shape().columns - 1);
            let cause = format!(
                "the row has {found} cells and needs {width}; rows alternate {wide} and {narrow}"
            );
            return Err(Invalid::new("", cause));
        }
        for (column, word) in (0..).zip(text.split_whitespace()).filter(|&(_, word)| word != "-") {
            let (letter, kind) = split(word);
            let colour = Colour::parse(letter, colours).map_err(|_| {
                let letters = LETTERS[..usize::from(colours)].join(" ");
                let advice = match word {
                    "N" | "n" => "only a reset makes neutral gems".into(),
                    _ if word.contains('+') => {
                        format!(
                            "use one of {letters}, +, and {}",
                            Power::ALL.map(Power::name).join(" or ")
                        )
                    }
                    _ => format!("use -, S, or one of {letters} with * or ** for a gem"),
                };
                Invalid::new("", format!("column {column}: {word:?} is not a cell; {advice}"))
            })?;
            self.put(Cell { row, column }, Bubble { colour, kind });
        }
        Ok(())
    }

    pub(super) fn check_nothing_floats(&self) -> Result<(), Invalid> {
        match self.loose(self.occupied()).iter().next() {
            None => Ok(()),
            Some(Cell { row, column }) => Err(Invalid::new(
                format_args!("[{row}]"),
                format_args!("column {column}: floating bubble; nothing joins it to the ceiling"),
            )),
        }
    }

    /// The rows from the ceiling to the lowest bubble. A neutral gem is written `N`.
    pub fn to_rows(&self) -> Vec<String> {
        let words = |row| self.cells().row(row).map(|cell| word(self.get(cell)));
        (0..self.depth()).map(|row| words(row).collect::<Vec<_>>().join(" ")).collect()
    }
}

/// The colour's letter, and the kind. What is not understood is left in the letter.
fn split(word: &str) -> (&str, Kind) {
    let power = word.split_once('+').and_then(|(letter, name)| {
        let power = Power::ALL.into_iter().find(|power| power.name().eq_ignore_ascii_case(name));
        Some((letter, Kind::Power(power?)))
    });
    match (word.strip_suffix("**"), word.strip_suffix('*')) {
        (Some(letter), _) => (letter, Kind::Gem(Gem::Golden)),
        (None, Some(letter)) => (letter, Kind::Gem(Gem::Plain)),
        _ if word.eq_ignore_ascii_case("S") => (LETTERS[0], Kind::Stone),
        _ => power.unwrap_or((word, Kind::Plain)),
    }
}

fn word(content: Option<Bubble>) -> String {
    let Some(bubble) = content else { return "-".into() };
    let letter = LETTERS[bubble.colour as usize];
    match bubble.kind {
        Kind::Plain => letter.into(),
        Kind::Gem(Gem::Plain) => format!("{letter}*"),
        Kind::Gem(Gem::Golden) => format!("{letter}**"),
        Kind::Twin(_) => "N".into(),
        Kind::Power(power) => format!("{letter}+{}", power.name()),
        Kind::Stone => "S".into(),
        Kind::Soul => "@".into(),
        Kind::Key => "K".into(),
        Kind::Ice => format!("{letter}+ice"),
        Kind::Cactus => "^".into(),
    }
}
