//! Duels across a network, with ggrs's rollback.
//!
//! Each end plays from the first seat, as every screen expects to. That is the same match, since
//! swapping two sides swaps all that follows; checksums are taken as the host sees it.

mod meeting;
mod news;
mod round;
#[cfg(test)]
mod tests;
mod timeline;

use std::hash::Hasher;

use fnv::FnvHasher;

pub use self::meeting::{Breakup, Meeting};
pub use self::timeline::Timeline;
use crate::rules::duel::{self, Balance};

/// Two ends may play only if theirs are the same.
pub fn fingerprint(balance: &Balance) -> u64 {
    let mut sum = FnvHasher::default();
    sum.write(&bincode::serialize(&(duel::VERSION, balance)).unwrap_or_default());
    sum.finish()
}
