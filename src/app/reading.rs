//! What a screen reader was last given.

use std::time::Duration;

use engine::ui::Outline;

#[derive(Default)]
pub(super) struct Reading {
    pub outline: Outline,
    /// When to make the next, on the host's clock.
    pub due: Duration,
    /// Whether it has pressed anything. Until then it may not exist, since a browser cannot tell.
    pub is_used: bool,
}
