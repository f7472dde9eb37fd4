//! A level's tiles in a save, run-length encoded: `40.3#^` is 40 of air, 3 solid and 1 of spikes.

use std::iter;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::{Facing, Level, Tile};

const MOST_TILES: usize = (Level::WIDEST * Level::TALLEST) as usize;

fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Air => '.',
        Tile::Solid => '#',
        Tile::Ledge => '-',
        Tile::Crumble => '~',
        Tile::Spikes => '^',
        Tile::Spring => 'O',
        Tile::Belt(Facing::Left) => '<',
        Tile::Belt(Facing::Right) => '>',
    }
}

fn tile(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '.' => Tile::Air,
        '#' => Tile::Solid,
        '-' => Tile::Ledge,
        '~' => Tile::Crumble,
        '^' => Tile::Spikes,
        'O' => Tile::Spring,
        '<' => Tile::Belt(Facing::Left),
        '>' => Tile::Belt(Facing::Right),
        _ => return None,
    })
}

pub(super) fn serialize<S: Serializer>(tiles: &[Tile], serializer: S) -> Result<S::Ok, S::Error> {
    let mut text = String::new();
    for run in tiles.chunk_by(Tile::eq) {
        if run.len() > 1 {
            text += &run.len().to_string();
        }
        text.push(symbol(run[0]));
    }
    serializer.serialize_str(&text)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Tile>, D::Error> {
    let mut tiles = Vec::new();
    for run in String::deserialize(deserializer)?.split_inclusive(|it: char| !it.is_ascii_digit()) {
        let fault = || D::Error::custom(format_args!("{run:.20} is not a count and a tile"));
        let mut characters = run.chars();
        let tile = characters.next_back().and_then(tile).ok_or_else(fault)?;
        let count = match characters.as_str() {
            "" => 1,
            digits => digits.parse().map_err(|_| fault())?,
        };
        if count > MOST_TILES - tiles.len() {
            return Err(D::Error::custom(format_args!("there are over {MOST_TILES} tiles")));
        }
        tiles.extend(iter::repeat_n(tile, count));
    }
    Ok(tiles)
}
