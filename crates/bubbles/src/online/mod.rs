//! Duels across a network, with ggrs's rollback.
//!
//! Each end plays from the first seat, as every screen expects to. That is the same match, since
//! swapping two sides swaps all that follows; checksums are taken as the host sees it.

mod agreement;
mod connection;
mod interruptions;
mod news;
mod round;
#[cfg(test)]
mod tests;
mod timeline;

pub use self::connection::{Connection, Ending};
pub use self::timeline::Timeline;
use common::Checksum;
use rules::duel::{self, Balance, TwistBook};

/// Two ends may play only if theirs are the same.
pub fn fingerprint(balance: &Balance, twists: &TwistBook) -> u64 {
    // As text, since a figure that changes nothing is left out, and only its name tells the rest apart.
    let twists = serde_json::to_string(&Vec::from_iter(twists.even())).unwrap_or_default();
    Checksum::of_bytes(&bincode::serialize(&(duel::VERSION, balance, twists)).unwrap_or_default()).0
}
