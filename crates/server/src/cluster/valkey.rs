//! What the nodes keep in Valkey: which of them has each room, and the queue.

use std::time::Duration;

use online::{Refusal, RoomCode};
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Client, Cmd, FromRedisValue, RedisResult, Script};

use super::bus::{Bus, Frame, NodeId};
use crate::queue::Seeker;

pub const RENEWAL: Duration = Duration::from_secs(2);
/// A room that has not been listed again in this time is taken to have died with its node.
const LISTING: Duration = Duration::from_secs(7);
const PATIENCE: Duration = Duration::from_secs(1);
const QUEUE: &str = "reprieve:queue";

pub struct Cluster {
    client: Client,
    connection: ConnectionManager,
    pairing: Script,
    pub(super) bus: Bus,
}

fn listing(code: RoomCode) -> String {
    format!("reprieve:room:{code}")
}

fn member(Seeker { player, room, .. }: Seeker) -> String {
    format!("{player}:{room}")
}

impl Cluster {
    pub async fn connect(url: &str) -> RedisResult<Self> {
        let client = Client::open(url)?;
        // Each failed call starts one more try, and the bus calls four times a second.
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(PATIENCE))
            .set_response_timeout(Some(PATIENCE));
        let connection = ConnectionManager::new_with_config(client.clone(), config).await?;
        let (bus, pairing) = (Bus::new(connection.clone()), Script::new(include_str!("pair.lua")));
        Ok(Self { client, connection, pairing, bus })
    }

    pub async fn listen(&self, welcome: impl Fn(Frame)) {
        self.bus.listen(&self.client, welcome).await;
    }

    pub fn is_up(&self) -> bool {
        self.bus.uptime().is_some()
    }

    /// Whether every living node has had time to list its rooms in this Valkey.
    pub fn is_settled(&self) -> bool {
        self.bus.uptime() >= Some(LISTING)
    }

    /// False if another room has the code.
    pub async fn claim(&self, code: RoomCode) -> Result<bool, Refusal> {
        self.ask(self.list(code).arg("NX")).await
    }

    pub async fn renew(&self, codes: &[RoomCode]) {
        let mut pipeline = redis::pipe();
        codes.iter().for_each(|&code| _ = pipeline.add_command(self.list(code)).ignore());
        _ = pipeline.exec_async(&mut self.connection.clone()).await;
    }

    pub async fn release(&self, code: RoomCode) {
        _ = self.ask::<()>(&Cmd::del(listing(code))).await;
    }

    /// A listing of this node's own is of a room that has just closed.
    pub async fn find(&self, code: RoomCode) -> Result<Option<NodeId>, Refusal> {
        let node: Option<u64> = self.ask(&Cmd::get(listing(code))).await?;
        Ok(node.map(NodeId).filter(|&it| it != self.bus.id))
    }

    pub async fn pair(&self, seeker: Seeker, spread: u16) -> Result<Option<RoomCode>, Refusal> {
        let mut call = self.pairing.key(QUEUE);
        call.arg(member(seeker)).arg(seeker.rating).arg(spread);
        let room: RedisResult<Option<String>> =
            call.invoke_async(&mut self.connection.clone()).await;
        Ok(room.map_err(|_| Refusal::Unavailable)?.and_then(|it| it.parse().ok()))
    }

    pub async fn withdraw(&self, seeker: Seeker) {
        _ = self.ask::<()>(&Cmd::zrem(QUEUE, member(seeker))).await;
    }

    fn list(&self, code: RoomCode) -> Cmd {
        let mut command = Cmd::set(listing(code), self.bus.id.0);
        command.arg("EX").arg(LISTING.as_secs());
        command
    }

    /// The bus logs an outage once, so a failure here is not logged.
    async fn ask<T: FromRedisValue>(&self, command: &Cmd) -> Result<T, Refusal> {
        command.query_async(&mut self.connection.clone()).await.map_err(|_| Refusal::Unavailable)
    }
}
