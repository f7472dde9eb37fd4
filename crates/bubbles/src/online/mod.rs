//! Duels across a network, with ggrs's rollback.
//!
//! Each end plays from the first seat, as every screen expects to. That is the same match, since
//! swapping two sides swaps all that follows; checksums are taken as the host sees it.

mod agreement;
mod connection;
mod interruptions;
mod round;
#[cfg(test)]
mod tests;
mod timeline;

pub use self::connection::{Connection, Ending};
pub use self::timeline::Timeline;
use engine::World;
use online::Rulebook;
use rules::duel::{Balance, TwistBook};

pub(crate) fn rulebook(world: &World) -> Rulebook {
    Rulebook { balance: *world.get::<Balance>(), twists: world.get::<TwistBook>().clone() }
}
