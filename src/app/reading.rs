//! What a screen reader was last given.

use std::time::Duration;

use engine::ui::Outline;

#[derive(Default)]
pub(super) struct Reading {
    pub outline: Outline,
    /// When to make the next, on the host's clock.
    pub due: Duration,
}
