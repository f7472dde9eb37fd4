//! How a match ended, as its referee saw it. The server stores these as JSON.

use rules::duel::Seat;
use serde::{Deserialize, Serialize};

use crate::{Profile, Rating};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub ending: Ending,
    /// `None` for a draw, and for a void match.
    pub winner: Option<Seat>,
    /// Of the last state that had both players' inputs. `None` if that was lost with its node.
    pub checksum: Option<u64>,
    /// By seat, before and after. `None` unless it was rated.
    pub ratings: Option<[[Rating; 2]; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Played,
    Forfeit,
    /// The loser used up their allowance.
    Absence,
    NeverBegan,
    /// The server failed, or lost both players.
    Outage,
}

impl Verdict {
    pub const LOST_WITH_ITS_NODE: Self =
        Self { ending: Ending::Outage, winner: None, checksum: None, ratings: None };

    /// Whether it counts for nobody.
    pub fn is_void(&self) -> bool {
        matches!(self.ending, Ending::NeverBegan | Ending::Outage)
    }

    /// As the command line and the server's figures give it.
    pub fn word_for(&self, seat: Seat) -> &'static str {
        match self.winner {
            _ if self.is_void() => "void",
            Some(winner) if winner == seat => "win",
            Some(_) => "loss",
            None => "draw",
        }
    }
}

impl Profile {
    /// Of the player in `seat`. One that already has the match in it stays as it is.
    pub fn after(mut self, verdict: Verdict, seat: Seat) -> Self {
        if let Some([_, after]) =
            verdict.ratings.map(|it| it[seat]).filter(|it| it[0] == self.rating)
        {
            self.rating = after;
            *match verdict.winner {
                Some(winner) if winner == seat => &mut self.wins,
                Some(_) => &mut self.losses,
                None => &mut self.draws,
            } += 1;
        }
        self
    }
}
