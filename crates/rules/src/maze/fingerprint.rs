//! The checksum of all that affects play in a level, and of nothing else.
//!
//! Saves hold it, so it must never change for a level that plays the same. A new kind of thing must
//! add nothing to the checksum of a level that has none.

use common::checksum::{Checksum, Digest, Sum};

use super::{
    Chase, Cycle, Facing, FoeKind, Level, Lift, Pickup, Point, Spawn, Tile, Trap, TrapKind, Zone,
};

impl Level {
    pub fn play_checksum(&self) -> Checksum {
        Checksum::of(self)
    }
}

impl Digest for Level {
    fn digest(&self, sum: &mut Sum) {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            fingerprint: _,
            text_checksum: _,
            name: _,
            theme: _,
            signs: _,
            props: _,
            characters,
            width,
            height,
            tiles,
            start,
            exit,
            spawns,
            pickups,
            lifts,
            traps,
            arenas,
            chases,
        } = self;
        let characters =
            characters.iter().map(|id| Checksum::of_bytes(id.to_ascii_lowercase().as_bytes()));
        let mut characters = sorted(characters);
        characters.dedup();
        let traps = sorted(traps.iter().map(Checksum::of));
        sum.add(&&characters[..]).add(width).add(height).add(&&tiles[..]).add(start).add(exit);
        sum.add(&&traps[..]);
        // A saved run refers to these by their places in the lists, so their order counts.
        sum.add(&&spawns[..]).add(&&pickups[..]).add(&&lifts[..]);
        sum.add(&&arenas[..]).add(&&chases[..]);
    }
}

/// For a list whose order does not matter.
fn sorted(checksums: impl Iterator<Item = Checksum>) -> Vec<u64> {
    let mut numbers = Vec::from_iter(checksums.map(|checksum| checksum.0));
    numbers.sort_unstable();
    numbers
}

impl Digest for Tile {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&match self {
            Self::Air => 0_u8,
            Self::Solid => 1,
            Self::Ledge => 2,
            Self::Crumble => 3,
            Self::Spikes => 4,
            Self::Spring => 5,
            Self::Belt(Facing::Left) => 6,
            Self::Belt(Facing::Right) => 7,
        });
    }
}

impl Digest for Pickup {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&match self {
            Self::Pick => 0_u8,
            Self::Taco => 1,
            Self::Battery => 2,
        });
    }
}

impl Digest for FoeKind {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.name().as_bytes());
    }
}

impl Digest for Spawn {
    fn digest(&self, sum: &mut Sum) {
        let Self { kind, feet, ambush } = self;
        sum.add(kind).add(feet).add(ambush);
    }
}

impl Digest for Lift {
    fn digest(&self, sum: &mut Sum) {
        let Self { home, travel, cycle } = self;
        sum.add(home).add(travel).add(cycle);
    }
}

impl Digest for Trap {
    fn digest(&self, sum: &mut Sum) {
        let Self { kind, zone, cycle } = self;
        match kind {
            TrapKind::Jet => sum.add(&0_u8).add(zone),
            TrapKind::Press => sum.add(&1_u8).add(zone),
            // Every saw is the same size, whatever its object's.
            TrapKind::Saw { travel } => sum.add(&2_u8).add(&zone.centre()).add(travel),
        }
        .add(cycle);
    }
}

impl Digest for Chase {
    fn digest(&self, sum: &mut Sum) {
        let Self { zone, speed } = self;
        sum.add(zone).add(speed);
    }
}

impl Digest for Cycle {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.period).add(&self.phase);
    }
}

impl Digest for Point {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.x).add(&self.y);
    }
}

impl Digest for Zone {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&self.left).add(&self.top).add(&self.right).add(&self.bottom);
    }
}
