//! What is kept of a duel, or a series, that is waiting.

use serde::{Deserialize, Serialize};

use crate::play::{Duel, Feats, Replay, Series};
use crate::rules::{Checksum, Invalid};
use crate::save::Format;
use crate::screens::Billing;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suspended {
    #[serde(flatten)]
    pub billing: Billing,
    pub duel: Duel,
    /// The player's, so far.
    #[serde(default)]
    pub feats: Feats,
    #[serde(default)]
    pub replay: Option<Replay>,
    /// Whether a new power holds the match for its card. A scenario's never does.
    #[serde(default)]
    pub shows_cards: bool,
}

impl Suspended {
    /// Tells one save of a duel from another.
    pub fn moment(save: &Option<Self>) -> Option<Checksum> {
        save.as_ref().map(|it| it.duel.state().checksum())
    }
}

/// A duel that has ended is saved as `None`, so that its last pause does not come back.
impl Format for Option<Suspended> {
    const NAME: &str = "duel";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        let Some(Suspended { duel, replay, .. }) = self else { return Ok(()) };
        duel.validate().map_err(|fault| fault.under("duel"))?;
        replay
            .iter()
            .try_for_each(|replay| replay.validate().map_err(|fault| fault.under("replay")))
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        if Suspended::moment(self) == Suspended::moment(base) {
            *self = theirs;
        }
    }
}

impl Format for Option<Series> {
    const NAME: &str = "versus";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        self.iter().try_for_each(Series::validate)
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        if Series::moment(self) == Series::moment(base) {
            *self = theirs;
        }
    }
}
