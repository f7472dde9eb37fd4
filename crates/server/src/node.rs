//! What all the tasks of one process share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use online::{Refusal, Rulebook};
use rules::play::SoloBook;
use tokio::sync::Semaphore;

use crate::addresses::Addresses;
use crate::directory::Directory;
use crate::metrics::Metrics;
use crate::store::Store;

/// Shorter than a client's patience with silence.
const STORE_PATIENCE: Duration = Duration::from_secs(4);

pub struct Node {
    pub book: Rulebook,
    pub fingerprint: u64,
    pub solo_book: SoloBook,
    pub store: Store,
    pub directory: Directory,
    pub addresses: Arc<Addresses>,
    pub metrics: Metrics,
    /// One for each socket that may yet open.
    pub sockets: Arc<Semaphore>,
    /// Scores are played back one at a time, so that they cannot crowd out the matches.
    pub playback: Semaphore,
    pub draining: AtomicBool,
}

impl Node {
    pub fn is_draining(&self) -> bool {
        self.draining.load(Ordering::Relaxed)
    }

    /// Waits for a call to the store. A failure is logged here, and the player is told only that there was one.
    pub async fn stored<T>(
        &self,
        call: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Refusal> {
        let result = tokio::time::timeout(STORE_PATIENCE, call).await;
        result.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(|error| {
            tracing::warn!("the database failed: {error}");
            self.metrics.store_errors.add();
            Refusal::Unavailable
        })
    }
}
