//! Reprieve: games against Death, who always grants one more chance.
//!
//! The library exists so that every platform's launcher can be thin. Its stable interface is the
//! command line; docs/architecture.md is the map of the code.

mod app;
mod assets;
mod audio;
mod cli;
mod net;
mod platform;
mod play;
mod render;
mod rules;
mod save;
mod screens;
mod ui;

pub use cli::run;
