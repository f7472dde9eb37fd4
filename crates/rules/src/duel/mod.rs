//! The bubble duel. [`step`] is the only way to advance it; docs/rules.md is its specification.

mod attacks;
mod balance;
mod digest;
mod event;
mod first_arenas;
mod gems;
mod landing;
mod launcher;
mod load;
mod neutral;
mod parts;
mod powers;
mod reset;
mod rows;
mod seat;
mod setup;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod validate;

pub use balance::{Balance, Skill};
pub use event::{Event, EventKind, Events};
pub use load::parse_balance;
pub use parts::{Reset, Shot, Threat};
pub use seat::Seat;
pub use setup::{Setup, SideSetup};
pub use state::{Ending, Outcome, Side, State};
pub use step::step;

pub use super::field::{Input, Removal};

/// Rises whenever the same state and inputs would play out differently.
pub const VERSION: u32 = 1;
