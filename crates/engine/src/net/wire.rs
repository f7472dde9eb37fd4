//! What a link needs of a socket, real or simulated.

use std::net::SocketAddr;

/// Carries datagrams, or does not. It never waits.
pub trait Wire {
    fn send(&self, bytes: &[u8], to: SocketAddr);

    /// What does not fit in `buffer` is cut off.
    fn receive(&self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}
