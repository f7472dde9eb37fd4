//! The bubble duel. [`step`] is the only way to advance it; docs/rules.md is its specification.

mod attacks;
mod balance;
mod boons;
mod digest;
mod event;
mod first_arenas;
mod gems;
mod gifts;
mod landing;
mod launcher;
mod load;
mod modifiers;
mod neutral;
mod parts;
mod powers;
mod pressure;
mod reset;
mod rows;
mod score;
mod seat;
mod setup;
mod skill;
mod solo;
mod sparse;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod twist_book;
mod twists;
mod validate;

pub use balance::{Balance, SoloConfig};
pub use event::{Event, EventKind, Events};
pub use load::parse_balance;
pub use modifiers::{Modifiers, PULSE, REGROWTH};
pub use parts::{Reset, Shot, Threat, Wave};
pub use pressure::Push;
pub use seat::Seat;
pub use setup::{Setup, SideSetup};
pub use skill::{AimError, Habit, Habits, Skill};
pub use state::{Ending, Outcome, Side, State};
pub use step::step;
pub(crate) use twist_book::TwistToml;
pub use twist_book::{Acts, Twist, TwistBook, TwistName};

pub use super::field::{Input, Removal};

/// Rises whenever an earlier release could play a state or a balance differently.
pub const VERSION: u32 = 2;
