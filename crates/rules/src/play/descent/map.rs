//! The way down: floors of up to three stops, each of which leads to those beside it on the next.

use common::{Invalid, Rng};
use serde::{Deserialize, Serialize};

use crate::play::{Level, Rank};

pub const FLOORS: usize = 9;
pub const LANES: usize = 3;
const MIDDLE: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    /// Whose face and twist it has. How well they play depends on the floor.
    pub rival: Level,
    /// They play better, and give two rewards.
    pub is_elite: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map(pub [[Option<Stop>; LANES]; FLOORS]);

impl Map {
    /// Two floors to an arena. It begins with one rival and ends with Death.
    pub(super) fn new(seed: u64) -> Self {
        Self(std::array::from_fn(|floor| {
            let mut rng = Rng::new(seed, "floor", floor as u32);
            let in_arena = Rank::all().filter(|rank| rank.arena() == Self::arena(floor));
            let (mut rivals, mut stops) = (Vec::from_iter(in_arena), [None; LANES]);
            let stop = |rank, is_elite| Some(Stop { rival: Level::Ladder(rank), is_elite });
            if floor == 0 || floor == FLOORS - 1 {
                stops[MIDDLE] = stop(if floor == 0 { Rank::EASY } else { Rank::LAST }, false);
                return stops;
            }
            // An arena's boss is its elite, and is met on its second floor.
            rivals.retain(|rank| !rank.is_boss() || floor % 2 == 1);
            let first = rng.below(LANES as u32) as usize;
            let step = 1 + rng.below(2) as usize;
            for (index, rank) in rivals.into_iter().enumerate() {
                stops[(first + index * step) % LANES] = stop(rank, rank.is_boss());
            }
            stops
        }))
    }

    /// Of a floor that is counted from 0. Counted from 1.
    pub fn arena(floor: usize) -> u8 {
        floor as u8 / 2 + 1
    }

    /// The lanes of `floor` that can be reached from a lane of the floor above, or from the top.
    pub fn ways(
        &self,
        floor: usize,
        from: Option<usize>,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let stops = self.0.get(floor).copied().unwrap_or_default();
        let is_near = move |lane: usize| from.is_none_or(|from| from.abs_diff(lane) <= 1);
        (0..LANES).filter(move |&lane| stops[lane].is_some() && is_near(lane))
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let is_cut =
            |&floor: &usize| (0..LANES).any(|from| self.ways(floor, Some(from)).count() == 0);
        (0..FLOORS).find(is_cut).map_or(Ok(()), |floor| {
            Err(Invalid::new(format_args!("map[{floor}]"), "a lane has no way down to it"))
        })
    }
}
