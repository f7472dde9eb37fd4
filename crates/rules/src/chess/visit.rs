//! Where a captured person's visit to Purgatory stands.

use serde::{Deserialize, Serialize};

use super::{Dice, Modifiers, Person};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub person: Person,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Offered(Modifiers),
    /// Saved before it is shown, and not yet carried out.
    Rolled(Modifiers, Dice),
    Doomed(NoRollReason),
}

/// Why there is no roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoRollReason {
    Declined,
    /// The capture mated or stalemated.
    BoardEnded,
    NoVisitLeft,
    HasDiced,
    NoRoom,
}

impl Stage {
    pub fn is_won(self) -> bool {
        matches!(self, Self::Rolled(modifiers, dice) if dice.is_won(modifiers))
    }
}
