//! Checks a level that comes from a save, and so has not been through the map reader.
//!
//! It must accept every level that the reader can make, or a good save would count as damaged.

use common::{Invalid, Ticks, within};

use super::{Cycle, Level, Point, Spawn, Subpixels, TILE, Text, TrapKind, Zone};

/// The reader holds an object's corner and its size to 4096 tiles each.
const FURTHEST: Subpixels = 2 * 4096 * TILE;
/// A level with no name goes by its file's.
const LONGEST_FILE_NAME: usize = 255;

impl Level {
    pub fn validate(&self) -> Result<(), Invalid> {
        within("width", self.width, 1..=Self::WIDEST as i32)?;
        within("height", self.height, 1..=Self::TALLEST as i32)?;
        let area = (self.width * self.height) as usize;
        within("tiles", self.tiles.len(), area..=area)?;
        text(&self.name, LONGEST_FILE_NAME).map_err(|fault| fault.under("name"))?;
        point(self.start, FURTHEST).map_err(|fault| fault.under("start"))?;
        each("exit", self.exit.as_slice(), 1, |&exit| zone(exit, 1))?;
        each("spawns", &self.spawns, Self::MOST_FOES, |it| spawn(it, self.arenas.len()))?;

        let most = Self::MOST_OBJECTS;
        each("pickups", &self.pickups, most, |&(_, at)| point(at, FURTHEST))?;
        each("lifts", &self.lifts, most, |it| {
            zone(it.home, 1).and(travel(it.travel)).and(cycle(it.cycle))
        })?;
        each("traps", &self.traps, most, |it| {
            cycle(it.cycle).and(match it.kind {
                TrapKind::Jet | TrapKind::Press => zone(it.zone, 1),
                TrapKind::Saw { travel: way } => zone(it.zone, 0).and(travel(way)),
            })
        })?;
        each("arenas", &self.arenas, most, |&arena| zone(arena, 8))?;
        each("chases", &self.chases, most, |it| {
            zone(it.zone, 1).and(within("speed", it.speed, 1..=500))
        })?;
        each("signs", &self.signs, most, |it| {
            point(it.feet, FURTHEST).and(text(&it.text, Text::LONGEST_SIGN))
        })?;
        each("props", &self.props, most, |&(variant, at)| {
            within("variant", variant, 0..=3).and(point(at, FURTHEST))
        })?;

        match self.fingerprint == self.play_checksum().0 {
            true => Ok(()),
            false => Err(Invalid::new("fingerprint", "it is not this level's")),
        }
    }
}

fn each<T>(
    key: &str,
    list: &[T],
    most: usize,
    check: impl Fn(&T) -> Result<(), Invalid>,
) -> Result<(), Invalid> {
    within(key, list.len(), 0..=most)?;
    let mut items = list.iter().enumerate();
    items.try_for_each(|(index, it)| {
        check(it).map_err(|fault| fault.under(format_args!("{key}[{index}]")))
    })
}

fn point(Point { x, y }: Point, reach: Subpixels) -> Result<(), Invalid> {
    within("x", x, -reach..=reach).and(within("y", y, -reach..=reach))
}

fn travel(way: Point) -> Result<(), Invalid> {
    point(way, 64 * TILE).map_err(|fault| fault.under("travel"))
}

/// `least_width` is in tiles.
fn zone(Zone { left, top, right, bottom }: Zone, least_width: i32) -> Result<(), Invalid> {
    within("left", left, -FURTHEST..=FURTHEST)?;
    within("top", top, -FURTHEST..=FURTHEST)?;
    within("right", right, left + least_width * TILE..=FURTHEST)?;
    within("bottom", bottom, top..=FURTHEST)
}

fn cycle(Cycle { period, phase }: Cycle) -> Result<(), Invalid> {
    within("period", period.0, Ticks::PER_SECOND..=60 * Ticks::PER_SECOND)?;
    within("phase", phase.0, 0..=period.0)
}

fn spawn(spawn: &Spawn, arenas: usize) -> Result<(), Invalid> {
    point(spawn.feet, FURTHEST)?;
    match spawn.ambush {
        Some((arena, wave)) => {
            within("arena", usize::from(arena) + 1, 1..=arenas).and(within("wave", wave, 1..=9))
        }
        None if spawn.kind.is_boss() => Err(Invalid::new("ambush", "a boss must be in an arena")),
        None => Ok(()),
    }
}

fn text(text: &Text, most: usize) -> Result<(), Invalid> {
    let length = |place, text: &str, most| within(place, text.chars().count(), 0..=most);
    match text {
        Text::Key(key) => length("key", key, Text::LONGEST_KEY),
        Text::Inline(phrase) => length("en", &phrase.en, most).and(length("es", &phrase.es, most)),
    }
}
