//! The games in the app. A new one is a crate with a `GAME`, and a line here.

use engine::Game;

pub const GAMES: &[Game] = &[bubbles::GAME, chess::GAME, maze::GAME];
