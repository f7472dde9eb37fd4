//! The levels that a player is making. Its fields are the `drafts` file's.

use std::collections::BTreeSet;

use common::Invalid;
use engine::World;
use engine::save::{Format, merge};
use rules::puzzle::Sketch;
use serde::{Deserialize, Serialize};

pub(super) const MOST_DRAFTS: usize = 200;
/// In characters.
pub(super) const LONGEST_NAME: usize = 22;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct DraftId(u64);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Draft {
    pub id: DraftId,
    pub name: String,
    pub sketch: Sketch,
    /// The level as it was when its author last cleared it.
    cleared: Option<Sketch>,
}

impl Draft {
    pub fn is_cleared_by_author(&self) -> bool {
        self.cleared.as_ref() == Some(&self.sketch)
    }

    fn is_blank(&self) -> bool {
        self.name.is_empty() && self.sketch == Sketch::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts {
    /// The latest to be changed first.
    pub(super) drafts: Vec<Draft>,
    /// Stands in for any that has not been begun.
    #[serde(skip)]
    blank: Draft,
}

impl Drafts {
    /// Whether it has a draft that `other` lacks, or has otherwise.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.drafts.iter().any(|draft| !other.drafts.contains(draft))
    }

    pub(super) fn unused_id(world: &mut World) -> DraftId {
        loop {
            let id = DraftId(world.seeds.seed());
            if Self::get(id, world).is_blank() {
                return id;
            }
        }
    }

    pub(super) fn get(id: DraftId, world: &World) -> &Draft {
        let Self { drafts, blank } = world.saves.get();
        drafts.iter().find(|draft| draft.id == id).unwrap_or(blank)
    }

    /// Saves it at once. A blank one is not kept.
    pub(super) fn edit(id: DraftId, world: &mut World, change: impl FnOnce(&mut Draft)) {
        let before = Draft { id, ..Self::get(id, world).clone() };
        let mut draft = before.clone();
        change(&mut draft);
        if draft != before {
            world.saves.change(|Self { drafts, .. }: &mut Self| {
                drafts.retain(|other| other.id != id);
                drafts.splice(0..0, Some(draft).filter(|it| !it.is_blank()));
            });
        }
    }

    pub(super) fn note_cleared(&mut self, level: &Sketch) {
        let same = self.drafts.iter_mut().filter(|draft| draft.sketch == *level);
        same.for_each(|draft| draft.cleared = Some(level.clone()));
    }
}

impl Format for Drafts {
    const NAME: &str = "drafts";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        let lengths = self.drafts.iter().map(|draft| draft.name.chars().count());
        common::within("name", lengths.max().unwrap_or(0), 0..=LONGEST_NAME)
    }

    /// A draft that both have changed is kept twice.
    fn merge(&mut self, theirs: Self, base: &Self) {
        merge::list(&mut self.drafts, theirs.drafts, &base.drafts);
        let mut seen = BTreeSet::new();
        for Draft { id, .. } in &mut self.drafts {
            while !seen.insert(*id) {
                id.0 = id.0.wrapping_add(1);
            }
        }
    }
}
