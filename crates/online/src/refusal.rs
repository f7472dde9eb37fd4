//! Why a server ends a connection.

use serde::{Deserialize, Serialize};

/// The first two must keep their places, so that any release can read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("this game is older than the server, and must be updated")]
    UpdateGame,
    #[error("the server is older than this game, and must be updated")]
    UpdateServer,
    #[error("the server plays only the shipped balance and twists")]
    OtherRules,
    #[error("the server could not read a message, or did not expect it")]
    Junk,
    #[error("a message was over 128 KB")]
    TooLarge,
    #[error("too many messages came in a short time")]
    Flood,
    #[error("this address has made too many requests; try again in a minute")]
    TooOften,
    #[error("the server has no room for more, from this address or at all")]
    Full,
    #[error("nothing was heard for 10 s")]
    Silence,
    #[error("no room has that code; it is wrong, or the room has closed")]
    NoRoom,
    #[error("that room already has two players")]
    Taken,
    #[error("that seat is another player's")]
    NotYours,
    #[error("this player has entered the match from somewhere else")]
    Replaced,
    #[error("inputs came out of order, or too far ahead of the rival's")]
    OutOfStep,
    #[error("the replay does not play to that score, or its day is not a recent one")]
    FalseScore,
    #[error("that code is wrong, used or more than ten minutes old")]
    NoMove,
    #[error("the server is restarting")]
    Restarting,
    #[error("the server cannot reach its database or its other nodes")]
    Unavailable,
}

impl Refusal {
    /// Whether connecting again at once may get past it.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Silence | Self::OutOfStep | Self::Restarting | Self::Unavailable)
    }
}
