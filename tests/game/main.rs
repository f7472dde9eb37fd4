//! The game as its users meet it: every test here runs the `reprieve` binary.

// Helpers outside `#[test]` functions may fail by panicking too.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod backups;
mod bad_input;
mod balance;
mod bench;
mod chess;
mod controls;
mod cycles;
mod effects;
mod fields;
mod flow;
mod image;
mod internet;
mod ladder;
mod lifecycle;
mod maze;
mod modes;
mod pacing;
mod phone_cost;
mod player;
mod puzzles;
mod reader;
mod replays;
mod rules;
mod run;
mod saves;
mod screens;
mod settings;
mod sharing;
mod sound;
mod source;
mod stray_taps;
mod versus;
mod window;
mod workbench;
