//! The best time on each map that a level has had. Times on different maps are never compared.

use std::collections::BTreeMap;
use std::sync::Arc;

use common::Ticks;
use engine::save::merge;
use rules::maze::Level;
use rules::play::maze::map_of_old_time;
use serde::{Deserialize, Serialize};

/// By the level's id. The map that was finished last comes last.
type ByLevel = BTreeMap<String, Vec<BestTime>>;

/// The frame that saves a run clones the whole save, and an `Arc` spares it a copy of every time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ByLevel", into = "ByLevel")]
pub(super) struct BestTimes(Arc<ByLevel>);

impl From<ByLevel> for BestTimes {
    fn from(times: ByLevel) -> Self {
        Self(Arc::new(times))
    }
}

impl From<BestTimes> for ByLevel {
    fn from(times: BestTimes) -> Self {
        Arc::unwrap_or_clone(times.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct BestTime {
    /// Its fingerprint. For a map that was never released, a time from version 2 has the checksum of
    /// its text until the next finish, and one from version 1 has nothing.
    map: Option<u64>,
    time: Ticks,
}

impl BestTime {
    fn is_on(&self, level: &Level) -> bool {
        self.map.is_some_and(|map| map == level.fingerprint || map == level.text_checksum)
    }
}

impl BestTimes {
    pub fn levels(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// From the two fields of versions 1 to 3, which had one time a level.
    pub fn migrated(finished: BTreeMap<String, Ticks>, timed_on: &BTreeMap<String, u64>) -> Self {
        let levels = finished.into_iter().map(|(id, time)| {
            let map = map_of_old_time(&id, timed_on.get(&id).copied());
            (id, vec![BestTime { map, time }])
        });
        ByLevel::from_iter(levels).into()
    }

    pub fn is_finished(&self, id: &str) -> bool {
        self.of(id).next().is_some()
    }

    pub fn on_map(&self, id: &str, level: &Level) -> Option<Ticks> {
        self.of(id).filter(|it| it.is_on(level)).map(|it| it.time).min()
    }

    /// On the latest map that plays differently from all of `levels`.
    pub fn on_earlier_map(&self, id: &str, levels: &[&Level]) -> Option<Ticks> {
        self.of(id).rfind(|it| !levels.iter().any(|level| it.is_on(level))).map(|it| it.time)
    }

    pub fn count(&mut self, id: &str, level: &Level, time: Ticks) {
        let time = self.on_map(id, level).map_or(time, |best| best.min(time));
        let times = Arc::make_mut(&mut self.0).entry(id.into()).or_default();
        times.retain(|it| !it.is_on(level));
        times.push(BestTime { map: Some(level.fingerprint), time });
    }

    pub fn merge(&mut self, theirs: Self) {
        merge::map(Arc::make_mut(&mut self.0), theirs.into(), |_, ours, theirs| {
            for other in theirs.into_iter().rev() {
                // Two maps that are both unknown may differ.
                let is_same_map = |own: &&mut BestTime| {
                    **own == other || (own.map.is_some() && own.map == other.map)
                };
                match ours.iter_mut().find(is_same_map) {
                    Some(own) => own.time = own.time.min(other.time),
                    None => ours.insert(0, other),
                }
            }
        });
    }

    fn of(&self, id: &str) -> impl DoubleEndedIterator<Item = &BestTime> {
        self.0.get(id).into_iter().flatten()
    }
}
