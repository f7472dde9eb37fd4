//! A level's bubbles and its limit on shots, whether or not they can be played yet.

use std::fmt::{self, Write};

use common::{Checksum, Invalid};
use serde::{Deserialize, Serialize};

use super::piece::Tile;
use super::{SAFE_ROWS, SHAPE, SHOT_LIMITS};
use crate::field::{Bubble, Cell, CellSet, Field, Kind};

/// It is saved as a character for each cell, with `/12` after them for a limit of twelve shots.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Sketch {
    /// Row after row from the ceiling, up to the last bubble.
    pub(super) tiles: Vec<Tile>,
    pub shot_limit: Option<u8>,
}

impl Sketch {
    /// Where a bubble may be.
    pub fn cells() -> CellSet {
        Field::empty(SHAPE, false).cells().top_rows(SAFE_ROWS)
    }

    /// `None` if there are more tiles than cells, or the limit is out of range.
    pub(super) fn new(mut tiles: Vec<Tile>, shot_limit: Option<u8>) -> Option<Self> {
        while tiles.pop_if(|tile| *tile == Tile::EMPTY).is_some() {}
        let fits = tiles.len() <= Self::cells().len() as usize;
        (fits && shot_limit.is_none_or(|limit| SHOT_LIMITS.contains(&limit)))
            .then_some(Self { tiles, shot_limit })
    }

    pub fn bubbles(&self) -> impl Iterator<Item = (Cell, Bubble)> {
        let cells = Self::cells().iter().zip(&self.tiles);
        cells.filter_map(|(cell, tile)| Some((cell, tile.content()?)))
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.bubbles().any(|(_, bubble)| bubble.kind == kind)
    }

    /// Nothing changes if the cell is not one of a level's, or no level may have the bubble.
    pub fn paint(&mut self, cell: Cell, content: Option<Bubble>) {
        let tile_at = |(index, at): (usize, Cell)| match Tile::holding(content) {
            Some(tile) if at == cell => tile,
            _ => self.tiles.get(index).copied().unwrap_or(Tile::EMPTY),
        };
        let tiles = Self::cells().iter().enumerate().map(tile_at).collect();
        self.tiles = Self::new(tiles, None).unwrap_or_default().tiles;
    }

    pub fn field(&self) -> Field {
        let mut field = Field::empty(SHAPE, false);
        self.bubbles().for_each(|(cell, bubble)| field.put(cell, bubble));
        field
    }

    /// The same for the same level, wherever it stands and whatever it is called.
    pub fn checksum(&self) -> Checksum {
        Checksum::of(&(&self.tiles[..], self.shot_limit))
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles.iter().try_for_each(|tile| formatter.write_char(tile.symbol()))?;
        self.shot_limit.iter().try_for_each(|limit| write!(formatter, "/{limit}"))
    }
}

impl From<Sketch> for String {
    fn from(sketch: Sketch) -> Self {
        sketch.to_string()
    }
}

impl TryFrom<String> for Sketch {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        let read = || {
            let (symbols, limit) = match text.split_once('/') {
                Some((symbols, limit)) => (symbols, Some(limit.parse().ok()?)),
                None => (text.as_str(), None),
            };
            Self::new(symbols.chars().map(Tile::of_symbol).collect::<Option<_>>()?, limit)
        };
        read().ok_or_else(|| Invalid::new("", "it is not a level"))
    }
}
