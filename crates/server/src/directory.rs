//! Where each room is, and who waits in the queue: in this process alone, or in Valkey for them all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use online::{Refusal, RoomCode};

use crate::cluster::{Cluster, NodeId};
use crate::queue::{Queue, Seeker};
use crate::random;
use crate::visit::Door;

pub enum Place {
    Here(Door),
    Elsewhere(Arc<Cluster>, NodeId),
    Nowhere,
}

#[derive(Default)]
pub struct Directory {
    rooms: Mutex<HashMap<RoomCode, Door>>,
    /// Unused in a cluster.
    queue: Mutex<Queue>,
    pub cluster: Option<Arc<Cluster>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Directory {
    pub fn new(cluster: Option<Arc<Cluster>>) -> Self {
        Self { cluster, ..Self::default() }
    }

    /// Whether a player on any node could reach a room on this one.
    pub fn is_whole(&self) -> bool {
        self.cluster.as_ref().is_none_or(|cluster| cluster.is_up())
    }

    pub fn codes(&self) -> Vec<RoomCode> {
        lock(&self.rooms).keys().copied().collect()
    }

    pub fn local(&self, code: RoomCode) -> Option<Door> {
        lock(&self.rooms).get(&code).cloned()
    }

    /// Lists a room under a code that no other has.
    pub async fn list(&self, door: &Door) -> Result<RoomCode, Refusal> {
        loop {
            let code = RoomCode::from_random(random::bits());
            if let Some(cluster) = &self.cluster
                && !cluster.claim(code).await?
            {
                continue;
            }
            if lock(&self.rooms).entry(code).or_insert_with(|| door.clone()).same_channel(door) {
                return Ok(code);
            }
        }
    }

    pub async fn unlist(&self, code: RoomCode) {
        lock(&self.rooms).remove(&code);
        if let Some(cluster) = &self.cluster {
            cluster.release(code).await;
        }
    }

    pub async fn find(&self, code: RoomCode) -> Result<Place, Refusal> {
        Ok(match (self.local(code), &self.cluster) {
            (Some(door), _) => Place::Here(door),
            (None, None) => Place::Nowhere,
            (None, Some(cluster)) => match cluster.find(code).await? {
                Some(node) => Place::Elsewhere(Arc::clone(cluster), node),
                None => Place::Nowhere,
            },
        })
    }

    pub async fn pair(&self, seeker: Seeker, spread: u16) -> Result<Option<RoomCode>, Refusal> {
        match &self.cluster {
            Some(cluster) => cluster.pair(seeker, spread).await,
            None => Ok(lock(&self.queue).pair(seeker, spread)),
        }
    }

    pub async fn withdraw(&self, seeker: Seeker) {
        match &self.cluster {
            Some(cluster) => cluster.withdraw(seeker).await,
            None => lock(&self.queue).withdraw(seeker),
        }
    }
}
