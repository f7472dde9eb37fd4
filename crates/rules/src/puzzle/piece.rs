//! What a level's cell can hold, and how files write it.

use common::checksum::{Digest, Sum};

use crate::field::{Bubble, Colour, Gem, Kind, Power};

/// One kind of bubble that a level may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// As reports print it, and as the keys of its messages end.
    pub name: &'static str,
    /// In a level file. It follows the colour's digit, if the kind has a colour.
    mark: &'static str,
}

const fn piece(kind: Kind, name: &'static str, mark: &'static str) -> Piece {
    Piece { kind, name, mark }
}

/// Add a new one at the end: saves and codes hold each one's position.
pub const PIECES: [Piece; 11] = [
    piece(Kind::Plain, "plain", ""),
    piece(Kind::Soul, "soul", "@"),
    piece(Kind::Key, "key", "K"),
    piece(Kind::Gem(Gem::Plain), "gem", "*"),
    piece(Kind::Stone, "stone", "S"),
    piece(Kind::Ice, "ice", "+ice"),
    piece(Kind::Cactus, "cactus", "^"),
    piece(Kind::Power(Power::Bomb), "bomb", "+bomb"),
    piece(Kind::Power(Power::Lightning), "lightning", "+lightning"),
    piece(Kind::Power(Power::Laser), "laser", "+laser"),
    piece(Kind::Power(Power::Rainbow), "rainbow", "+rainbow"),
];

/// A level that has any of these is won by taking them all, and any other by clearing it.
pub const GOALS: [Piece; 3] = [PIECES[1], PIECES[2], PIECES[3]];

pub fn is_goal(kind: Kind) -> bool {
    GOALS.iter().any(|goal| goal.kind == kind)
}

/// A cell's content as one number: the plain colours, then none, then each other piece in each of
/// its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile(u8);

/// A character for each tile.
const SYMBOLS: &[u8; TILES] = b"01234567-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const TILES: usize = 61;

const CONTENTS: [Option<Bubble>; TILES] = {
    let (mut contents, mut tile, mut piece) = ([None; TILES], 0, 0);
    while piece < PIECES.len() {
        let (kind, mut colour) = (PIECES[piece].kind, 0);
        while colour < if kind.has_colour() { Colour::ALL.len() } else { 1 } {
            contents[tile] = Some(Bubble::of(kind, Colour::ALL[colour]));
            (tile, colour) = (tile + 1, colour + 1);
        }
        (tile, piece) = (tile + (piece == 0) as usize, piece + 1);
    }
    contents
};

impl Tile {
    pub const EMPTY: Self = Self(Colour::ALL.len() as u8);

    pub fn numbered(number: u8) -> Option<Self> {
        (usize::from(number) < TILES).then_some(Self(number))
    }

    /// `None` for a bubble that no level may have.
    pub fn holding(content: Option<Bubble>) -> Option<Self> {
        CONTENTS.iter().position(|&it| it == content).map(|number| Self(number as u8))
    }

    pub fn of_symbol(symbol: char) -> Option<Self> {
        SYMBOLS.iter().position(|&it| char::from(it) == symbol).map(|number| Self(number as u8))
    }

    /// As a level file writes it, in either letter case: `3`, `3*`, `3+bomb` or `S`.
    pub fn of_word(word: &str) -> Option<Self> {
        let colour = word.chars().next()?.to_digit(8).map(|digit| Colour::ALL[digit as usize]);
        let mark = &word[usize::from(colour.is_some())..];
        let Piece { kind, .. } = PIECES.into_iter().find(|piece| {
            piece.kind.has_colour() == colour.is_some() && piece.mark.eq_ignore_ascii_case(mark)
        })?;
        Self::holding(Some(Bubble::of(kind, colour.unwrap_or(Colour::Red))))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn symbol(self) -> char {
        SYMBOLS[usize::from(self.0)].into()
    }

    pub fn content(self) -> Option<Bubble> {
        CONTENTS[usize::from(self.0)]
    }
}

impl Digest for Tile {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.0);
    }
}
