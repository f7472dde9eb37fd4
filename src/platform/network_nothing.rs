//! A browser cannot send UDP.

use crate::net::Network;

pub const NETWORK: Option<Network> = None;
