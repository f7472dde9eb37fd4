//! All that a client and a server can say. No request names a seat or a result, so none can lie about one.

use std::time::Duration;

use common::Ticks;
use rules::duel::Seat;
use serde::{Deserialize, Serialize};

use crate::{
    Board, MatchId, MoveCode, Name, Options, PackedInput, Page, Profile, Refusal, RoomCode, Score,
    Secret, Ticket, Verdict,
};

/// How many ticks a player may be ahead of the rival's inputs. It covers a round trip of half a second.
pub const WINDOW: usize = 30;
/// How long a player may hold one match up for, in all.
pub const ALLOWANCE: Duration = Duration::from_secs(30);
/// From when both players are there until play goes on.
pub const COUNTDOWN: Ticks = Ticks(90);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// It must stay the first, with its version first.
    Hello {
        version: u32,
        rules: u64,
        secret: Secret,
    },
    /// The number comes back in a `Pong`.
    Ping(u32),
    Enter(Entry),
    Act(Act),
    Ask(Question),
}

/// A way into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Create(Options),
    Quick { seconds_waited: u16 },
    Join(RoomCode),
    Watch(RoomCode),
    Return(Ticket),
}

/// What a player does in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// `from` counts those that came before, in the match that has this `round`.
    Inputs {
        round: u8,
        from: u32,
        inputs: Vec<PackedInput>,
    },
    Pause(bool),
    Forfeit,
    Rematch,
    Emote(Emote),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Emote {
    GoodGame,
    WellPlayed,
    SoClose,
    Thanks,
}

/// What can be asked from outside a room. Asking twice does no more than asking once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Profile,
    Rename(Name),
    Erase,
    OfferMove,
    Redeem(MoveCode),
    Board(Board),
    Post(Score),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Profile(Profile),
    Erased,
    MoveCode(MoveCode),
    Page(Page),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The last on its connection. It must stay the first here.
    Refused(Refusal),
    Welcome,
    Pong(u32),
    Answer(Answer),
    /// The player is in the queue, or is watching a room that has no match yet.
    Seeking,
    /// The queue has found a rival, who waits in this room.
    Paired(RoomCode),
    /// The player has a room, and no rival yet.
    Waiting(Ticket),
    Begun(Box<Start>),
    /// `lead` is by how many ticks these put their sender ahead of the other, at the referee.
    Inputs {
        seat: Seat,
        from: u32,
        inputs: Vec<PackedInput>,
        lead: i8,
    },
    Standing(Standing),
    /// It is sent only once it is safely stored.
    Over(Verdict),
    Emote(Seat, Emote),
}

/// A match, and all that has been played of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub id: MatchId,
    /// Counts a room's matches, so that inputs which were on their way cannot enter the next.
    pub round: u8,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub seed: u64,
    pub options: Options,
    pub is_rated: bool,
    pub players: [Profile; 2],
    pub inputs: [Vec<PackedInput>; 2],
}

/// By seat. It is sent whenever it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub presence: [Presence; 2],
    /// Until each one's absence would end the match.
    pub seconds_left: [u8; 2],
    /// The match has ended, though its verdict may have yet to be stored.
    pub is_decided: bool,
    pub wants_rematch: [bool; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    /// Or not yet ready.
    #[default]
    Paused,
    /// Disconnected, or silent.
    Gone,
    /// Cut off by a fault of the server's.
    Unreachable,
}

impl Standing {
    pub fn is_held(&self) -> bool {
        self.presence != [Presence::Here; 2]
    }
}
