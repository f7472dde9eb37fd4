//! The server of internet play. docs/server.md is its manual, and docs/online.md has its rules.
//!
//! A socket is a `connection` task, and a room is a `room` task. They talk through channels, or through
//! a `cluster` tunnel if they are on different nodes. Only the `store` outlives the process.

mod addresses;
mod cli;
mod cluster;
mod connection;
mod directory;
mod http;
mod load;
mod lobby;
mod metrics;
mod node;
mod questions;
mod queue;
mod random;
mod rate;
mod room;
mod serve;
mod shipped;
mod store;
mod visit;

pub use cli::run;
pub use serve::{Config, Server};
