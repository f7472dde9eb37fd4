//! The board and all around it, for a chapter and a free game alike.

mod action;
mod animations;
mod controls;
mod description;
mod exhibition;
mod hint;
mod hud;
mod layout;
mod picture;
mod profile;
mod scoresheet;
mod screen;
mod view;

pub(super) use action::BoardAction;
pub use exhibition::exhibition;
pub(super) use layout::bar;
pub(super) use screen::BoardScreen;
