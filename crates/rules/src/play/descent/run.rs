//! One run. All that it rolls follows from its seed and its choices, so nothing can be rolled twice.

use arrayvec::ArrayVec;
use common::{Invalid, Rng, within};
use serde::{Deserialize, Serialize};

use super::map::{FLOORS, Map, Stop};
use super::{Book, Relic};
use crate::duel::{Balance, Seat, Setup, TwistBook};
use crate::play::{Duel, Level, Rank, Scenario};

/// Three relics, and then a bargain while any is left.
pub type Offer = ArrayVec<Relic, 4>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Choosing a stop of the next floor.
    Map,
    Duel {
        lane: usize,
    },
    /// `more` says whether a second offer follows.
    Reward {
        offer: Box<Offer>,
        more: bool,
    },
    /// A duel is lost, and Death asks a relic for another try.
    Toll,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// Counted from 1.
    pub depth: u8,
    pub map: Map,
    /// The lane of each duel that has been won.
    pub path: ArrayVec<usize, FLOORS>,
    pub relics: Vec<Relic>,
    pub has_reprieve: bool,
    /// Those that have ended, however they did.
    pub duels: u32,
    pub stage: Stage,
}

impl Run {
    /// With this many relics of one family, each of them counts twice.
    pub const SET: usize = 3;

    /// It starts with a keepsake.
    pub fn new(seed: u64, depth: u8, book: &Book) -> Self {
        let relics = book.relics.iter().filter(|relic| !relic.is_bargain());
        Self {
            seed,
            depth,
            map: Map::new(seed),
            path: ArrayVec::new(),
            relics: Vec::from_iter(Rng::new(seed, "keepsake", 0).pick(relics).copied()),
            has_reprieve: true,
            duels: 0,
            stage: Stage::Map,
        }
    }

    /// Counted from 0.
    pub fn floor(&self) -> usize {
        self.path.len()
    }

    /// Counted from 1.
    pub fn arena(&self) -> u8 {
        Map::arena(self.floor().min(FLOORS - 1))
    }

    /// How many of a relic's family it holds. Bargains have none.
    pub fn kin(&self, of: &Relic) -> usize {
        self.relics.iter().filter(|it| it.family == of.family && !it.is_bargain()).count()
    }

    pub fn has_begun(&self) -> bool {
        self.duels > 0 || self.stage != Stage::Map
    }

    /// The lanes that can be taken next.
    pub fn ways(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.map.ways(self.floor(), self.path.last().copied())
    }

    pub fn stop(&self, lane: usize) -> Option<Stop> {
        *self.map.0.get(self.floor())?.get(lane)?
    }

    /// How well the rival at a stop of this floor plays.
    pub fn skill(&self, stop: Stop, book: &Book) -> Rank {
        let rung = book.rungs[self.floor().min(FLOORS - 1)]
            + book.depths[usize::from(self.depth - 1)].rungs
            + book.elite_rungs * u8::from(stop.is_elite);
        Rank::all().nth(usize::from(rung - 1)).unwrap_or(Rank::LAST)
    }

    /// Does nothing unless it is one of the [`ways`](Self::ways).
    pub fn enter(&mut self, lane: usize) {
        if self.stage == Stage::Map && self.ways().any(|way| way == lane) {
            self.stage = Stage::Duel { lane };
        }
    }

    /// The one that it is at, from its start, with the stop that it is played at.
    pub fn duel(
        &self,
        player: Option<Level>,
        book: &Book,
        balance: &Balance,
        twists: &TwistBook,
    ) -> Option<(Duel, Stop)> {
        let Stage::Duel { lane } = self.stage else { return None };
        let (stop, depth) = (self.stop(lane)?, &book.depths[usize::from(self.depth - 1)].twist);
        let doubled = self.relics.iter().filter(|relic| self.kin(relic) >= Self::SET);
        let added = self.relics.iter().chain(doubled).map(|relic| &relic.twist).chain([depth]);
        let mut acts = twists.of_rung(stop.rival.rank().index());
        acts.iter_mut().for_each(|act| *act = added.clone().fold(*act, |sum, it| sum.plus(it)));
        let setup = Setup {
            arena: Some(self.arena()),
            twists: acts,
            ..Setup::normal(Rng::new(self.seed, "duel", self.duels).seed())
        };
        let mut balance = *balance;
        balance.gems.to_win = book.gems_to_win;
        balance.digging.iter_mut().for_each(|digging| digging.pace = book.pace);
        let bots = [player, Some(Level::Ladder(self.skill(stop, book)))];
        Some((Duel::new(&Scenario::new(setup, bots), &balance), stop))
    }

    /// After its duel. A draw costs nothing, and wins nothing.
    pub fn settle(&mut self, winner: Option<Seat>, book: &Book) {
        let Stage::Duel { lane } = self.stage else { return };
        self.duels = self.duels.saturating_add(1);
        self.stage = match winner {
            None => Stage::Map,
            Some(Seat::Second) if self.has_reprieve && self.can_pay() => Stage::Toll,
            Some(Seat::Second) => Stage::Lost,
            Some(Seat::First) => {
                let more = self.stop(lane).is_some_and(|stop| stop.is_elite);
                self.path.push(lane);
                if self.path.is_full() { Stage::Won } else { self.reward(more, book) }
            }
        };
    }

    fn can_pay(&self) -> bool {
        self.relics.iter().any(|relic| !relic.is_bargain())
    }

    fn reward(&self, more: bool, book: &Book) -> Stage {
        let mut rng = Rng::new(self.seed, "offer", 2 * self.floor() as u32 + u32::from(more));
        let is_free =
            |relic: &&Relic| self.relics.iter().all(|it| it.twist.name != relic.twist.name);
        let (bargains, mut relics): (Vec<_>, Vec<_>) =
            book.relics.iter().filter(is_free).partition(|relic| relic.is_bargain());
        let mut offer = Offer::new();
        for _ in 0..relics.len().min(3) {
            offer.push(relics.remove(rng.below(relics.len() as u32) as usize));
        }
        // They take turns, so that none is offered twice running.
        let turn = Rng::new(self.seed, "bargains", 0).below(1 << 8) as usize + self.relics.len();
        offer.extend(turn.checked_rem(bargains.len()).map(|index| bargains[index]));
        Stage::Reward { offer: offer.into(), more }
    }

    /// What there is to choose from: a reward, or what can pay the toll.
    pub fn choices(&self) -> Vec<Relic> {
        match &self.stage {
            Stage::Reward { offer, .. } => offer.to_vec(),
            Stage::Toll => self.relics.iter().filter(|it| !it.is_bargain()).copied().collect(),
            Stage::Map | Stage::Duel { .. } | Stage::Won | Stage::Lost => Vec::new(),
        }
    }

    /// One of the [`choices`](Self::choices).
    pub fn choose(&mut self, index: usize, book: &Book) {
        let Some(&relic) = self.choices().get(index) else { return };
        self.stage = match self.stage {
            Stage::Reward { more, .. } => {
                self.relics.push(relic);
                if more { self.reward(false, book) } else { Stage::Map }
            }
            _ => {
                self.relics.retain(|held| *held != relic);
                self.has_reprieve = false;
                Stage::Map
            }
        };
    }

    /// For one that was loaded.
    pub fn validate(&self) -> Result<(), Invalid> {
        within("depth", self.depth, 1..=Book::DEPTHS)?;
        within("relics", self.relics.len(), 0..=2 * FLOORS + 1)?;
        self.map.validate()?;
        for (floor, &lane) in self.path.iter().enumerate() {
            self.map
                .ways(floor, None)
                .find(|&it| it == lane)
                .ok_or(Invalid::new("path", "it leaves the map"))?;
        }
        let is_sound = match self.stage {
            Stage::Map => !self.path.is_full(),
            Stage::Duel { lane } => self.stop(lane).is_some(),
            Stage::Reward { .. } | Stage::Toll => {
                !self.path.is_full() && !self.choices().is_empty()
            }
            Stage::Won | Stage::Lost => true,
        };
        is_sound.then_some(()).ok_or(Invalid::new("stage", "there is no way on from it"))?;
        let mut relics = self.relics.iter().copied().chain(self.choices());
        relics.try_for_each(|relic| relic.twist.validate().map_err(|fault| fault.under("relics")))
    }
}
