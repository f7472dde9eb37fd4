//! A token bucket.

use std::time::{Duration, Instant};

/// It keeps only the time at which it will be full again.
#[derive(Clone, Copy, Default)]
pub struct Bucket(Option<Instant>);

impl Bucket {
    /// Each use costs some time, and no more than `burst` may be owed.
    pub fn take(&mut self, cost: Duration, burst: Duration, now: Instant) -> bool {
        let full_at = self.0.map_or(now, |it| it.max(now)) + cost;
        let is_allowed = full_at <= now + burst;
        if is_allowed {
            self.0 = Some(full_at);
        }
        is_allowed
    }

    pub fn is_full(self, now: Instant) -> bool {
        self.0.is_none_or(|it| it <= now)
    }
}
