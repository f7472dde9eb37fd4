//! A level on screen. Unless a file says otherwise, lengths are in the rules' pixels, 8 to a tile.

mod camera;
mod controls;
mod deck;
mod demo;
mod effects;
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
mod take;
mod vfx;
mod view;

pub use self::demo::demo;
pub(super) use self::foes::draw_mascot;
pub(super) use self::pad::draw_pad_preview;
pub(super) use self::screen::LevelScreen;
