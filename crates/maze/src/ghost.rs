//! The player's best run of each level, kept as its inputs and played again beside them.

use std::collections::BTreeMap;
use std::sync::Arc;

use common::Ticks;
use engine::save::merge;
use rules::maze::Outcome;
use rules::play::maze::{Campaign, InputLog, Run};
use serde::{Deserialize, Serialize};

/// By the level's id.
type ByLevel = BTreeMap<String, BestRun>;

/// An `Arc` spares the frame that saves a run a copy of them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ByLevel", into = "ByLevel")]
pub(super) struct Ghosts(Arc<ByLevel>);

impl From<ByLevel> for Ghosts {
    fn from(runs: ByLevel) -> Self {
        Self(Arc::new(runs))
    }
}

impl From<Ghosts> for ByLevel {
    fn from(ghosts: Ghosts) -> Self {
        Arc::unwrap_or_clone(ghosts.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct BestRun {
    character: String,
    time: Ticks,
    inputs: InputLog,
}

impl Ghosts {
    /// `None` if there is none, or the map or the rules have changed so that it no longer finishes so.
    pub fn of(&self, level: &str, campaign: &Campaign) -> Option<Ghost> {
        let BestRun { character, time, inputs } = self.0.get(level)?;
        let run = Run::new(campaign, level, campaign.member(character)?)?;
        let mut trial = Ghost { run: run.clone(), inputs: inputs.clone(), next: 0 };
        trial.keep_up(*time);
        let is_true = trial.run.state().outcome == Some(Outcome::Finished);
        is_true.then_some(Ghost { run, next: 0, ..trial })
    }

    pub fn keep(&mut self, level: &str, character: String, time: Ticks, inputs: InputLog) {
        Arc::make_mut(&mut self.0).insert(level.into(), BestRun { character, time, inputs });
    }

    pub fn time(&self, level: &str) -> Option<Ticks> {
        self.0.get(level).map(|best| best.time)
    }

    /// A slower one may have replaced one that a new map has spoilt, so a change beats what was there.
    pub fn merge(&mut self, theirs: Self, base: &Self) {
        merge::map(Arc::make_mut(&mut self.0), theirs.into(), |level, own, other| {
            let rank = |run: &BestRun| (base.0.get(level) == Some(run), run.time);
            if rank(&other) < rank(own) {
                *own = other;
            }
        });
    }
}

pub(super) struct Ghost {
    pub run: Run,
    inputs: InputLog,
    next: usize,
}

impl Ghost {
    /// By the level's clock, so that neither racer gains from the other's hit stops.
    pub fn keep_up(&mut self, clock: Ticks) {
        while self.run.state().clock < clock
            && let Some(&input) = self.inputs.0.get(self.next)
        {
            self.run.step(input);
            self.next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merge_keeps_the_faster_of_two_new_ghosts_and_a_new_one_over_the_old() {
        let with_time = |ticks| {
            let mut ghosts = Ghosts::default();
            ghosts.keep("pyro", "singer".into(), Ticks(ticks), InputLog::default());
            ghosts
        };
        for (ours, theirs, kept) in [(60, 50, 60), (50, 60, 60), (45, 40, 40), (40, 45, 40)] {
            let mut merged = with_time(ours);
            merged.merge(with_time(theirs), &with_time(50));
            assert_eq!(merged.time("pyro"), Some(Ticks(kept)));
        }
    }
}
