//! A level's bubbles, as a character for each cell. A set may hold thousands of them.

use serde::{Deserialize, Serialize};

use super::{SAFE_ROWS, SHAPE};
use crate::field::{Bubble, Cell, CellSet, Colour, Field};

/// Row after row from the ceiling: `0` to `7`, or `-`. It has a bubble. Some may float.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Board(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("cell {0} is {1:?}; use 0 to 7, or - for an empty one")]
    BadCell(usize, String),
    #[error("cell {0} is {1:?}; if this line is the level's name, put # before it")]
    BareName(usize, String),
    #[error("the row has {found} cells and needs {width}; rows alternate 8 and 7")]
    BadRow { found: usize, width: usize },
    #[error("a level has at most {SAFE_ROWS} rows; a blank line starts the next")]
    TooDeep,
    #[error("the level is empty; it has no bubbles")]
    Empty,
}

fn is_cell(character: char) -> bool {
    matches!(character, '0'..='7' | '-')
}

fn cells() -> CellSet {
    Field::empty(SHAPE, false).cells().top_rows(SAFE_ROWS)
}

impl Board {
    pub fn bubbles(&self) -> impl Iterator<Item = (Cell, Colour)> {
        let colour = |it: char| Some(Colour::ALL[it.to_digit(8)? as usize]);
        cells().iter().zip(self.0.chars()).filter_map(move |(cell, it)| Some((cell, colour(it)?)))
    }

    pub fn field(&self) -> Field {
        let mut field = Field::empty(SHAPE, false);
        self.bubbles().for_each(|(cell, colour)| field.put(cell, Bubble::plain(colour)));
        field
    }
}

impl TryFrom<String> for Board {
    type Error = LevelError;

    fn try_from(text: String) -> Result<Self, LevelError> {
        if let Some((place, bad)) = (1..).zip(text.chars()).find(|&(_, it)| !is_cell(it)) {
            return Err(LevelError::BadCell(place, bad.into()));
        }
        match text.trim_end_matches('-') {
            "" => Err(LevelError::Empty),
            text if text.len() > cells().len() as usize => Err(LevelError::TooDeep),
            text => Ok(Self(text.into())),
        }
    }
}
