//! A level as its map describes it. Nothing in it changes during play.
//! A saved run holds one, so its names are part of the save format.

use common::Phrase;
use serde::{Deserialize, Serialize};

use super::geometry::px;
use super::{Facing, Lift, Point, TILE, Trap, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Solid,
    /// It bears from above, and lets through from below.
    Ledge,
    /// A ledge that gives way soon after it is stood on, and comes back.
    Crumble,
    Spikes,
    Spring,
    Belt(Facing),
}

impl Tile {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Solid | Self::Spring | Self::Belt(_))
    }

    pub fn bears(self) -> bool {
        !matches!(self, Self::Air | Self::Spikes)
    }
}

/// Chooses the level's art and music, and how its foes look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Metro,
    Office,
    Stadium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FoeKind {
    Dummy,
    Walker,
    Flyer,
    Thrower,
    Bus,
    Supervisor,
    Notary,
    Death,
}

impl FoeKind {
    /// As maps and the balance name them.
    pub const ALL: [(&str, Self); 8] = [
        ("dummy", Self::Dummy),
        ("walker", Self::Walker),
        ("flyer", Self::Flyer),
        ("thrower", Self::Thrower),
        ("bus", Self::Bus),
        ("supervisor", Self::Supervisor),
        ("notary", Self::Notary),
        ("death", Self::Death),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Bus | Self::Supervisor | Self::Notary | Self::Death)
    }

    pub fn size(self) -> Point {
        let (width, height) = match self {
            Self::Dummy | Self::Walker | Self::Thrower => (9, 14),
            Self::Flyer => (9, 8),
            Self::Bus => (36, 15),
            Self::Supervisor | Self::Notary | Self::Death => (16, 30),
        };
        Point::new(px(width), px(height))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pickup {
    Pick,
    Taco,
    Battery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    pub kind: FoeKind,
    pub feet: Point,
    /// The arena that it waits in, and the wave with which it appears.
    pub ambush: Option<(u8, u8)>,
}

/// While the hero is in its zone, a crowd runs them down from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chase {
    pub zone: Zone,
    /// In pixels a second.
    pub speed: u16,
}

/// A level's name, or what a sign says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Text {
    /// The end of a Fluent key, as the shipped maps have.
    Key(String),
    /// Written in the map, as a designer's is.
    Inline(Phrase),
}

impl Text {
    /// In characters.
    pub const LONGEST_NAME: usize = 24;
    pub const LONGEST_SIGN: usize = 90;
    pub const LONGEST_KEY: usize = 40;
}

impl Default for Text {
    fn default() -> Self {
        Self::Inline(Phrase::verbatim(""))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sign {
    pub feet: Point,
    pub text: Text,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// Its [`play_checksum`](Self::play_checksum), which ties a saved run or a best time to it.
    pub fingerprint: u64,
    /// Of the map's text. Formats 1 and 2 of the save hold this instead, and nothing else uses it.
    pub text_checksum: u64,
    pub name: Text,
    pub theme: Theme,
    /// The ids of those who may play it. Empty lets anyone.
    pub characters: Vec<String>,
    /// In tiles.
    pub width: i32,
    pub height: i32,
    /// Row by row.
    #[serde(with = "super::tile_runs")]
    pub tiles: Vec<Tile>,
    pub start: Point,
    /// A level without one is won by clearing its last arena.
    pub exit: Option<Zone>,
    pub spawns: Vec<Spawn>,
    pub pickups: Vec<(Pickup, Point)>,
    pub lifts: Vec<Lift>,
    pub traps: Vec<Trap>,
    /// Each closes behind the hero until all of its foes are dead.
    pub arenas: Vec<Zone>,
    pub chases: Vec<Chase>,
    pub signs: Vec<Sign>,
    /// Scenery: which of the theme's, and where it stands.
    pub props: Vec<(u8, Point)>,
}

impl Level {
    /// In tiles.
    pub const WIDEST: u32 = 1024;
    pub const TALLEST: u32 = 256;
    pub const MOST_FOES: usize = 96;
    /// Of pickups, and of any other kind of object.
    pub const MOST_OBJECTS: usize = 64;

    /// There is a wall beyond each side, sky above and a pit below.
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        if !(0..self.width).contains(&column) {
            return Tile::Solid;
        }
        let is_inside = (0..self.height).contains(&row);
        if is_inside { self.tiles[(row * self.width + column) as usize] } else { Tile::Air }
    }

    pub fn tile_at(&self, point: Point) -> Tile {
        self.tile(point.x.div_euclid(TILE), point.y.div_euclid(TILE))
    }

    pub fn bounds(&self) -> Zone {
        Zone { left: 0, top: 0, right: self.width * TILE, bottom: self.height * TILE }
    }

    pub fn admits(&self, character: &str) -> bool {
        self.characters.is_empty()
            || self.characters.iter().any(|it| it.eq_ignore_ascii_case(character))
    }
}
