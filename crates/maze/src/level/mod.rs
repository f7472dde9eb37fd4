//! A level on screen. Unless a file says otherwise, lengths are in the rules' pixels, 8 to a tile.

mod camera;
mod controls;
mod decor;
mod effects;
mod exhibition;
mod fixtures;
mod foes;
mod ground;
mod hero;
mod hud;
mod layout;
mod pad;
mod report;
mod scene;
mod screen;
mod show;
mod sounds;

pub use self::exhibition::exhibition;
pub(super) use self::foes::draw_mascot;
pub(super) use self::pad::draw_pad_preview;
pub(super) use self::screen::LevelScreen;
