//! Screens and parts of screens that the games share.

pub mod arena;
pub mod cast;
pub mod countdown;
pub mod curtain;
pub mod dial;
pub mod help;
pub mod keyboard;
pub mod night;
pub mod page;
pub mod prompt;
pub mod sheet;
