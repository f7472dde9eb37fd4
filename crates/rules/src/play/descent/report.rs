//! A run as a script's `report` prints it. Fields are added, never renamed.

use serde::Serialize;

use super::{Relic, Run};
use crate::duel::TwistName;

#[derive(Serialize)]
pub struct Report {
    depth: u8,
    /// The duels that have been won.
    floor: usize,
    relics: Vec<TwistName>,
    choices: Vec<TwistName>,
    has_reprieve: bool,
}

impl Run {
    pub fn report(&self) -> Report {
        let names = |relics: &[Relic]| relics.iter().map(|relic| relic.twist.name).collect();
        Report {
            depth: self.depth,
            floor: self.floor(),
            relics: names(&self.relics),
            choices: names(&self.choices()),
            has_reprieve: self.has_reprieve,
        }
    }
}
