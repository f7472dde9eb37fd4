//! How far each tile is from a level's end, by a way that a jumper could roughly take.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::Ticks;

use crate::maze::{Level, PX, Point, TILE, Tile, Zone};

/// In pixels, as all the costs are.
const STEP: i32 = TILE / PX;
/// How many tiles above a floor a jump gets the hero's middle, and above a spring a dive.
const JUMP: i32 = 4;
const BOUNCE: i32 = 11;

pub(super) struct DistanceField<'a> {
    level: &'a Level,
    costs: Vec<i32>,
}

impl<'a> DistanceField<'a> {
    pub fn new(level: &'a Level) -> Self {
        let (mut distances, reachable) =
            (Self { level, costs: vec![i32::MAX / 2; level.tiles.len()] }, within_a_jump(level));
        let goal = level.exit.or(level.arenas.last().copied()).unwrap_or(level.bounds());
        let goal = Zone::standing(goal.feet(), Point::new(TILE, goal.bottom - goal.top));
        let mut frontier = BinaryHeap::from_iter(
            level.tiles_in(goal).map(|(_, column, row)| Reverse((0, column, row))),
        );
        while let Some(Reverse((cost, column, row))) = frontier.pop() {
            let Some(index) =
                distances.index(column, row).filter(|&index| cost < distances.costs[index])
            else {
                continue;
            };
            if level.tiles[index].is_solid() {
                continue;
            }
            distances.costs[index] = cost;
            // Each is a tile from which this one is entered. Only falling needs no floor.
            let flying = if reachable[index] { STEP } else { 3 * STEP };
            let climbing = if reachable[index] { STEP } else { 40 * STEP };
            for (right, down, step) in
                [(-1, 0, flying), (1, 0, flying), (0, -1, STEP), (0, 1, climbing)]
            {
                frontier.push(Reverse((cost + step, column + right, row + down)));
            }
        }
        distances
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let level = self.level;
        ((0..level.width).contains(&column) && (0..level.height).contains(&row))
            .then(|| (row * level.width + column) as usize)
    }

    pub fn distance(&self, point: Point) -> i32 {
        let (column, row) =
            (point.x.div_euclid(TILE), point.y.div_euclid(TILE).clamp(0, self.level.height - 1));
        let by_way_of = |column: i32| {
            let cost = self.index(column, row).map(|index| self.costs[index])?;
            Some(cost + (column * TILE + TILE / 2 - point.x).abs() / PX)
        };
        (column - 1..=column + 1).filter_map(by_way_of).min().unwrap_or(i32::MAX / 2)
    }
}

fn within_a_jump(level: &Level) -> Vec<bool> {
    let mut reachable = vec![false; level.tiles.len()];
    let floors = level
        .tiles_in(level.bounds())
        .filter(|(tile, column, row)| tile.bears() && !level.tile(*column, row - 1).is_solid());
    let decks = level.lifts.iter().flat_map(|lift| {
        let zones = (0..lift.cycle.period.0).step_by(4).map(|tick| lift.zone(Ticks(tick)));
        zones.flat_map(|zone| level.tiles_in(zone))
    });
    for (tile, column, row) in floors.chain(decks) {
        let height = if tile == Tile::Spring { BOUNCE } else { JUMP };
        for row in (row - height).max(0)..=row.min(level.height - 1) {
            for column in (column - 2).max(0)..=(column + 2).min(level.width - 1) {
                reachable[(row * level.width + column) as usize] = true;
            }
        }
    }
    reachable
}
