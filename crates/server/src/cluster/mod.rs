//! Several nodes that share one Valkey. It holds nothing that cannot be lost: each node lists its rooms
//! again every two seconds, and a tunnel that loses a message breaks, so that its client starts afresh.

mod bus;
mod tunnel;
mod valkey;

pub use bus::NodeId;
pub use tunnel::{receive_visit, visit_through};
pub use valkey::{Cluster, RENEWAL};
