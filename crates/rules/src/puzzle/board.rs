//! A level that can be played, and why another cannot.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{SAFE_ROWS, SHOT_LIMITS, Sketch};
use crate::field::Kind;

/// It has something to clear. Some of its bubbles may float.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Sketch")]
pub struct Board(Sketch);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("cell {0} is {1:?}; use 0 to 7, or - for an empty one")]
    BadCell(usize, String),
    #[error("cell {0} is {1:?}; if this line is the level's name, put # before it")]
    BareName(usize, String),
    #[error("the row has {found} cells and needs {width}; rows alternate 8 and 7")]
    BadRow { found: usize, width: usize },
    #[error("a level has at most {SAFE_ROWS} rows; a blank line starts the next")]
    TooDeep,
    #[error("the level is empty; it has no bubbles to clear")]
    Empty,
    #[error("a key in the top row can never fall")]
    KeyOnCeiling,
    #[error("write a level's limit once, as `shots 12`, from 1 to {}", SHOT_LIMITS.end())]
    BadLimit,
    #[error("the code is cut short; ask for all of it again")]
    CodeCut,
    #[error("the code has been altered, since its check fails; ask for it again")]
    CodeAltered,
    #[error("the code's start is cut off or altered; a code starts with RP1")]
    CodeHeadless,
    #[error("the code is from a newer release, or has been altered; update the game")]
    CodeNewer,
}

/// Stones and cacti may stay when a level is cleared.
pub(super) fn is_scenery(kind: Kind) -> bool {
    matches!(kind, Kind::Stone | Kind::Cactus)
}

impl TryFrom<Sketch> for Board {
    type Error = LevelError;

    fn try_from(sketch: Sketch) -> Result<Self, LevelError> {
        if sketch.bubbles().all(|(_, bubble)| is_scenery(bubble.kind)) {
            Err(LevelError::Empty)
        } else if sketch.bubbles().any(|(cell, bubble)| cell.row == 0 && bubble.kind == Kind::Key) {
            Err(LevelError::KeyOnCeiling)
        } else {
            Ok(Self(sketch))
        }
    }
}

impl Deref for Board {
    type Target = Sketch;

    fn deref(&self) -> &Sketch {
        &self.0
    }
}
