//! An interrupted run, with all that it needs to resume whatever has changed in the assets.

use std::sync::Arc;

use common::{Invalid, within};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::InputLog;
use crate::maze::{Balance, HeroStats, Level, State};

/// Rises when a change would make a saved run play on differently.
pub(super) const RULES_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    pub(super) rules_version: u32,
    /// Its id.
    pub level: String,
    /// In formats 1 and 2 of the save, this is the checksum of the map's text.
    pub(super) fingerprint: u64,
    /// `None` in formats 1 and 2. A save is cloned and compared during a frame, and an `Arc` makes
    /// both cheap: it compares addresses first.
    #[serde(default, serialize_with = "write_map", deserialize_with = "read_map")]
    pub(super) map: Option<Arc<Level>>,
    pub(super) character: String,
    pub(super) balance: Balance,
    #[serde(rename = "figures")]
    pub(super) stats: HeroStats,
    pub(super) state: State,
    /// From the level's start, to make a ghost of. `None` before format 5, and in a very long run.
    #[serde(default)]
    pub inputs: Option<InputLog>,
    #[serde(default)]
    pub is_assisted: bool,
}

impl SavedRun {
    pub fn validate(&self) -> Result<(), Invalid> {
        within("rules_version", self.rules_version, 1..=RULES_VERSION)?;
        self.map.iter().try_for_each(|map| map.validate().map_err(|fault| fault.under("map")))?;
        self.balance.validate().map_err(|fault| fault.under("balance"))?;
        self.stats.validate().map_err(|fault| fault.under("figures"))
    }
}

fn write_map<S: Serializer>(map: &Option<Arc<Level>>, serializer: S) -> Result<S::Ok, S::Error> {
    map.as_deref().serialize(serializer)
}

fn read_map<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Arc<Level>>, D::Error> {
    Ok(Option::<Level>::deserialize(deserializer)?.map(Arc::new))
}
