//! Puts a map's objects into its level, and checks that the whole can be played.

use common::Invalid;

use super::role::Role;
use super::things::Thing;
use super::warnings::Warnings;
use crate::maze::{Chase, FoeKind, Hero, Level, Lift, Point, Sign, Spawn, TILE, Trap, Zone};

pub(super) fn place_all(
    level: &mut Level,
    mut things: Vec<Thing>,
    warnings: &mut Warnings,
) -> Result<(), Invalid> {
    things.sort_by_key(order);
    let starts = things.iter().filter(|thing| matches!(thing.role, Role::Start)).count();
    for Thing { title, role, zone } in things {
        let is_scenery = role.is_scenery();
        match place(level, role, zone) {
            Ok(()) => {}
            Err(fault) if is_scenery => {
                warnings.add(title, format_args!("{}, and is left out", fault.cause))
            }
            Err(fault) => return Err(Invalid::new(title, fault.cause)),
        }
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

/// Arenas come first, since a foe belongs to the one that it stands in; and then from the left, as
/// they are met. A saved run lists things in this order, so it must not depend on the file's.
fn order(Thing { role, zone, .. }: &Thing) -> impl Ord + use<> {
    let tie = match *role {
        Role::Foe { kind, wave } => (zone.top, wave, kind as u8),
        Role::Pickup(pickup) => (zone.top, 0, pickup as u8),
        // These have no state to save.
        Role::Trap { .. } | Role::Sign(_) | Role::Prop { .. } => (0, 0, 0),
        _ => (zone.top, 0, 0),
    };
    (!matches!(role, Role::Arena), zone.left, tie)
}

fn place(level: &mut Level, role: Role, zone: Zone) -> Result<(), Invalid> {
    let fault = |cause: &str| Err(Invalid::new("", cause));
    let (feet, centre) = (zone.feet(), zone.centre());
    if level.bounds().distance_to(centre) > 0 {
        return fault("it is outside the map");
    }
    if let Some(least) = role.least_width()
        && (zone.right - zone.left < least * TILE || zone.bottom <= zone.top)
    {
        return fault(&format!("it must be a rectangle, at least {least} tiles wide"));
    }
    match role {
        Role::Start => footing(level, feet, Hero::SIZE).map(|feet| level.start = feet),
        Role::Exit if level.exit.is_some() => fault("the map has an exit already"),
        Role::Exit => footing(level, feet, Hero::SIZE)
            .map(|feet| level.exit = Some(Zone::standing(feet, Point::new(2 * TILE, 4 * TILE)))),
        Role::Foe { kind, wave } => place_foe(level, kind, feet, wave),
        Role::Pickup(pickup) => add(&mut level.pickups, (pickup, centre)),
        Role::Lift { travel, cycle } => add(&mut level.lifts, Lift { home: zone, travel, cycle }),
        Role::Trap { kind, cycle } => add(&mut level.traps, Trap { kind, zone, cycle }),
        Role::Arena => add(&mut level.arenas, zone),
        Role::Chase { speed } => add(&mut level.chases, Chase { zone, speed }),
        Role::Sign(text) => add(&mut level.signs, Sign { feet, text }),
        Role::Prop { variant } => add(&mut level.props, (variant, feet)),
    }
}

fn place_foe(level: &mut Level, kind: FoeKind, feet: Point, wave: u8) -> Result<(), Invalid> {
    let feet = if kind == FoeKind::Flyer { feet } else { footing(level, feet, kind.size())? };
    let body = Zone::standing(feet, kind.size());
    let arena = (0..).zip(&level.arenas).find(|(_, arena)| arena.contains(body.centre()));
    let cause = match arena {
        _ if level.spawns.len() == Level::MOST_FOES => "a map may have 96 foes at most",
        None if kind.is_boss() => "a boss must stand in an arena",
        Some(_) if kind == FoeKind::Dummy => "a dummy never dies, so its arena would never open",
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
