//! Puts a map's objects into its level, and checks that the whole can be played.

use tiled::{Map, Object, ObjectShape};

use super::measure::{Offset, to_point};
use super::properties::Reader;
use crate::rules::maze::{
    Beat, Chase, Hero, Kind, Level, Lift, Pickup, Point, Sign, Spawn, TILE, Trap, TrapKind, Zone,
};
use crate::rules::{Invalid, Ticks};

const CLASSES: &str = "start, exit, walker, flyer, thrower, dummy, bus, supervisor, notary, death, pick, \
                       taco, battery, lift, saw, jet, press, arena, chase, sign and prop";

pub(super) fn place_all(
    level: &mut Level,
    map: &Map,
    objects: &[(Object, Offset)],
) -> Result<(), Invalid> {
    let mut objects = Vec::from_iter(
        objects
            .iter()
            .map(|(object, offset)| (class_of(object), object, zone_of(map, object, *offset))),
    );
    // Arenas first, since a foe belongs to the one that it stands in; and from the left, as they are met.
    objects.sort_by_key(|(class, _, zone)| (class != "arena", zone.left));
    let starts = objects.iter().filter(|(class, ..)| class == "start").count();
    for (class, object, zone) in objects {
        place(level, &class, zone, &Reader::new(&object.properties)).map_err(|fault| {
            let (column, row) = (zone.left.div_euclid(TILE), zone.top.div_euclid(TILE));
            let cause = if fault.place.is_empty() { fault.cause } else { fault.to_string() };
            Invalid::new(
                format_args!("object {} ({class}) at column {column}, row {row}", object.id()),
                cause,
            )
        })?;
    }
    let has_foes = |arena: usize| {
        level
            .spawns
            .iter()
            .any(|it| it.ambush.is_some_and(|(index, _)| usize::from(index) == arena))
    };
    let fault = match starts {
        0 => "it has no start; add an object of class `start`",
        2.. => "it has more than one start",
        _ if level.exit.is_none() && level.arenas.is_empty() => {
            "it has no exit, nor an arena to win it in"
        }
        _ if level.exit.is_none() && !has_foes(level.arenas.len() - 1) => {
            "it has no exit, and its last arena has no foes"
        }
        _ => return Ok(()),
    };
    Err(Invalid::new("", fault))
}

/// Its own class, or else its tile's, or else its name.
fn class_of(object: &Object) -> String {
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let names = [
        &object.user_type,
        tile.as_ref().map_or(&object.user_type, |it| &it.user_type),
        &object.name,
    ];
    names
        .into_iter()
        .find(|name| !name.is_empty())
        .map_or(String::new(), |name| name.trim().to_lowercase())
}

fn zone_of(map: &Map, object: &Object, (x, y): Offset) -> Zone {
    let size = match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => {
            (width.max(0.0), height.max(0.0))
        }
        _ => (0.0, 0.0),
    };
    // A tile object is placed by its bottom left corner, and any other by its top left.
    let top = y + object.y - if object.tile_data().is_some() { size.1 } else { 0.0 };
    let (corner, size) = (to_point(map, (x + object.x, top)), to_point(map, size));
    Zone { left: corner.x, top: corner.y, right: corner.x + size.x, bottom: corner.y + size.y }
}

fn place(level: &mut Level, class: &str, zone: Zone, properties: &Reader) -> Result<(), Invalid> {
    let fault = |cause: &str| Err(Invalid::new("", cause));
    if level.bounds().distance_to(zone.centre()) > 0 {
        return fault("it is outside the map");
    }
    let (feet, centre) = (zone.feet(), zone.centre());
    let sized = |least: i32| match zone.right - zone.left >= least * TILE && zone.bottom > zone.top
    {
        true => Ok(zone),
        false => Err(Invalid::new(
            "",
            format_args!("it must be a rectangle, at least {least} tiles wide"),
        )),
    };
    let trap = |kind, zone| Ok::<_, Invalid>(Trap { kind, zone, beat: beat(properties)? });
    match class {
        "start" => level.start = footing(level, feet, Hero::SIZE)?,
        "exit" if level.exit.is_some() => return fault("the map has an exit already"),
        "exit" => {
            level.exit = Some(Zone::standing(
                footing(level, feet, Hero::SIZE)?,
                Point::new(2 * TILE, 4 * TILE),
            ))
        }
        "pick" => return add(&mut level.pickups, (Pickup::Pick, centre)),
        "taco" => return add(&mut level.pickups, (Pickup::Taco, centre)),
        "battery" => return add(&mut level.pickups, (Pickup::Battery, centre)),
        "lift" => {
            let lift =
                Lift { home: sized(1)?, travel: travel(properties)?, beat: beat(properties)? };
            return add(&mut level.lifts, lift);
        }
        "saw" => {
            return add(
                &mut level.traps,
                trap(TrapKind::Saw { travel: travel(properties)? }, zone)?,
            );
        }
        "jet" => return add(&mut level.traps, trap(TrapKind::Jet, sized(1)?)?),
        "press" => return add(&mut level.traps, trap(TrapKind::Press, sized(1)?)?),
        "arena" => return add(&mut level.arenas, sized(8)?),
        "chase" => {
            let speed = properties.number("speed", 50.0, 1.0..=500.0)? as u16;
            return add(&mut level.chases, Chase { zone: sized(1)?, speed });
        }
        "sign" => {
            let text =
                properties.phrase("text", 90)?.ok_or(Invalid::new("text", "it is missing"))?;
            return add(&mut level.signs, Sign { feet, text });
        }
        "prop" => {
            return add(
                &mut level.props,
                (properties.number("variant", 1.0, 1.0..=4.0)? as u8 - 1, feet),
            );
        }
        _ => {
            let Some((_, kind)) = Kind::ALL.into_iter().find(|(name, _)| *name == class) else {
                return fault(&format!("{class:?} is not a class of object; they are {CLASSES}"));
            };
            return place_foe(level, kind, feet, properties.number("wave", 1.0, 1.0..=9.0)? as u8);
        }
    }
    Ok(())
}

fn place_foe(level: &mut Level, kind: Kind, feet: Point, wave: u8) -> Result<(), Invalid> {
    let feet = if kind == Kind::Flyer { feet } else { footing(level, feet, kind.size())? };
    let body = Zone::standing(feet, kind.size());
    let arena = (0..).zip(&level.arenas).find(|(_, arena)| arena.contains(body.centre()));
    let cause = match arena {
        _ if level.spawns.len() == Level::MOST_FOES => "a map may have 96 foes at most",
        None if kind.is_boss() => "a boss must stand in an arena",
        Some(_) if kind == Kind::Dummy => "a dummy never dies, so its arena would never open",
        Some((_, arena)) if body.left < arena.left || body.right > arena.right => {
            "it stands in its arena's gate"
        }
        _ => {
            level.spawns.push(Spawn { kind, feet, ambush: arena.map(|(index, _)| (index, wave)) });
            return Ok(());
        }
    };
    Err(Invalid::new("", cause))
}

/// Feet that were put a little way into the floor are lifted onto it.
fn footing(level: &Level, feet: Point, size: Point) -> Result<Point, Invalid> {
    let places = [feet, Point::new(feet.x, feet.y - feet.y.rem_euclid(TILE))];
    let clear = places.into_iter().find(|&feet| level.is_clear(Zone::standing(feet, size)));
    clear.ok_or(Invalid::new("", "it is inside a wall"))
}

fn add<T>(list: &mut Vec<T>, item: T) -> Result<(), Invalid> {
    list.push(item);
    match list.len() > Level::MOST_OBJECTS {
        true => Err(Invalid::new("", "a map may have 64 of its kind at most")),
        false => Ok(()),
    }
}

fn travel(properties: &Reader) -> Result<Point, Invalid> {
    let tiles =
        |key| properties.number(key, 0.0, -64.0..=64.0).map(|tiles| (tiles * TILE as f32) as i32);
    Ok(Point::new(tiles("dx")?, tiles("dy")?))
}

fn beat(properties: &Reader) -> Result<Beat, Invalid> {
    let period = properties.number("period", 3.0, 1.0..=60.0)? * Ticks::PER_SECOND as f32;
    let phase = properties.number("phase", 0.0, 0.0..=100.0)? / 100.0 * period;
    Ok(Beat { period: Ticks(period as u32), phase: Ticks(phase as u32) })
}
