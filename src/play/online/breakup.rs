//! Why two players parted, as each end sees it.

use crate::net::Parting;
use crate::rules::duel::Seat;

/// How a meeting ended. If a match was on, it ended so too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakup {
    RivalGone,
    /// This end left, or was away too long.
    Forfeited,
    Desync,
}

impl Breakup {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::RivalGone => Some(Seat::First),
            Self::Forfeited => Some(Seat::Second),
            Self::Desync => None,
        }
    }

    pub(super) fn parting(self) -> Parting {
        match self {
            Self::RivalGone => Parting::Claimed,
            Self::Forfeited => Parting::Conceded,
            Self::Desync => Parting::Desync,
        }
    }

    pub(super) fn hearing(parting: Parting) -> Self {
        match parting {
            Parting::Conceded => Self::RivalGone,
            Parting::Claimed => Self::Forfeited,
            Parting::Desync => Self::Desync,
        }
    }
}
