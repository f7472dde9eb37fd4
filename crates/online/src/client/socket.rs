//! What a client needs of its platform.

use crate::Secret;

/// A WebSocket that never waits. What is sent before it has opened is kept until it has.
pub trait Socket {
    fn send(&mut self, bytes: Vec<u8>);

    /// Messages that came before it closed are given first.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, Closed>;
}

/// With the cause, as far as the platform tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Closed(pub String);

#[derive(Clone, Copy, Debug)]
pub struct Transport {
    /// Takes a `ws://` or `wss://` address.
    pub dial: fn(&str) -> Box<dyn Socket>,
    /// From the system's secure generator. `None` if that fails.
    pub new_secret: fn() -> Option<Secret>,
}
