//! Reprieve: games against Death, who always grants one more chance.
//!
//! The library exists so that every platform's launcher can be thin. Its stable interface is the
//! command line; docs/architecture.md is the map of the code.

mod app;
mod cli;
mod embedded;
mod games;
mod platform;
mod screens;

pub use cli::run;
