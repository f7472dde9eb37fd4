//! What an object is to the game: its class, with the properties that the class reads.

use common::{Invalid, Ticks};

use super::properties::Reader;
use crate::maze::{Cycle, FoeKind, Pickup, Point, TILE, Text, TrapKind};

pub(super) const CLASSES: [&str; 21] = [
    "start",
    "exit",
    "walker",
    "flyer",
    "thrower",
    "dummy",
    "bus",
    "supervisor",
    "notary",
    "death",
    "pick",
    "taco",
    "battery",
    "lift",
    "saw",
    "jet",
    "press",
    "arena",
    "chase",
    "sign",
    "prop",
];
/// The classes that cannot affect play.
pub(super) const SCENERY: [&str; 2] = ["sign", "prop"];

pub(super) enum Role {
    Start,
    Exit,
    Foe { kind: FoeKind, wave: u8 },
    Pickup(Pickup),
    Lift { travel: Point, cycle: Cycle },
    Trap { kind: TrapKind, cycle: Cycle },
    Arena,
    Chase { speed: u16 },
    Sign(Text),
    Prop { variant: u8 },
}

impl Role {
    /// `class` is one of [`CLASSES`]. `None` for a sign that has nothing to say.
    pub fn read(class: &str, properties: &mut Reader) -> Result<Option<Self>, Invalid> {
        let trap = |kind, properties: &mut Reader| {
            cycle(properties).map(|cycle| Self::Trap { kind, cycle })
        };
        Ok(Some(match class {
            "start" => Self::Start,
            "exit" => Self::Exit,
            "pick" => Self::Pickup(Pickup::Pick),
            "taco" => Self::Pickup(Pickup::Taco),
            "battery" => Self::Pickup(Pickup::Battery),
            "lift" => Self::Lift { travel: travel(properties)?, cycle: cycle(properties)? },
            "saw" => trap(TrapKind::Saw { travel: travel(properties)? }, properties)?,
            "jet" => trap(TrapKind::Jet, properties)?,
            "press" => trap(TrapKind::Press, properties)?,
            "arena" => Self::Arena,
            "chase" => Self::Chase { speed: properties.number("speed", 50.0, 1.0..=500.0)? as u16 },
            "sign" => {
                let text =
                    properties.shown_text(["text", "text-es", "text-key"], Text::LONGEST_SIGN);
                let text = text.ok_or(Invalid::new("text", "it is missing"));
                return Ok(properties.forgive(text, "the sign is left out").map(Self::Sign));
            }
            "prop" => {
                let variant = properties.number("variant", 1.0, 1.0..=4.0);
                let variant = properties.forgive(variant, "the game uses 1").unwrap_or(1.0);
                Self::Prop { variant: variant as u8 - 1 }
            }
            _ => match FoeKind::ALL.into_iter().find(|(name, _)| *name == class) {
                Some((_, kind)) => {
                    Self::Foe { kind, wave: properties.number("wave", 1.0, 1.0..=9.0)? as u8 }
                }
                None => return Ok(None),
            },
        }))
    }

    /// In tiles, for one that fills a rectangle. Any other is at a point.
    pub fn least_width(&self) -> Option<i32> {
        match self {
            Self::Arena => Some(8),
            Self::Lift { .. }
            | Self::Chase { .. }
            | Self::Trap { kind: TrapKind::Jet | TrapKind::Press, .. } => Some(1),
            _ => None,
        }
    }

    /// It cannot affect play, so no fault in it refuses the map.
    pub fn is_scenery(&self) -> bool {
        matches!(self, Self::Sign(_) | Self::Prop { .. })
    }
}

fn travel(properties: &mut Reader) -> Result<Point, Invalid> {
    let mut tiles =
        |key| properties.number(key, 0.0, -64.0..=64.0).map(|tiles| (tiles * TILE as f32) as i32);
    Ok(Point::new(tiles("dx")?, tiles("dy")?))
}

fn cycle(properties: &mut Reader) -> Result<Cycle, Invalid> {
    let period = properties.number("period", 3.0, 1.0..=60.0)? * Ticks::PER_SECOND as f32;
    let phase = properties.number("phase", 0.0, 0.0..=100.0)? / 100.0 * period;
    Ok(Cycle { period: Ticks(period as u32), phase: Ticks(phase as u32) })
}
