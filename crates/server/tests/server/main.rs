//! The server as players and operators meet it: real processes on loopback, and the game's own client.

// Helpers outside `#[test]` functions may fail by panicking too.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod cluster;
mod guards;
mod operating;
mod player;
mod players;
mod rooms;
mod services;
