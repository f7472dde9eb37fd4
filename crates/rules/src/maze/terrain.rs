//! Moves a box through the tiles. Every tile on the way is looked at, so no speed can skip one.

use std::ops::RangeInclusive;

use super::{Level, Subpixels, TILE, Tile, Zone};

/// The tiles that the stretch from `start` up to `end` lies in.
fn span(start: Subpixels, end: Subpixels) -> RangeInclusive<i32> {
    start.div_euclid(TILE)..=(end - 1).div_euclid(TILE)
}

/// How much of `distance` an edge can go, if it may not enter a line of tiles that `blocks`.
fn sweep(edge: Subpixels, distance: Subpixels, blocks: impl Fn(i32) -> bool) -> Subpixels {
    if distance > 0 {
        let mut entered = (edge - 1).div_euclid(TILE) + 1..=(edge + distance - 1).div_euclid(TILE);
        entered.find(|&line| blocks(line)).map_or(distance, |line| line * TILE - edge)
    } else {
        let entered = (edge + distance).div_euclid(TILE)..edge.div_euclid(TILE);
        entered.rev().find(|&line| blocks(line)).map_or(distance, |line| (line + 1) * TILE - edge)
    }
}

impl Level {
    /// Each tile that `zone` overlaps, with its column and row.
    pub fn tiles_in(&self, zone: Zone) -> impl Iterator<Item = (Tile, i32, i32)> {
        span(zone.top, zone.bottom).flat_map(move |row| {
            span(zone.left, zone.right).map(move |column| (self.tile(column, row), column, row))
        })
    }

    pub fn is_clear(&self, zone: Zone) -> bool {
        !self.tiles_in(zone).any(|(tile, ..)| tile.is_solid())
    }

    /// How much of `distance` the box can go sideways.
    pub(super) fn slide(&self, zone: Zone, distance: Subpixels) -> Subpixels {
        let blocks =
            |column| span(zone.top, zone.bottom).any(|row| self.tile(column, row).is_solid());
        sweep(if distance > 0 { zone.right } else { zone.left }, distance, blocks)
    }

    /// Up or down, through ledges: for a jump, and for a boss, which is too heavy for them.
    pub(super) fn plunge(&self, zone: Zone, distance: Subpixels) -> Subpixels {
        let blocks =
            |row| span(zone.left, zone.right).any(|column| self.tile(column, row).is_solid());
        sweep(if distance > 0 { zone.bottom } else { zone.top }, distance, blocks)
    }

    /// `is_gone` says which crumbling tiles have given way, by column and row.
    pub(super) fn fall(
        &self,
        zone: Zone,
        distance: Subpixels,
        is_gone: impl Fn(i32, i32) -> bool,
    ) -> Subpixels {
        let bears = |column, row| match self.tile(column, row) {
            Tile::Crumble => !is_gone(column, row),
            tile => tile.bears(),
        };
        sweep(zone.bottom, distance, |row| {
            span(zone.left, zone.right).any(|column| bears(column, row))
        })
    }
}
