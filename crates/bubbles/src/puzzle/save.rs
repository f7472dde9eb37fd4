//! All that is remembered of the puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use common::{Invalid, within};
use engine::save::{Format, merge};
use rules::play::puzzle::{Attempt, Pack};
use rules::puzzle::PIECES;
use serde::{Deserialize, Serialize};

use super::level_ref::{LevelId, LevelRef, shipped};
use super::set_file::file_name;

/// Its fields are the `puzzles` file's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// The best, by the ids of the pack and of the level.
    pub(super) stars: BTreeMap<String, BTreeMap<String, u8>>,
    /// Until it is cleared, no other may be skipped.
    pub(super) skipped: Option<LevelId>,
    /// The latest first.
    attempts: Vec<(LevelId, Attempt)>,
    /// How many of those have been played since a level was last cleared. `None` is all of them.
    recent: Option<usize>,
    /// The names of the pieces that have been in a level that was cleared. Others are explained.
    pub(super) pieces_met: BTreeSet<String>,
    /// The id of the pack that was played last.
    pub(super) pack: Option<String>,
    pub(super) sets: Vec<Set>,
}

/// An imported one. Its levels are in a file of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Set {
    /// The fingerprint of its levels.
    pub id: String,
    pub name: String,
    /// Whether it gathers the levels that arrive as links and pasted codes.
    #[serde(default)]
    pub is_inbox: bool,
}

impl Save {
    /// Whether it has stars or a set of levels that `other` lacks.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.stars.keys().any(|pack| self.stars_in(pack) > other.stars_in(pack))
            || self.sets.iter().any(|own| other.sets.iter().all(|set| set.id != own.id))
    }

    pub(super) fn stars(&self, pack: &Pack, index: usize) -> u8 {
        self.stars
            .get(&pack.id)
            .and_then(|levels| levels.get(&pack.levels[index].id))
            .map_or(0, |&stars| stars)
    }

    pub(super) fn stars_in(&self, pack: &str) -> u32 {
        self.stars.get(pack).into_iter().flat_map(BTreeMap::values).map(|&it| u32::from(it)).sum()
    }

    pub(super) fn is_skipped(&self, pack: &Pack, index: usize) -> bool {
        self.skipped.as_ref().is_some_and(|id| id.is(pack, index))
    }

    fn is_passed(&self, pack: &Pack, index: usize) -> bool {
        self.stars(pack, index) > 0 || self.is_skipped(pack, index)
    }

    /// Every level of a player's own set is, since nobody has proved that it can be cleared.
    pub(super) fn is_open(&self, pack: &Pack, index: usize) -> bool {
        let is_reached =
            index == 0 || self.is_passed(pack, index - 1) || self.is_passed(pack, index);
        is_reached || shipped(&pack.id).is_none()
    }

    pub(super) fn may_skip(&self, LevelRef { pack, index }: &LevelRef) -> bool {
        let is_in_the_way = index + 1 < pack.levels.len() && !self.is_open(pack, index + 1);
        self.skipped.is_none() && is_in_the_way
    }

    pub(super) fn skip(&mut self, level_ref: &LevelRef) {
        if self.may_skip(level_ref) {
            self.skipped = Some(level_ref.id());
        }
    }

    /// The latest that was left half done, or else the first that is in the way, or else one that was
    /// skipped. A second go at a cleared level counts only until the player has cleared another.
    pub(super) fn unfinished_in(&self, pack: &Rc<Pack>) -> Option<LevelRef> {
        let levels = || 0..pack.levels.len();
        let half_done = self.attempts.iter().enumerate().find_map(|(place, (id, _))| {
            let index = levels().find(|&index| id.is(pack, index))?;
            let is_recent = self.recent.is_none_or(|recent| place < recent);
            let is_due = self.stars(pack, index) == 0 || is_recent;
            self.attempt(pack, index)
                .and((is_due && !self.is_skipped(pack, index)).then_some(index))
        });
        let index = half_done
            .or_else(|| levels().find(|&index| !self.is_passed(pack, index)))
            .or_else(|| levels().find(|&index| self.is_skipped(pack, index)))?;
        Some(LevelRef { pack: Rc::clone(pack), index })
    }

    /// The same, or else the one with the fewest stars.
    pub fn next_in(&self, pack: &Rc<Pack>) -> LevelRef {
        let neediest = (0..pack.levels.len()).min_by_key(|&index| self.stars(pack, index));
        self.unfinished_in(pack)
            .unwrap_or_else(|| LevelRef { pack: Rc::clone(pack), index: neediest.unwrap_or(0) })
    }

    /// From a pack or a set that is finished, it goes on to the next shipped pack that is not.
    pub(super) fn next_from(&self, pack: &Rc<Pack>, shipped: &[Rc<Pack>]) -> LevelRef {
        let place = shipped.iter().position(|it| it.id == pack.id).unwrap_or(0);
        let mut onward = [pack].into_iter().chain(&shipped[place..]).chain(&shipped[..place]);
        onward.find_map(|pack| self.unfinished_in(pack)).unwrap_or_else(|| self.next_in(pack))
    }

    pub(super) fn has_progress_in(&self, pack: &str) -> bool {
        self.stars.contains_key(pack) || self.attempts.iter().any(|(id, _)| id.pack == pack)
    }

    pub(super) fn attempt(&self, pack: &Pack, index: usize) -> Option<&Attempt> {
        let (_, attempt) = self.attempts.iter().find(|(id, _)| id.is(pack, index))?;
        attempt.is_at(&pack.levels[index].board).then_some(attempt)
    }

    pub(super) fn keep_attempt(&mut self, id: LevelId, attempt: Option<Attempt>) {
        let old = self.attempts.iter().position(|(other, _)| *other == id);
        if let Some(recent) = &mut self.recent {
            let was_recent = old.is_some_and(|place| place < *recent);
            *recent = (*recent - usize::from(was_recent)).saturating_add(attempt.is_some().into());
        }
        self.attempts.retain(|(other, _)| *other != id);
        self.attempts.splice(0..0, attempt.map(|attempt| (id, attempt)));
    }

    pub(super) fn note_win(&mut self, level_ref: &LevelRef, stars: u8) {
        let met = PIECES.iter().filter(|piece| level_ref.level().board.has(piece.kind));
        self.pieces_met.extend(met.map(|piece| piece.name.into()));
        self.recent = Some(0);
        self.count_clearing(level_ref.id(), stars);
    }

    pub(super) fn count_clearing(&mut self, id: LevelId, stars: u8) {
        self.skipped.take_if(|skipped| *skipped == id);
        let best = self.stars.entry(id.pack).or_default().entry(id.level).or_default();
        *best = stars.max(*best);
    }
}

impl Format for Save {
    const NAME: &str = "puzzles";
    const VERSION: u32 = 3;

    fn attachments(&self) -> Vec<String> {
        self.sets.iter().map(|set| file_name(&set.id)).collect()
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.stars
            .values()
            .flat_map(BTreeMap::values)
            .try_for_each(|&stars| within("stars", stars, 1..=3))?;
        // An id goes into the name of a file.
        if let Some(set) =
            self.sets.iter().find(|set| !set.id.chars().all(|it| it.is_ascii_hexdigit()))
        {
            return Err(Invalid::new("sets", format_args!("{:?} is not an id", set.id)));
        }
        self.attempts.iter().try_for_each(|(_, attempt)| {
            attempt.validate().map_err(|fault| fault.under("attempts"))
        })
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        let Self { stars, skipped, attempts, recent, pieces_met, pack, sets } = theirs;
        self.pieces_met.extend(pieces_met);
        merge::either(&mut self.recent, recent, &base.recent);
        merge::map(&mut self.stars, stars, |_, own, other| {
            merge::map(own, other, |_, own, other| *own = other.max(*own));
        });
        merge::either(&mut self.skipped, skipped, &base.skipped);
        merge::either(&mut self.pack, pack, &base.pack);
        merge::list(&mut self.attempts, attempts, &base.attempts);
        keep_first(&mut self.attempts, |(id, _)| (id.pack.clone(), id.level.clone()));
        merge::list(&mut self.sets, sets, &base.sets);
        keep_first(&mut self.sets, |set| set.id.clone());
    }
}

fn keep_first<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let mut seen = BTreeSet::new();
    items.retain(|item| seen.insert(key(item)));
}
