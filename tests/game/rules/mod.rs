//! The rules of docs/rules.md, through `reprieve sim`. Rules that are seen are in `effects`.

mod endings;
mod gems;
mod neutral;
mod powers;
mod pressure;
mod reset;
mod rows;
mod score;
mod shots;
mod twists;
