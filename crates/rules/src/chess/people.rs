//! The sixteen as the rules know them: where each starts, and what sways their roll.

use common::{Invalid, within};
use cozy_chess::{File, Piece, Square};
use serde::{Deserialize, Serialize};

/// Numbered by the square on which they start, from a1 to h2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Person(u8);

impl Person {
    pub const COUNT: usize = 16;
    pub const KING: Self = Self(Square::E1 as u8);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn home(self) -> Square {
        Square::index(self.index())
    }

    /// What they start as, and come back as.
    pub fn piece(self) -> Piece {
        match self.home().file() {
            _ if self.index() >= File::NUM => Piece::Pawn,
            File::A | File::H => Piece::Rook,
            File::B | File::G => Piece::Knight,
            File::C | File::F => Piece::Bishop,
            File::D => Piece::Queen,
            File::E => Piece::King,
        }
    }
}

impl TryFrom<u8> for Person {
    type Error = Invalid;

    fn try_from(index: u8) -> Result<Self, Invalid> {
        within("a person", index, 0..=Self::COUNT as u8 - 1).map(|()| Self(index))
    }
}

/// A set of people, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonSet(pub(super) u16);

impl PersonSet {
    pub const EVERYONE: Self = Self(u16::MAX);

    pub fn has(self, person: Person) -> bool {
        self.0 & 1 << person.0 != 0
    }

    pub fn insert(&mut self, person: Person) {
        self.0 |= 1 << person.0;
    }

    pub fn remove(&mut self, person: Person) {
        self.0 &= !(1 << person.0);
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn people(self) -> impl Iterator<Item = Person> + Clone {
        Person::all().filter(move |&person| self.has(person))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trait {
    /// Added to the person's own roll.
    pub bonus: i8,
    pub when: Condition,
}

/// `Who` is an id in the cast's file, and a [`Person`] from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition<Who = Person> {
    Always,
    /// Taken in Black's half of the board.
    Abroad,
    AtHome,
    /// By a piece that is worth more.
    TakenByGreater,
    FirstVisit,
    LastVisit,
    /// On this board.
    HasCaptured,
    Alive(Who),
    Dead(Who),
}

/// In pawns, as players count. The king outranks everyone.
pub(super) fn piece_value(piece: Piece) -> u32 {
    match piece {
        Piece::Pawn => 1,
        Piece::Knight | Piece::Bishop => 3,
        Piece::Rook => 5,
        Piece::Queen => 9,
        Piece::King => 100,
    }
}
