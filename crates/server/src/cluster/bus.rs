//! Messages between nodes, over Valkey's publish and subscribe. Each node has one channel.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use online::{Act, Reply, RoomCode};
use redis::aio::ConnectionManager;
use redis::{Client, RedisResult};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::random;
use crate::visit::Guest;

/// A node hears itself this often, or else knows that it is cut off.
const ECHO_INTERVAL: Duration = Duration::from_millis(250);
const LONGEST_SILENCE: Duration = Duration::from_secs(1);
const BACKLOG: usize = 1 << 14;
const TUNNEL_BACKLOG: usize = 256;

/// A new one for each start of a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeId(pub u64);

impl NodeId {
    fn channel(self) -> String {
        format!("reprieve:node:{:x}", self.0)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Frame {
    pub(super) from: NodeId,
    pub(super) tunnel: u64,
    /// Counts the sender's frames in this tunnel, from 0.
    pub(super) serial: u32,
    pub(super) body: Body,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Body {
    Enter(RoomCode, Box<Guest>),
    Act(Act),
    Reply(Reply),
    Exit,
    Beat,
}

pub(super) struct Bus {
    pub id: NodeId,
    outgoing: mpsc::Sender<(NodeId, Vec<u8>)>,
    tunnels: Mutex<HashMap<u64, mpsc::Sender<Frame>>>,
    up_since: Mutex<Option<Instant>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Bus {
    pub fn new(valkey: ConnectionManager) -> Self {
        let (id, (outgoing, unsent)) = (NodeId(random::bits()), mpsc::channel(BACKLOG));
        tokio::spawn(publish(valkey, unsent));
        Self { id, outgoing, tunnels: Mutex::default(), up_since: Mutex::default() }
    }

    /// `None` while it is down.
    pub fn uptime(&self) -> Option<Duration> {
        lock(&self.up_since).map(|it| it.elapsed())
    }

    /// It may be lost.
    pub fn send(&self, to: NodeId, frame: &Frame) {
        _ = self.outgoing.try_send((to, online::encode(frame)));
    }

    pub fn open(&self, tunnel: u64) -> mpsc::Receiver<Frame> {
        let (sender, frames) = mpsc::channel(TUNNEL_BACKLOG);
        lock(&self.tunnels).insert(tunnel, sender);
        frames
    }

    pub fn close(&self, tunnel: u64) {
        lock(&self.tunnels).remove(&tunnel);
    }

    /// Runs for ever. `welcome` is given each frame that belongs to no tunnel yet.
    pub async fn listen(&self, client: &Client, welcome: impl Fn(Frame)) {
        let echo = async {
            loop {
                _ = self.outgoing.try_send((self.id, Vec::new()));
                sleep(ECHO_INTERVAL).await;
            }
        };
        let subscribe = async {
            loop {
                let ending = self.subscribe(client, &welcome).await;
                if lock(&self.up_since).take().is_some() {
                    let cause =
                        ending.map_or_else(|it| it.to_string(), |()| "it went quiet".into());
                    tracing::warn!("Valkey is lost: {cause}");
                }
                sleep(ECHO_INTERVAL).await;
            }
        };
        tokio::join!(echo, subscribe);
    }

    async fn subscribe(&self, client: &Client, welcome: impl Fn(Frame)) -> RedisResult<()> {
        let opening = async {
            let mut subscription = client.get_async_pubsub().await?;
            subscription.subscribe(self.id.channel()).await.map(|()| subscription)
        };
        let Ok(subscription) = timeout(2 * LONGEST_SILENCE, opening).await else { return Ok(()) };
        let mut messages = subscription?.into_on_message();
        while let Ok(Some(message)) = timeout(LONGEST_SILENCE, messages.next()).await {
            let Some(frame) = online::decode::<Frame>(message.get_payload_bytes()) else {
                lock(&self.up_since).get_or_insert_with(|| {
                    tracing::info!("Valkey is connected");
                    Instant::now()
                });
                continue;
            };
            let tunnel = lock(&self.tunnels).get(&frame.tunnel).cloned();
            match tunnel {
                Some(tunnel) => _ = tunnel.try_send(frame),
                None => welcome(frame),
            }
        }
        Ok(())
    }
}

/// All that is waiting goes in one round trip.
async fn publish(mut valkey: ConnectionManager, mut unsent: mpsc::Receiver<(NodeId, Vec<u8>)>) {
    let mut batch = Vec::new();
    while unsent.recv_many(&mut batch, BACKLOG).await > 0 {
        let mut pipeline = redis::pipe();
        for (to, bytes) in batch.drain(..) {
            pipeline.publish(to.channel(), bytes).ignore();
        }
        _ = pipeline.exec_async(&mut valkey).await;
    }
}
