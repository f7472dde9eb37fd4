//! What passes between a connection and a room.

use online::{Act, Entry, Refusal, Reply};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use crate::random;
use crate::store::{Account, Key};

/// Several seconds of a match. A visitor who falls further behind is dropped.
const BACKLOG: usize = 256;

/// The way to a room: its own channel, or a tunnel's that stands for it.
pub type Door = mpsc::Sender<Command>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisitId(u64);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Guest {
    pub key: Key,
    /// Only one who takes a new seat has been looked up, so a player can return with the database down.
    pub account: Option<Account>,
    pub entry: Entry,
}

pub enum Command {
    Enter(Visitor, Box<Guest>),
    Act(VisitId, Act),
    Exit { visit: VisitId, is_servers_fault: bool },
}

/// The room's end. Dropping it ends the visit.
pub struct Visitor {
    pub id: VisitId,
    replies: mpsc::Sender<Reply>,
}

impl Visitor {
    /// False if they are too far behind, or gone.
    pub fn tell(&self, reply: Reply) -> bool {
        self.replies.try_send(reply).is_ok()
    }

    pub fn refuse(self, refusal: Refusal) {
        self.tell(Reply::Refused(refusal));
    }
}

/// The connection's end.
pub struct Visit {
    id: VisitId,
    door: Door,
    pub replies: mpsc::Receiver<Reply>,
}

pub fn new_door() -> (Door, mpsc::Receiver<Command>) {
    mpsc::channel(BACKLOG)
}

/// If the room has closed, `replies` ends, and so nothing here needs to fail.
impl Visit {
    pub async fn enter(door: Door, guest: Guest) -> Self {
        let (id, (sender, replies)) = (VisitId(random::bits()), mpsc::channel(BACKLOG));
        _ = door.send(Command::Enter(Visitor { id, replies: sender }, Box::new(guest))).await;
        Self { id, door, replies }
    }

    pub async fn act(&self, act: Act) {
        _ = self.door.send(Command::Act(self.id, act)).await;
    }

    pub async fn exit(self, is_servers_fault: bool) {
        _ = self.door.send(Command::Exit { visit: self.id, is_servers_fault }).await;
    }
}
