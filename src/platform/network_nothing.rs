//! A browser cannot send UDP.

use engine::net::Network;

pub const NETWORK: Option<Network> = None;
