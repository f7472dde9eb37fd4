//! Two ends that find each other and exchange checked packets. It knows no game.
//! docs/versus.md describes the protocol.

mod invitation;
mod link;
mod lobby;
mod mailbox;
mod network;
mod packet;
mod screening;
#[cfg(any(test, feature = "testing"))]
pub mod simulated;
mod socket;
mod status;
#[cfg(test)]
mod tests;
mod wire;

pub use invitation::Invitation;
pub use link::Link;
pub use lobby::{Guest, Host, Setback};
pub use mailbox::Mailbox;
pub use network::Network;
pub use packet::{Body, Terms};
pub use screening::{Bounds, INPUT_BYTES};
pub use status::{Status, Verdict, VoidReason, Vote};
pub use wire::Wire;
