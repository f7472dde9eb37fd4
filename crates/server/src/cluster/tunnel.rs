//! Carries one visit to a room on another node. It delivers everything in order, or else it breaks at
//! both ends, and that is the server's fault.

use std::sync::Arc;
use std::time::Duration;

use online::{Refusal, RoomCode};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::Cluster;
use super::bus::{Body, Frame, NodeId};
use crate::random;
use crate::visit::{Command, Door, Visit, new_door};

const BEAT_INTERVAL: Duration = Duration::from_millis(250);
/// Shorter than the silence for which a referee blames a player.
const LONGEST_SILENCE: Duration = Duration::from_secs(1);

struct Tunnel {
    cluster: Arc<Cluster>,
    id: u64,
    peer: NodeId,
    frames: mpsc::Receiver<Frame>,
    sent: u32,
    heard: u32,
    last_sent: Instant,
    last_heard: Instant,
}

impl Tunnel {
    fn new(cluster: Arc<Cluster>, id: u64, peer: NodeId, heard: u32) -> Self {
        let (frames, now) = (cluster.bus.open(id), Instant::now());
        Self { cluster, id, peer, frames, sent: 0, heard, last_sent: now, last_heard: now }
    }

    fn send(&mut self, body: Body) {
        let bus = &self.cluster.bus;
        bus.send(self.peer, &Frame { from: bus.id, tunnel: self.id, serial: self.sent, body });
        (self.sent, self.last_sent) = (self.sent + 1, Instant::now());
    }

    /// `None` if it has broken.
    async fn next(&mut self) -> Option<Body> {
        while self.last_heard.elapsed() < LONGEST_SILENCE || !self.frames.is_empty() {
            tokio::select! {
                frame = self.frames.recv() => {
                    let frame = frame.filter(|it| it.serial == self.heard)?;
                    (self.heard, self.last_heard) = (self.heard + 1, Instant::now());
                    return Some(frame.body);
                }
                () = sleep_until(self.last_sent + BEAT_INTERVAL) => self.send(Body::Beat),
            }
        }
        None
    }
}

impl Drop for Tunnel {
    fn drop(&mut self) {
        self.cluster.bus.close(self.id);
    }
}

/// A door for one visit to a room that `node` has.
pub fn visit_through(cluster: Arc<Cluster>, node: NodeId, room: RoomCode) -> Door {
    let (door, mut commands) = new_door();
    tokio::spawn(async move {
        let Some(Command::Enter(visitor, guest)) = commands.recv().await else { return };
        let mut tunnel = Tunnel::new(cluster, random::bits(), node, 0);
        tunnel.send(Body::Enter(room, guest));
        loop {
            tokio::select! {
                command = commands.recv() => match command {
                    Some(Command::Act(_, act)) => tunnel.send(Body::Act(act)),
                    _ => return tunnel.send(Body::Exit),
                },
                body = tunnel.next() => match body {
                    Some(Body::Reply(reply)) => {
                        if !visitor.tell(reply) {
                            return tunnel.send(Body::Exit);
                        }
                    }
                    Some(Body::Beat) => {}
                    Some(_) => return,
                    None => return visitor.refuse(Refusal::Unavailable),
                },
            }
        }
    });
    door
}

/// The other end, for the first frame of a tunnel. Any other is from one that has closed.
pub fn receive_visit(
    cluster: &Arc<Cluster>,
    frame: Frame,
    find: impl Fn(RoomCode) -> Option<Door>,
) {
    let Body::Enter(room, guest) = frame.body else { return };
    let mut tunnel = Tunnel::new(Arc::clone(cluster), frame.tunnel, frame.from, 1);
    let Some(door) = find(room) else { return tunnel.send(Body::Exit) };
    tokio::spawn(async move {
        let mut visit = Visit::enter(door, *guest).await;
        loop {
            tokio::select! {
                reply = visit.replies.recv() => match reply {
                    Some(reply) => tunnel.send(Body::Reply(reply)),
                    None => return tunnel.send(Body::Exit),
                },
                body = tunnel.next() => match body {
                    Some(Body::Act(act)) => visit.act(act).await,
                    Some(Body::Beat) => {}
                    ending => return visit.exit(ending.is_none()).await,
                },
            }
        }
    });
}
